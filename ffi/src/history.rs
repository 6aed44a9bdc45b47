//! Steps and earlier positions, for replay and for play over a network.

use std::ffi::c_char;

use xadrez_sorte::{Language, RollOff, Step, Turn};

use crate::action::checked_action;
use crate::boundary::{answer, call, read, read_text, write_list, write_text};
use crate::error::{Result, out_of_range, typed};
use crate::game::{edit, view};
use crate::values::Numbered;
use crate::{XdsAction, XdsColor, XdsGame, XdsLanguage, XdsPosition, XdsRoll, XdsStatus};

/// XDS_STEP_ROLL or XDS_STEP_ACTION.
pub type XdsStepKind = i32;
/// The dice were thrown.
pub const XDS_STEP_ROLL: XdsStepKind = 0;
/// An action was played.
pub const XDS_STEP_ACTION: XdsStepKind = 1;

/// One entry in a game's history.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct XdsStep {
    /// Which of the other two fields counts.
    pub kind: XdsStepKind,
    /// The throw of an XDS_STEP_ROLL.
    pub roll: XdsRoll,
    /// The action of an XDS_STEP_ACTION.
    pub action: XdsAction,
}

impl XdsStep {
    pub(crate) fn new(step: Step) -> XdsStep {
        let (kind, roll, action) = match step {
            Step::Roll(roll) => (XDS_STEP_ROLL, XdsRoll::new(roll), 0),
            Step::Action(action) => (XDS_STEP_ACTION, XdsRoll::default(), action.number()),
        };
        XdsStep { kind, roll, action }
    }

    fn checked(self) -> Result<Step> {
        match self.kind {
            XDS_STEP_ROLL => self.roll.checked().map(Step::Roll),
            XDS_STEP_ACTION => checked_action(self.action).map(Step::Action),
            kind => Err(out_of_range("kind", kind)),
        }
    }
}

/// Lists the throws that decided who started: pairs, White's and then Black's. There may be none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_game_roll_off(
    game: Option<&XdsGame>,
    buffer: *mut XdsRoll,
    capacity: usize,
    count: *mut usize,
) -> XdsStatus {
    call(|| {
        let rolls = view(game)?.roll_off().map_or(&[][..], RollOff::pairs).as_flattened();
        unsafe { write_list(buffer, capacity, count, rolls.iter().copied().map(XdsRoll::new)) }
    })
}

/// How many throws and actions the game has had, without the roll-off.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_game_step_count(game: Option<&XdsGame>, out: *mut usize) -> XdsStatus {
    unsafe { answer(out, || Ok(view(game)?.history().len())) }
}

/// A step of the history, counting from 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_game_step(
    game: Option<&XdsGame>,
    index: usize,
    out: *mut XdsStep,
) -> XdsStatus {
    let find = || view(game)?.history().get(index).ok_or_else(|| out_of_range("index", index));
    unsafe { answer(out, || find().copied().map(XdsStep::new)) }
}

/// The position after the first `steps` steps; 0 gives the start.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_game_position_at(
    game: Option<&XdsGame>,
    steps: usize,
    out: *mut XdsPosition,
) -> XdsStatus {
    let find = || view(game)?.position_at(steps).ok_or_else(|| out_of_range("steps", steps));
    unsafe { answer(out, || Ok(XdsPosition::new(&find()?))) }
}

/// All that one side did before the other's throw: one line of a record, or of a move list.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct XdsTurn {
    /// From 1. Each side's turn has a number of its own.
    pub number: usize,
    /// The index of its first step.
    pub start: usize,
    /// One past the index of its last step.
    pub end: usize,
    /// Whose turn it is.
    pub color: XdsColor,
}

/// Lists the turns so far. The last may be under way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_game_turns(
    game: Option<&XdsGame>,
    buffer: *mut XdsTurn,
    capacity: usize,
    count: *mut usize,
) -> XdsStatus {
    let turn = |Turn { number, color, steps, .. }| XdsTurn {
        number,
        start: steps.start,
        end: steps.end,
        color: color.number(),
    };
    call(|| {
        let turns: Vec<_> = view(game)?.turns().map(turn).collect();
        unsafe { write_list(buffer, capacity, count, turns.into_iter()) }
    })
}

/// Writes the steps from `start` up to `end` as a record has them: "1+2 e7xd8 2+3 N@e1". The
/// language is that of the piece letters.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_game_spell_steps(
    game: Option<&XdsGame>,
    start: usize,
    end: usize,
    language: XdsLanguage,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> XdsStatus {
    call(|| {
        let text = view(game)?.spell_steps(start..end, Language::checked(language)?);
        let text =
            text.ok_or_else(|| out_of_range("start..end", format_args!("{start}..{end}")))?;
        unsafe { write_text(buffer, capacity, needed, &text) }
    })
}

/// Applies a step, such as one that came over a network: it enters the throw or plays the action,
/// with the usual checks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_game_apply(
    game: Option<&mut XdsGame>,
    step: *const XdsStep,
) -> XdsStatus {
    call(|| Ok(edit(game)?.apply(unsafe { read(step, "step")? }.checked()?)?))
}

/// Reads a step: "3+4", "7", "e1e3", "@b1" or "--".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_step_parse(text: *const c_char, out: *mut XdsStep) -> XdsStatus {
    unsafe { answer(out, || Ok(XdsStep::new(read_text(text, "text")?.parse().map_err(typed)?))) }
}

/// Writes a step as xds_step_parse() reads it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_step_text(
    step: *const XdsStep,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> XdsStatus {
    call(|| unsafe { write_text(buffer, capacity, needed, &read(step, "step")?.checked()?) })
}
