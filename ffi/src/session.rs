//! People and computers at one game.

use std::ffi::{c_char, c_void};

use xadrez_sorte::{Color, Game, Question, Session, SessionError};

use crate::action::checked_action;
use crate::boundary::{answer, call, create, free, given, offer, read, read_text, write_text};
use crate::cancel::is_requested;
use crate::dice::throw;
use crate::engine::checked_level;
use crate::error::{Failure, Result, failure, typed};
use crate::game::view;
use crate::position::read_position;
use crate::saving::file;
use crate::seat::*;
use crate::values::{Numbered, house_rules};
use crate::{
    XDS_ERROR_INVALID_ARGUMENT, XDS_ERROR_NOT_FOUND, XDS_ERROR_NOTATION, XDS_ERROR_WRONG_PHASE,
    XDS_TABLE, XdsAction, XdsCancel, XdsColor, XdsDieFn, XdsGame, XdsHouseRules, XdsPosition,
    XdsRoll, XdsSquare, XdsStatus,
};

/// People and computers at one game. Draw its xds_session_view(), and hand it what a person did. A
/// refused call changes nothing but the view, which then says why it was refused.
#[derive(Debug)]
pub struct XdsSession(Session);

/// In place of a level: a person plays the side.
pub const XDS_PERSON: i32 = -1;

/// In place of a level: a program of your own plays the side. xds_session_advance() throws for it,
/// and leaves each xds_session_question() for you to answer.
pub const XDS_BOT: i32 = -2;

/// A choice that the computer must make, or a hint. It is a plain value, to take to any thread.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct XdsQuestion {
    /// The position, with its throw made.
    pub position: XdsPosition,
    /// The engine's seed.
    pub seed: u64,
    /// The level that plays it.
    pub level: i32,
}

impl XdsQuestion {
    pub(crate) fn new(Question { position, level, seed }: Question) -> XdsQuestion {
        XdsQuestion { position: XdsPosition::new(&position), seed, level: level.get().into() }
    }
}

unsafe fn read_question(question: *const XdsQuestion) -> Result<Question> {
    let XdsQuestion { position, seed, level } = unsafe { read(question, "question")? };
    Ok(Question {
        position: unsafe { read_position(&position)? },
        level: checked_level(level)?,
        seed,
    })
}

pub(crate) fn look(session: Option<&XdsSession>) -> Result<&Session> {
    Ok(&given(session, "session")?.0)
}

pub(crate) fn change(session: Option<&mut XdsSession>) -> Result<&mut Session> {
    Ok(&mut given(session, "session")?.0)
}

fn set_player(session: &mut Session, color: Color, level: i32) -> Result {
    match level {
        XDS_PERSON => session.set_player(color, None),
        XDS_BOT => session.set_bot(color),
        _ => session.set_player(color, Some(checked_level(level)?)),
    }
    Ok(())
}

/// A new game that waits for its roll-off. `white` and `black` are levels, XDS_PERSON or XDS_BOT.
/// The seed decides the dice, which are those of xds_game_new() with that seed, and also the
/// computer's choices and the games of xds_session_new_game().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_session_new(
    white: i32,
    black: i32,
    rules: XdsHouseRules,
    seed: u64,
    out: *mut *mut XdsSession,
) -> XdsStatus {
    let make = || {
        let mut session = Session::new(None, None, house_rules(rules)?, seed);
        set_player(&mut session, Color::White, white)?;
        set_player(&mut session, Color::Black, black)?;
        Ok(XdsSession(session))
    };
    unsafe { create(out, make) }
}

/// A copy that shares nothing with the session, and goes on as it would.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_session_clone(
    session: Option<&XdsSession>,
    out: *mut *mut XdsSession,
) -> XdsStatus {
    unsafe { create(out, || look(session).cloned().map(XdsSession)) }
}

/// Frees a session. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_session_free(session: *mut XdsSession) {
    unsafe { free(session) }
}

/// A copy of the session's game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_session_game(
    session: Option<&XdsSession>,
    out: *mut *mut XdsGame,
) -> XdsStatus {
    unsafe { create(out, || Ok(XdsGame(look(session)?.game().clone()))) }
}

/// Goes on with a copy of another game, as it stands.
#[unsafe(no_mangle)]
pub extern "C" fn xds_session_set_game(
    session: Option<&mut XdsSession>,
    game: Option<&XdsGame>,
) -> XdsStatus {
    call(|| {
        change(session)?.set_game(view(game)?.clone());
        Ok(())
    })
}

/// xds_game_set_start() on the session's game. A roll-off that is under way goes on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_session_set_start(
    session: Option<&mut XdsSession>,
    start: *const c_char,
) -> XdsStatus {
    call(|| Ok(change(session)?.set_start(unsafe { read_text(start, "start")? }.parse()?)?))
}

/// xds_game_set_tag() on the session's game, as for a player's name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_session_set_tag(
    session: Option<&mut XdsSession>,
    name: *const c_char,
    value: *const c_char,
) -> XdsStatus {
    call(|| {
        let (name, value) = unsafe { (read_text(name, "name")?, read_text(value, "value")?) };
        Ok(change(session)?.edit(|game| game.set_tag(name, value))?)
    })
}

/// xds_game_add_comment() on the session's game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_session_add_comment(
    session: Option<&mut XdsSession>,
    text: *const c_char,
) -> XdsStatus {
    call(|| {
        let text = unsafe { read_text(text, "text")? };
        Ok(change(session)?.edit(|game| game.add_comment(text))?)
    })
}

/// Starts again with other dice, and the same players, names, house rules and starting pieces.
#[unsafe(no_mangle)]
pub extern "C" fn xds_session_new_game(session: Option<&mut XdsSession>) -> XdsStatus {
    call(|| Ok(change(session)?.new_game()?))
}

/// Gives a side to the computer at a level, to XDS_PERSON or to XDS_BOT.
#[unsafe(no_mangle)]
pub extern "C" fn xds_session_set_player(
    session: Option<&mut XdsSession>,
    color: XdsColor,
    level: i32,
) -> XdsStatus {
    call(|| set_player(change(session)?, Color::checked(color)?, level))
}

/// With real dice every throw, the computer's too, waits for xds_session_enter_roll().
#[unsafe(no_mangle)]
pub extern "C" fn xds_session_set_real_dice(
    session: Option<&mut XdsSession>,
    real_dice: bool,
) -> XdsStatus {
    call(|| change(session).map(|it| it.set_real_dice(real_dice)))
}

/// Switches to the host's dice, which are your own, and draws the next throw from `die` if one is
/// due. Call it before each xds_session_roll() and xds_session_advance(), or simply each frame.
///
/// The throw stays hidden until it is made. Undo cannot be used to get a different throw: the
/// session repeats the throws that were taken back before it calls `die` again. `die` must not use
/// the session.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_session_supply_dice(
    session: Option<&mut XdsSession>,
    die: XdsDieFn,
    user: *mut c_void,
) -> XdsStatus {
    call(|| {
        given(die, "die")?;
        change(session)?.supply_dice_from(|| unsafe { throw(die, user) })
    })
}

/// Switches to the host's dice, or back to the seed's. While real dice are on, neither is used.
#[unsafe(no_mangle)]
pub extern "C" fn xds_session_set_host_dice(
    session: Option<&mut XdsSession>,
    host_dice: bool,
) -> XdsStatus {
    call(|| change(session).map(|it| it.set_host_dice(host_dice)))
}

/// Throws for a person, with the seed's dice or the host's. With real dice it is refused.
#[unsafe(no_mangle)]
pub extern "C" fn xds_session_roll(session: Option<&mut XdsSession>) -> XdsStatus {
    xds_seat_roll(session, XDS_TABLE)
}

/// Takes a throw of real dice, for the roll-off too. With the seed's or the host's dice it is taken
/// as well, and replaces their next throw. So give a throw that a player sends to
/// xds_seat_enter_roll(), which refuses it then.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_session_enter_roll(
    session: Option<&mut XdsSession>,
    roll: *const XdsRoll,
) -> XdsStatus {
    unsafe { xds_seat_enter_roll(session, XDS_TABLE, roll) }
}

/// Takes a click: it picks up a piece that can move, puts it down, moves it, or places the piece
/// that a promotion brings. While no piece is picked up, a click on a square that only one piece
/// can reach moves that piece. A click that does nothing still returns XDS_OK, and the view says
/// why.
#[unsafe(no_mangle)]
pub extern "C" fn xds_session_touch(
    session: Option<&mut XdsSession>,
    square: XdsSquare,
) -> XdsStatus {
    xds_seat_touch(session, XDS_TABLE, square)
}

/// Puts down the piece that is picked up, and drops the hint and the refusal.
#[unsafe(no_mangle)]
pub extern "C" fn xds_session_put_down(session: Option<&mut XdsSession>) -> XdsStatus {
    xds_seat_put_down(session, XDS_TABLE)
}

/// Plays a person's action, XDS_PASS too.
#[unsafe(no_mangle)]
pub extern "C" fn xds_session_play(
    session: Option<&mut XdsSession>,
    action: XdsAction,
) -> XdsStatus {
    xds_seat_play(session, XDS_TABLE, action)
}

/// Takes what a person typed: an action in any spelling or, when real dice are awaited, a throw.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_session_play_text(
    session: Option<&mut XdsSession>,
    text: *const c_char,
) -> XdsStatus {
    unsafe { xds_seat_play_text(session, XDS_TABLE, text) }
}

/// Puts what level 5 would play into the view, with its reason, and picks its piece up. It thinks
/// for some tens of milliseconds, so a frame loop calls xds_seat_ask_hint() instead.
#[unsafe(no_mangle)]
pub extern "C" fn xds_session_hint(session: Option<&mut XdsSession>) -> XdsStatus {
    xds_seat_hint(session, XDS_TABLE)
}

/// Ends the game with a loss for the only person or, if two people play, for the one whose turn it
/// is. To say which of the two resigns, use xds_seat_resign().
#[unsafe(no_mangle)]
pub extern "C" fn xds_session_resign(session: Option<&mut XdsSession>) -> XdsStatus {
    xds_seat_resign(session, XDS_TABLE)
}

/// Takes back the last move, placement, throw of real dice or resignation of a person's, with all
/// that followed it. XDS_ERROR_NOT_FOUND if there is none.
#[unsafe(no_mangle)]
pub extern "C" fn xds_session_undo(session: Option<&mut XdsSession>) -> XdsStatus {
    xds_seat_undo(session, XDS_TABLE)
}

/// Restores all that the last undo took. XDS_ERROR_NOT_FOUND if the game has changed since.
#[unsafe(no_mangle)]
pub extern "C" fn xds_session_redo(session: Option<&mut XdsSession>) -> XdsStatus {
    xds_seat_redo(session, XDS_TABLE)
}

/// Makes the computer's next step, a throw or an action, if there is one. `stepped` may be NULL.
/// A frame loop that must never wait calls this only when there is no xds_session_question().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_session_advance(
    session: Option<&mut XdsSession>,
    stepped: *mut bool,
) -> XdsStatus {
    call(|| change(session).map(|it| unsafe { offer(stepped, it.advance()) }))
}

/// The choice that is awaited from the computer. XDS_ERROR_NOT_FOUND if none is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_session_question(
    session: Option<&XdsSession>,
    out: *mut XdsQuestion,
) -> XdsStatus {
    let find = || {
        look(session)?.question().map(XdsQuestion::new).ok_or_else(|| {
            failure!(XDS_ERROR_NOT_FOUND, "no-question",
                en: "The computer has nothing to choose now.",
                pt: "O computador não tem nada para escolher agora.")
        })
    };
    unsafe { answer(out, find) }
}

/// Chooses an action at the question's level. It needs no session. `cancel` is as in
/// xds_engine_choose().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_question_choose(
    question: *const XdsQuestion,
    cancel: Option<&XdsCancel>,
    out: *mut XdsAction,
) -> XdsStatus {
    unsafe {
        answer(out, || Ok(read_question(question)?.choose_until(|| is_requested(cancel)).number()))
    }
}

/// Plays `action` if the question was the computer's, or shows it if the question was for a hint. A
/// legal answer that is no longer awaited is ignored; an illegal one is an error. `played` may be
/// NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_session_answer(
    session: Option<&mut XdsSession>,
    question: *const XdsQuestion,
    action: XdsAction,
    played: *mut bool,
) -> XdsStatus {
    call(|| unsafe {
        let (question, action) = (read_question(question)?, checked_action(action)?);
        // An illegal answer is an error, and the view tells it too.
        let is_played = change(session)?.answer(&question, action);
        question.position.check(action)?;
        offer(played, is_played);
        Ok(())
    })
}

/// Writes an ordinary record, whose tags say who plays and with which dice. With `seeds` the record
/// holds the seed too: the loaded game goes on exactly as this one would, but whoever reads the
/// record can foresee the dice. `seeds` is refused if the dice are the host's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_session_save(
    session: Option<&XdsSession>,
    seeds: bool,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> XdsStatus {
    call(|| unsafe {
        write_text(buffer, capacity, needed, &look(session)?.save(seeds)?.to_record())
    })
}

/// Goes on with a record, read as by xds_game_from_record(). The session keeps its own players,
/// real-dice setting and seed wherever the record has no tag for them. A session that uses the
/// host's dice keeps them, unless the record switches real dice on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_session_load(
    session: Option<&mut XdsSession>,
    bytes: *const c_void,
    length: usize,
) -> XdsStatus {
    call(|| Ok(change(session)?.open(Game::from_record(unsafe { file(bytes, length)? }))?))
}

impl From<SessionError> for Failure {
    fn from(error: SessionError) -> Failure {
        let status = match error {
            SessionError::Game(error) => return error.into(),
            SessionError::RollOff(error) => return error.into(),
            SessionError::Note(error) => return error.into(),
            SessionError::Typed(error) => return typed(error),
            SessionError::Unreadable(error) => return error.into(),
            SessionError::NoSeedToSave => XDS_ERROR_INVALID_ARGUMENT,
            SessionError::BadTag(_) => XDS_ERROR_NOTATION,
            SessionError::NothingToUndo | SessionError::NothingToRedo => XDS_ERROR_NOT_FOUND,
            _ => XDS_ERROR_WRONG_PHASE,
        };
        Failure::of(status, error.code(), error)
    }
}
