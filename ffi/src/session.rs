//! People and computers at one game.

use std::ffi::{c_char, c_void};

use xadrez_sorte::{Color, Game, Level, Question, Session, SessionError, Square};

use crate::action::checked_action;
use crate::boundary::{answer, call, create, free, given, offer, read, read_text, write_text};
use crate::cancel::is_requested;
use crate::engine::checked_level;
use crate::error::{Failure, Result, failure, typed};
use crate::game::view;
use crate::position::read_position;
use crate::saving::file;
use crate::values::{Numbered, house_rules};
use crate::{
    XDS_ERROR_NOT_FOUND, XDS_ERROR_NOTATION, XDS_ERROR_WRONG_PHASE, XdsAction, XdsCancel, XdsColor,
    XdsGame, XdsHouseRules, XdsPosition, XdsRoll, XdsSquare, XdsStatus,
};

/// People and computers at one game. Draw its xds_session_view(), and hand it what a person did.
/// A call that it refuses changes nothing but the view, which then says why.
#[derive(Debug)]
pub struct XdsSession(Session);

/// In place of a level: a person plays the side.
pub const XDS_PERSON: i32 = -1;

/// A choice that the computer must make. It is a plain value, to take to any thread.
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

fn player(level: i32) -> Result<Option<Level>> {
    (level != XDS_PERSON).then(|| checked_level(level)).transpose()
}

/// A new game that waits for its roll-off. `white` and `black` are levels or XDS_PERSON. The seed
/// gives the dice of xds_game_new(), the computer's choices and the games that follow.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_session_new(
    white: i32,
    black: i32,
    rules: XdsHouseRules,
    seed: u64,
    out: *mut *mut XdsSession,
) -> XdsStatus {
    let make = || Ok(Session::new(player(white)?, player(black)?, house_rules(rules)?, seed));
    unsafe { create(out, || make().map(XdsSession)) }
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

/// A copy of the game, as for a review.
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

/// Starts again with other dice, and the same players, names and house rules.
#[unsafe(no_mangle)]
pub extern "C" fn xds_session_new_game(session: Option<&mut XdsSession>) -> XdsStatus {
    call(|| Ok(change(session)?.new_game()?))
}

/// Gives a side to the computer at a level, or to XDS_PERSON.
#[unsafe(no_mangle)]
pub extern "C" fn xds_session_set_player(
    session: Option<&mut XdsSession>,
    color: XdsColor,
    level: i32,
) -> XdsStatus {
    call(|| {
        change(session)?.set_player(Color::checked(color)?, player(level)?);
        Ok(())
    })
}

/// With real dice every throw, the computer's too, waits for xds_session_enter_roll(). A generator
/// of your own counts as real dice.
#[unsafe(no_mangle)]
pub extern "C" fn xds_session_set_real_dice(
    session: Option<&mut XdsSession>,
    real_dice: bool,
) -> XdsStatus {
    call(|| change(session).map(|it| it.set_real_dice(real_dice)))
}

/// Throws the seed's dice for a person. With real dice it is refused.
#[unsafe(no_mangle)]
pub extern "C" fn xds_session_roll(session: Option<&mut XdsSession>) -> XdsStatus {
    call(|| Ok(change(session)?.roll()?))
}

/// Takes a throw of real dice, for the roll-off too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_session_enter_roll(
    session: Option<&mut XdsSession>,
    roll: *const XdsRoll,
) -> XdsStatus {
    call(|| Ok(change(session)?.enter_roll(unsafe { read(roll, "roll")? }.checked()?)?))
}

/// Takes a click: it picks a piece up, puts it down, moves it, or places the piece that a promotion
/// brings. If it does none of these, the status is still XDS_OK, and the view says why.
#[unsafe(no_mangle)]
pub extern "C" fn xds_session_touch(
    session: Option<&mut XdsSession>,
    square: XdsSquare,
) -> XdsStatus {
    call(|| {
        change(session)?.touch(Square::checked(square)?);
        Ok(())
    })
}

/// Puts down the piece that is picked up, and drops the hint and the refusal.
#[unsafe(no_mangle)]
pub extern "C" fn xds_session_put_down(session: Option<&mut XdsSession>) -> XdsStatus {
    call(|| change(session).map(Session::put_down))
}

/// Plays a person's action, XDS_PASS too.
#[unsafe(no_mangle)]
pub extern "C" fn xds_session_play(
    session: Option<&mut XdsSession>,
    action: XdsAction,
) -> XdsStatus {
    call(|| Ok(change(session)?.play(checked_action(action)?)?))
}

/// Takes what a person typed: an action in any spelling or, when real dice are awaited, a throw.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_session_play_text(
    session: Option<&mut XdsSession>,
    text: *const c_char,
) -> XdsStatus {
    call(|| Ok(change(session)?.play_text(unsafe { read_text(text, "text")? })?))
}

/// Puts what level 5 would play into the view, with its reason, and picks its piece up.
#[unsafe(no_mangle)]
pub extern "C" fn xds_session_hint(session: Option<&mut XdsSession>) -> XdsStatus {
    call(|| Ok(change(session)?.hint()?))
}

/// Ends the game with a loss for a person: the only one, or else the one whose turn it is.
#[unsafe(no_mangle)]
pub extern "C" fn xds_session_resign(session: Option<&mut XdsSession>) -> XdsStatus {
    call(|| Ok(change(session)?.resign()?))
}

/// Takes back the last move, placement, throw of real dice or resignation of a person's, with all
/// that followed it. XDS_ERROR_NOT_FOUND if there is none.
#[unsafe(no_mangle)]
pub extern "C" fn xds_session_undo(session: Option<&mut XdsSession>) -> XdsStatus {
    call(|| Ok(change(session)?.undo()?))
}

/// Restores all that the last undo took. XDS_ERROR_NOT_FOUND if the game has changed since.
#[unsafe(no_mangle)]
pub extern "C" fn xds_session_redo(session: Option<&mut XdsSession>) -> XdsStatus {
    call(|| Ok(change(session)?.redo()?))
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
        let Question { position, level, seed } = look(session)?.question().ok_or_else(|| {
            failure!(XDS_ERROR_NOT_FOUND, "no-question",
                en: "The computer has nothing to choose now.",
                pt: "O computador não tem nada para escolher agora.")
        })?;
        Ok(XdsQuestion { position: XdsPosition::new(&position), seed, level: level.get().into() })
    };
    unsafe { answer(out, find) }
}

/// The level's choice. It needs no session. `cancel` is as in xds_engine_choose().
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

/// Plays the answer to a question. One that is no longer awaited is ignored. `played` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_session_answer(
    session: Option<&mut XdsSession>,
    question: *const XdsQuestion,
    action: XdsAction,
    played: *mut bool,
) -> XdsStatus {
    call(|| unsafe {
        let (question, action) = (read_question(question)?, checked_action(action)?);
        question.position.check(action)?;
        offer(played, change(session)?.answer(&question, action));
        Ok(())
    })
}

/// Writes an ordinary record, whose tags say who plays and with which dice. With `seeds` it goes on
/// exactly as it would have, but whoever reads it can foresee the dice.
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

/// Goes on with a record, read as by xds_game_from_record(). What its tags do not say stays as it
/// is: the players, the kind of dice, and the seed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_session_load(
    session: Option<&mut XdsSession>,
    bytes: *const c_void,
    length: usize,
) -> XdsStatus {
    call(|| Ok(change(session)?.load(Game::from_record(unsafe { file(bytes, length)? })?)?))
}

impl From<SessionError> for Failure {
    fn from(error: SessionError) -> Failure {
        let status = match error {
            SessionError::Game(error) => return error.into(),
            SessionError::RollOff(error) => return error.into(),
            SessionError::Note(error) => return error.into(),
            SessionError::Typed(error) => return typed(error),
            SessionError::BadTag(_) => XDS_ERROR_NOTATION,
            SessionError::NothingToUndo | SessionError::NothingToRedo => XDS_ERROR_NOT_FOUND,
            _ => XDS_ERROR_WRONG_PHASE,
        };
        Failure::of(status, error.code(), error)
    }
}
