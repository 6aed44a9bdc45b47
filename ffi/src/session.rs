//! People and computers at one game: making, setting up, saving and loading a session.

use std::ffi::c_void;
use std::mem::replace;
use std::sync::{Mutex, PoisonError};

use xadrez_sorte::{
    Color, Ending, Game, HouseRules, Language, Level, Player, Session, SessionError, View, Viewer,
};
use xadrez_sorte_export::export;

use crate::boundary::{free, given};
use crate::dice::{XdsDieFn, throw};
use crate::failure::{Failure, Result, XdsStatus, out_of_range, typed};
use crate::game::XdsGame;
use crate::numbered::Checked;
use crate::saving::file;

/// People and computers at one game. Draw its xds_session_view(), and hand it what a person did. A
/// refused call changes nothing but the view, which then says why it was refused.
#[derive(Debug)]
pub struct XdsSession {
    session: Session,
    shown: Mutex<Shown>,
}

/// The last view, kept until the session changes, because each of its texts is a call of its own.
#[derive(Debug, Default)]
struct Shown {
    language: Language,
    view: Option<View>,
}

/// Who plays a side: the computer's level from 0 to XDS_MAX_LEVEL, XDS_PERSON or XDS_BOT.
pub type XdsPlayer = i32;
/// A person plays the side.
pub const XDS_PERSON: XdsPlayer = -1;
/// A program of your own plays the side. xds_session_advance() throws for it, and leaves each
/// xds_session_question() for you to answer.
pub const XDS_BOT: XdsPlayer = -2;

/// Whom a view or a seat is for: XDS_WHITE, XDS_BLACK, XDS_SPECTATOR or XDS_TABLE.
pub type XdsViewer = i32;
/// Everyone at one screen.
pub const XDS_TABLE: XdsViewer = -1;
/// Someone who only watches.
pub const XDS_SPECTATOR: XdsViewer = 2;

impl XdsSession {
    fn new(session: Session) -> Box<XdsSession> {
        Box::new(XdsSession { session, shown: Mutex::default() })
    }

    pub(crate) fn look(&self) -> &Session {
        &self.session
    }

    pub(crate) fn change(&mut self) -> &mut Session {
        self.shown.get_mut().unwrap_or_else(PoisonError::into_inner).view = None;
        &mut self.session
    }

    /// Lets `read` see a view, in `language` or else in the language last asked for.
    pub(crate) fn with_view<T>(
        &self,
        viewer: Viewer,
        language: Option<Language>,
        read: impl FnOnce(&View) -> T,
    ) -> T {
        let mut shown = self.shown.lock().unwrap_or_else(PoisonError::into_inner);
        let language = language.unwrap_or(shown.language);
        let is_other_language = replace(&mut shown.language, language) != language;
        shown.view.take_if(|view| is_other_language || view.viewer != viewer);
        read(shown.view.get_or_insert_with(|| self.session.view_for(viewer, language)))
    }
}

impl Checked for Player {
    fn checked(number: XdsPlayer) -> Result<Player> {
        match number {
            XDS_PERSON => Ok(Player::Person),
            XDS_BOT => Ok(Player::Bot),
            level => Level::checked(level).map(Player::Computer),
        }
    }
}

impl Checked for Viewer {
    fn checked(number: XdsViewer) -> Result<Viewer> {
        match number {
            XDS_TABLE => Ok(Viewer::Table),
            XDS_SPECTATOR => Ok(Viewer::Spectator),
            0 | 1 => Color::checked(number).map(Viewer::Side),
            _ => Err(out_of_range("viewer", number)),
        }
    }
}

/// A new game that waits for its roll-off. The seed decides the dice, which are those of
/// xds_game_new() with that seed, the computer's choices and the games of xds_session_new_game().
#[export]
fn xds_session_new(white: Player, black: Player, rules: HouseRules, seed: u64) -> Box<XdsSession> {
    XdsSession::new(Session::new(white, black, rules, seed))
}

/// A copy that shares nothing with the session, and goes on as it would.
#[export]
fn xds_session_clone(session: &Session) -> Box<XdsSession> {
    XdsSession::new(session.clone())
}

/// Frees a session. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_session_free(session: *mut XdsSession) {
    unsafe { free(session) }
}

/// A copy of the session's game. If the roll-off is under way, the copy's throws go on with it.
#[export]
fn xds_session_game(session: &Session) -> Box<XdsGame> {
    XdsGame::new(session.game().clone())
}

/// Goes on with a copy of another game, as it stands.
#[export]
fn xds_session_set_game(session: &mut Session, game: &Game) {
    session.set_game(game.clone());
}

/// xds_game_set_start() on the session's game. A roll-off that is under way goes on.
#[export]
fn xds_session_set_start(session: &mut Session, start: &str) -> Result {
    Ok(session.set_start(start.parse()?)?)
}

/// xds_game_set_tag() on the session's game, as for a player's name.
#[export]
fn xds_session_set_tag(session: &mut Session, name: &str, value: &str) -> Result {
    Ok(session.edit(|game| game.set_tag(name, value))?)
}

/// xds_game_add_comment() on the session's game.
#[export]
fn xds_session_add_comment(session: &mut Session, text: &str) -> Result {
    Ok(session.edit(|game| game.add_comment(text))?)
}

/// Starts again with other dice, and the same players, names, house rules and starting pieces.
#[export]
fn xds_session_new_game(session: &mut Session) -> Result {
    Ok(session.new_game()?)
}

/// Gives a side to another player.
#[export]
fn xds_session_set_player(session: &mut Session, color: Color, player: Player) {
    session.set_player(color, player);
}

/// Switches undo and redo on or off, for everyone. Between strangers switch them off, or a player
/// can take a move back after seeing the throw that answers it.
#[export]
fn xds_session_allow_undo(session: &mut Session, allowed: bool) {
    session.allow_undo(allowed);
}

/// xds_game_forfeit() on the session's game, at any time. No seat can take it back.
#[export]
fn xds_session_forfeit(session: &mut Session, color: Color, reason: Ending) -> Result {
    Ok(session.forfeit(color, reason)?)
}

/// xds_game_agree_draw() on the session's game, at any time. No seat can take it back.
#[export]
fn xds_session_agree_draw(session: &mut Session) -> Result {
    Ok(session.agree_draw()?)
}

/// With real dice every throw, the computer's too, waits for xds_session_enter_roll().
#[export]
fn xds_session_set_real_dice(session: &mut Session, real_dice: bool) {
    session.set_real_dice(real_dice);
}

/// Switches to the host's dice, which are your own, and draws the next throw from `die` if one is
/// due. Call it before each xds_session_roll() and xds_session_advance(), or simply each frame.
///
/// The throw stays hidden until it is made. Undo cannot be used to get a different throw: the
/// session repeats the throws that were taken back before it calls `die` again. `die` must not use
/// the session.
#[export]
unsafe fn xds_session_supply_dice(
    session: &mut Session,
    die: XdsDieFn,
    user: *mut c_void,
) -> Result {
    given(die, "die")?;
    session.supply_dice_from(|| unsafe { throw(die, user) })
}

/// Switches to the host's dice, or back to the seed's. While real dice are on, neither is used.
#[export]
fn xds_session_set_host_dice(session: &mut Session, host_dice: bool) {
    session.set_host_dice(host_dice);
}

/// Writes an ordinary record, whose tags say who plays and with which dice. With `seeds` the record
/// holds the seed too: the loaded game goes on exactly as this one would, but whoever reads the
/// record can foresee the dice. `seeds` is refused if the dice are the host's.
#[export]
fn xds_session_save(session: &Session, seeds: bool) -> Result<String> {
    Ok(session.save(seeds)?.to_record())
}

/// Goes on with a record, read as by xds_game_from_record(). The session keeps its own setting
/// wherever the record has no tag. A game without its seed gets dice that this session has not
/// thrown yet.
///
/// A record can switch the host's dice on and undo off, but never back. If you have no dice of your
/// own, call xds_session_set_host_dice() with false afterwards.
#[export]
unsafe fn xds_session_load(session: &mut Session, bytes: *const c_void, length: usize) -> Result {
    Ok(session.open(Game::from_record(unsafe { file(bytes, length)? }))?)
}

impl From<SessionError> for Failure {
    fn from(error: SessionError) -> Failure {
        let status = match error {
            SessionError::Game(error) => return error.into(),
            SessionError::Note(error) => return error.into(),
            SessionError::Typed(error) => return typed(error),
            SessionError::Unreadable(error) => return error.into(),
            SessionError::NoSeedToSave => XdsStatus::InvalidArgument,
            SessionError::BadTag(_) => XdsStatus::Notation,
            SessionError::NothingToUndo | SessionError::NothingToRedo => XdsStatus::NotFound,
            _ => XdsStatus::WrongPhase,
        };
        Failure::of(status, error.code(), error)
    }
}
