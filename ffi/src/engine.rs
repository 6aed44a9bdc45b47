//! The computer opponent.

use std::time::Duration;

use xadrez_sorte::{Engine, EngineError, Level, Position};
use xadrez_sorte_export::export;

use crate::action::XdsAction;
use crate::boundary::{free, reserve, write_list};
use crate::cancel::{XdsCancel, is_requested};
use crate::failure::{Failure, Result, XdsStatus};
use crate::numbered::{Checked, XDS_NONE};

/// The strongest level. Level 0 plays at random, and a child can beat level 1.
pub const XDS_MAX_LEVEL: i32 = 5;

/// The most throws that an engine looks ahead. Each takes about twelve times as long as the last.
pub const XDS_MAX_DEPTH: i32 = 6;

const _: () = assert!(XDS_MAX_LEVEL == Level::MAX.get() as i32);
const _: () = assert!(XDS_MAX_DEPTH == Engine::MAX_DEPTH as i32);

/// A computer player. It sees only a position, so it can neither foresee nor disturb the dice.
#[derive(Debug)]
pub struct XdsEngine(Engine);

/// An action with what the engine thinks of it.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct XdsRankedAction {
    /// The action.
    pub action: XdsAction,
    /// The expected score of the side that plays it, from 0 to 1.
    pub score: f64,
}

impl Checked for Level {
    fn checked(level: i32) -> Result<Level> {
        Ok(u8::try_from(level).map_or(Err(EngineError::NoSuchLevel(level.into())), Level::new)?)
    }
}

/// A player of a level from 0 to XDS_MAX_LEVEL. A level is a budget of positions to look at, so a
/// level and a seed make the same choices on any machine.
#[export]
fn xds_engine_new(level: Level, seed: u64) -> Box<XdsEngine> {
    Box::new(XdsEngine(Engine::new(level, seed)))
}

/// A copy that will choose as the engine would.
#[export]
fn xds_engine_clone(engine: &Engine) -> Box<XdsEngine> {
    Box::new(XdsEngine(engine.clone()))
}

/// Frees an engine. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_engine_free(engine: *mut XdsEngine) {
    unsafe { free(engine) }
}

/// Gives each call this much time instead of the level's budget, so that choices depend on the
/// machine. 0 brings the budget back.
#[export]
fn xds_engine_set_time(engine: &mut Engine, milliseconds: u32) {
    let time = (milliseconds > 0).then(|| Duration::from_millis(milliseconds.into()));
    *engine = engine.clone().with_time(time);
}

/// Makes each call look this many throws ahead, from 0 to XDS_MAX_DEPTH, instead of as far as the
/// level's budget allows. XDS_NONE brings the budget back. A time can still cut a search short.
#[export]
fn xds_engine_set_depth(engine: &mut Engine, depth: i32) -> Result {
    let depth = (depth != XDS_NONE)
        .then(|| u8::try_from(depth).or(Err(EngineError::NoSuchDepth(depth.into()))));
    *engine = engine.clone().with_depth(depth.transpose()?)?;
    Ok(())
}

/// The seed with which a new engine would go on as this one will. Each choice changes it.
#[export]
fn xds_engine_seed(engine: &Engine) -> u64 {
    engine.seed()
}

/// Picks a legal action, once the dice are thrown. `cancel` may be NULL; when it is raised, the
/// call returns XDS_OK with the best action so far.
#[export]
fn xds_engine_choose(
    engine: &mut Engine,
    position: Position,
    cancel: Option<&XdsCancel>,
) -> Result<XdsAction> {
    Ok(engine.choose_until(&position, || is_requested(cancel))?.number())
}

/// Lists every legal action with its score, best first. All are searched equally deep. `cancel` is as
/// in xds_engine_choose().
#[export]
unsafe fn xds_engine_rank(
    engine: &Engine,
    position: Position,
    cancel: Option<&XdsCancel>,
    buffer: *mut XdsRankedAction,
    capacity: usize,
    count: *mut usize,
) -> Result {
    // A short buffer is reported before the search, not after it.
    let len = position.legal_actions().len();
    if len > capacity {
        unsafe { reserve(buffer, capacity, count, len)? };
    }
    let ranking = engine.rank_until(&position, || is_requested(cancel))?.into_iter();
    let ranked = ranking.map(|(action, score)| XdsRankedAction { action: action.number(), score });
    unsafe { write_list(buffer, capacity, count, ranked) }
}

/// The expected score of the side to act, from 0 to 1; in a finished game, the score of the side
/// that acted last. `cancel` is as in xds_engine_choose().
#[export]
fn xds_engine_evaluate(engine: &Engine, position: Position, cancel: Option<&XdsCancel>) -> f64 {
    engine.evaluate_until(&position, || is_requested(cancel))
}

impl From<EngineError> for Failure {
    fn from(error: EngineError) -> Failure {
        let status = match error {
            EngineError::MustRoll | EngineError::GameOver => XdsStatus::WrongPhase,
            EngineError::TooManyGames | EngineError::TooManyActions | EngineError::OutOfMemory => {
                XdsStatus::Limit
            }
            _ => XdsStatus::InvalidArgument,
        };
        Failure::of(status, error.code(), error)
    }
}
