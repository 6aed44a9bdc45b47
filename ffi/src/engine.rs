//! The computer opponent.

use std::time::Duration;

use xadrez_sorte::{Engine, EngineError, Level};

use crate::boundary::{answer, call, create, free, given, reserve, write_list};
use crate::cancel::is_requested;
use crate::error::{Failure, Result};
use crate::position::{ask, read_position};
use crate::{
    XDS_ERROR_INVALID_ARGUMENT, XDS_ERROR_LIMIT, XDS_ERROR_WRONG_PHASE, XdsAction, XdsCancel,
    XdsPosition, XdsStatus,
};

/// The strongest level. Level 0 plays at random, and a child can beat level 1.
pub const XDS_MAX_LEVEL: i32 = 5;

const _: () = assert!(XDS_MAX_LEVEL == Level::MAX.get() as i32);

/// A computer player. It sees only a position, so it can neither foresee nor disturb the dice.
#[derive(Debug)]
pub struct XdsEngine(Engine);

/// An action with what the engine thinks of it.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct XdsRankedAction {
    /// The expected score of the side that plays it, from 0 to 1.
    pub score: f64,
    /// The action.
    pub action: XdsAction,
}

pub(crate) fn checked_level(level: i32) -> Result<Level> {
    Ok(u8::try_from(level).map_or(Err(EngineError::NoSuchLevel(level.into())), Level::new)?)
}

/// A player of a level from 0 to XDS_MAX_LEVEL. A level is a budget of positions to look at, so a
/// level and a seed make the same choices on any machine.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_engine_new(
    level: i32,
    seed: u64,
    out: *mut *mut XdsEngine,
) -> XdsStatus {
    unsafe { create(out, || Ok(XdsEngine(Engine::new(checked_level(level)?, seed)))) }
}

/// A copy that will choose as the engine would.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_engine_clone(
    engine: Option<&XdsEngine>,
    out: *mut *mut XdsEngine,
) -> XdsStatus {
    unsafe { create(out, || Ok(XdsEngine(given(engine, "engine")?.0.clone()))) }
}

/// Frees an engine. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_engine_free(engine: *mut XdsEngine) {
    unsafe { free(engine) }
}

/// Gives each call this much time instead of the level's budget, so that choices depend on the
/// machine. 0 brings the budget back.
#[unsafe(no_mangle)]
pub extern "C" fn xds_engine_set_time(
    engine: Option<&mut XdsEngine>,
    milliseconds: u32,
) -> XdsStatus {
    call(|| {
        let XdsEngine(engine) = given(engine, "engine")?;
        let untimed = Engine::new(engine.level(), engine.seed());
        *engine = match milliseconds {
            0 => untimed,
            _ => untimed.with_time(Duration::from_millis(milliseconds.into())),
        };
        Ok(())
    })
}

/// The seed with which a new engine would go on as this one will. Each choice changes it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_engine_seed(engine: Option<&XdsEngine>, out: *mut u64) -> XdsStatus {
    unsafe { answer(out, || Ok(given(engine, "engine")?.0.seed())) }
}

/// Picks a legal action, once the dice are thrown. `cancel` may be NULL; when it is raised, the
/// call returns XDS_OK with the best action so far.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_engine_choose(
    engine: Option<&mut XdsEngine>,
    position: *const XdsPosition,
    cancel: Option<&XdsCancel>,
    out: *mut XdsAction,
) -> XdsStatus {
    let choose =
        |it| Ok(given(engine, "engine")?.0.choose_until(&it, || is_requested(cancel))?.number());
    unsafe { ask(position, out, choose) }
}

/// Lists every legal action with its score, best first. `cancel` is as in xds_engine_choose().
///
/// Unless xds_engine_set_time() has set a time, the action that the search would choose comes
/// first. If an action that the search dropped early turns out better, its score is lowered to the
/// first action's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_engine_rank(
    engine: Option<&XdsEngine>,
    position: *const XdsPosition,
    cancel: Option<&XdsCancel>,
    buffer: *mut XdsRankedAction,
    capacity: usize,
    count: *mut usize,
) -> XdsStatus {
    call(|| unsafe {
        let (XdsEngine(engine), position) = (given(engine, "engine")?, read_position(position)?);
        // A short buffer is reported before the search, not after it.
        let len = position.legal_actions().len();
        if len > capacity {
            reserve(buffer, capacity, count, len)?;
        }
        let ranking = engine.rank_until(&position, || is_requested(cancel))?.into_iter();
        let ranked =
            ranking.map(|(action, score)| XdsRankedAction { score, action: action.number() });
        write_list(buffer, capacity, count, ranked)
    })
}

/// The expected score of the side to act, from 0 to 1; in a finished game, the score of the side
/// that acted last. `cancel` is as in xds_engine_choose().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_engine_evaluate(
    engine: Option<&XdsEngine>,
    position: *const XdsPosition,
    cancel: Option<&XdsCancel>,
    out: *mut f64,
) -> XdsStatus {
    let evaluate = |it| Ok(given(engine, "engine")?.0.evaluate_until(&it, || is_requested(cancel)));
    unsafe { ask(position, out, evaluate) }
}

impl From<EngineError> for Failure {
    fn from(error: EngineError) -> Failure {
        let status = match error {
            EngineError::MustRoll | EngineError::GameOver => XDS_ERROR_WRONG_PHASE,
            EngineError::TooManyGames | EngineError::TooManyActions | EngineError::OutOfMemory => {
                XDS_ERROR_LIMIT
            }
            _ => XDS_ERROR_INVALID_ARGUMENT,
        };
        Failure::of(status, error.code(), error)
    }
}
