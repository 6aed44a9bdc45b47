//! Steps and earlier positions, for replay and for play over a network.

use std::fmt::Display;

use xadrez_sorte::{Game, Language, RollOff, Step, Turn};
use xadrez_sorte_export::export;

use crate::action::{XdsAction, checked_action};
use crate::dice::XdsRoll;
use crate::failure::{Result, out_of_range, typed};
use crate::numbered::{Checked, Numbered, numbered};
use crate::position::XdsPosition;
use crate::values::XdsColor;

numbered! {
    /// The two kinds of step.
    XdsStepKind = enum StepKind as "XDS_STEP_" {
        /// The dice were thrown.
        Roll,
        /// An action was played.
        Action,
    } checked "kind"
}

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
            Step::Roll(roll) => (StepKind::Roll, XdsRoll::new(roll), 0),
            Step::Action(action) => (StepKind::Action, XdsRoll::default(), action.number()),
        };
        XdsStep { kind: kind.number(), roll, action }
    }

    fn checked(self) -> Result<Step> {
        match StepKind::checked(self.kind)? {
            StepKind::Roll => self.roll.checked().map(Step::Roll),
            StepKind::Action => checked_action(self.action).map(Step::Action),
        }
    }
}

/// Lists the throws that decided who started: pairs, White's and then Black's. There may be none.
#[export]
fn xds_game_roll_off(game: &Game) -> impl ExactSizeIterator<Item = XdsRoll> {
    game.roll_off().map_or(&[][..], RollOff::pairs).as_flattened().iter().copied().map(XdsRoll::new)
}

/// How many throws and actions the game has had, without the roll-off.
#[export]
fn xds_game_step_count(game: &Game) -> usize {
    game.history().len()
}

/// A step of the history, counting from 0.
#[export]
fn xds_game_step(game: &Game, index: usize) -> Result<XdsStep> {
    game.history().get(index).copied().map(XdsStep::new).ok_or_else(|| out_of_range("index", index))
}

/// The position after the first `steps` steps; 0 gives the start.
#[export]
fn xds_game_position_at(game: &Game, steps: usize) -> Result<XdsPosition> {
    Ok(XdsPosition::new(&game.position_at(steps).ok_or_else(|| out_of_range("steps", steps))?))
}

/// All that one side did before the other's throw: one line of a record, or of a move list.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct XdsTurn {
    pub number: usize,
    /// The index of its first step.
    pub start: usize,
    /// One past the index of its last step.
    pub end: usize,
    pub color: XdsColor,
}

/// Lists the turns so far. The last may be under way.
#[export]
fn xds_game_turns(game: &Game) -> impl ExactSizeIterator<Item = XdsTurn> {
    let turn = |Turn { number, color, steps, .. }| XdsTurn {
        number,
        start: steps.start,
        end: steps.end,
        color: color.number(),
    };
    Vec::from_iter(game.turns().map(turn)).into_iter()
}

/// Writes the steps from `start` up to `end` as a record has them: "1+2 e7xd8 2+3 N@e1". The
/// language is that of the piece letters.
#[export]
fn xds_game_spell_steps(
    game: &Game,
    start: usize,
    end: usize,
    language: Language,
) -> Result<String> {
    let text = game.spell_steps(start..end, language);
    text.ok_or_else(|| out_of_range("start..end", format_args!("{start}..{end}")))
}

/// Applies a step, such as one that came over a network: it enters the throw or plays the action,
/// with the usual checks.
#[export]
fn xds_game_apply(game: &mut Game, step: Step) -> Result {
    Ok(game.apply(step)?)
}

/// Reads a step: "3+4", "7", "e1e3", "@b1" or "--".
#[export]
fn xds_step_parse(text: &str) -> Result<XdsStep> {
    text.parse().map(XdsStep::new).map_err(typed)
}

/// Writes a step as xds_step_parse() reads it.
#[export]
fn xds_step_text(step: Step) -> impl Display {
    step
}
