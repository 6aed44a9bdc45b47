//! The computer's turn and a hint, worked out here or on another thread.

use xadrez_sorte::{Action, Level, Question, Session, Viewer};
use xadrez_sorte_export::export;

use crate::action::XdsAction;
use crate::boundary::offer;
use crate::cancel::{XdsCancel, is_requested};
use crate::failure::{Failure, Result, XdsStatus};
use crate::numbered::Checked;
use crate::position::XdsPosition;

/// A choice that the computer must make, or a hint. It is a plain value, to take to any thread.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct XdsQuestion {
    pub position: XdsPosition,
    pub seed: u64,
    /// The level at which xds_question_choose() plays it. For an XDS_BOT, that chooses at random.
    pub level: i32,
}

impl XdsQuestion {
    fn new(Question { position, level, seed }: Question) -> XdsQuestion {
        XdsQuestion { position: XdsPosition::new(&position), seed, level: level.get().into() }
    }

    fn checked(self) -> Result<Question> {
        let XdsQuestion { position, seed, level } = self;
        Ok(Question { position: position.checked()?, level: Level::checked(level)?, seed })
    }
}

/// Makes the computer's next step, a throw or an action, if there is one. `stepped` may be NULL.
/// A frame loop that must never wait calls this only when there is no xds_session_question().
#[export]
unsafe fn xds_session_advance(session: &mut Session, stepped: *mut bool) {
    unsafe { offer(stepped, session.advance()) }
}

/// The choice that is awaited from the computer. If none is, it returns XDS_ERROR_NOT_FOUND and
/// leaves the last error as it was, so a frame loop may ask in every frame.
#[export]
fn xds_session_question(session: &Session) -> Result<XdsQuestion> {
    session.question().map(XdsQuestion::new).ok_or(Failure(XdsStatus::NotFound))
}

/// Chooses an action at the question's level. It needs no session. `cancel` is as in
/// xds_engine_choose().
#[export]
fn xds_question_choose(question: Question, cancel: Option<&XdsCancel>) -> XdsAction {
    question.choose_until(|| is_requested(cancel)).number()
}

/// Plays `action` if the question was the computer's, or shows it if the question was for a hint. A
/// legal answer that is no longer awaited is ignored; an illegal one is an error. `played` may be
/// NULL.
#[export]
unsafe fn xds_session_answer(
    session: &mut Session,
    question: Question,
    action: Action,
    played: *mut bool,
) -> Result {
    // An illegal answer is an error, and the view tells it too.
    let is_played = session.answer(&question, action);
    question.position.check(action)?;
    unsafe { offer(played, is_played) };
    Ok(())
}

/// Asks for a hint as a question, which xds_question_choose() can work out on any thread. Any piece
/// that is picked up is put down. xds_session_answer() then shows the hint and picks up its piece,
/// unless the person has picked up another meanwhile.
#[export]
fn xds_seat_ask_hint(session: &mut Session, side: Viewer) -> Result<XdsQuestion> {
    Ok(XdsQuestion::new(session.seat(side).ask_hint()?))
}
