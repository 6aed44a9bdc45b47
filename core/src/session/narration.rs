//! What must happen next and what has just happened, as typed values and as sentences.

use super::progress::roll_off_throws;
use super::{Promotion, Session, Viewer};
use crate::board::Color;
use crate::dice::{Movement, Roll};
use crate::game::{Event, Game, events};
use crate::rules::{Action, Ending, LostTurn, Outcome, Phase, Step};
use crate::text::{Language, People, sentence, why_turn_is_lost};

/// What the side to act must do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(not(feature = "_exhaustive"), non_exhaustive)]
pub enum Task {
    /// Throw to see who starts.
    RollOff,
    /// Throw to move.
    Roll,
    /// Throw for the promotion that is due.
    PromotionRoll,
    /// Move as the throw says.
    Move,
    /// Place a piece on the home rank.
    Place,
    /// Pass: the turn is lost.
    Pass,
    /// Nothing: the game is over.
    Over,
    /// Nothing: the game has no winner yet, but has reached [`Game::MAX_STEPS`].
    TooLong,
}

impl Task {
    /// Its stable name, such as `move` or `promotion-roll`.
    pub const fn code(self) -> &'static str {
        ["roll-off", "roll", "promotion-roll", "move", "place", "pass", "over", "too-long"]
            [self as usize]
    }
}

/// What a pair of throws in the roll-off decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum RollOffResult {
    /// Both throw again.
    Tied,
    /// The side that is now to act starts.
    Decided,
}

impl RollOffResult {
    /// Its stable name: `tied` or `decided`.
    pub const fn code(self) -> &'static str {
        ["tied", "decided"][self as usize]
    }
}

/// What led to a moment. The [`View`](super::View) explains each field.
#[derive(Default)]
pub(super) struct Story {
    pub(super) events: Vec<Event>,
    pub(super) lost_turn: Option<LostTurn>,
    pub(super) promotion: Option<Promotion>,
    pub(super) roll_off_throws: Vec<Roll>,
    pub(super) roll_off: Option<RollOffResult>,
}

impl Session {
    pub(super) fn people(&self, viewer: Viewer, language: Language) -> People<'_> {
        let names = Color::ALL.map(|it| self.game.name(it));
        People { names, reader: viewer.side(), ..People::sides(language) }
    }

    pub(super) fn task(&self) -> Task {
        let position = self.shown_position();
        match position.phase() {
            _ if self.shown_outcome().is_some() => Task::Over,
            _ if self.shown_steps() == Game::MAX_STEPS => Task::TooLong,
            _ if self.game.rolling_off().is_some() => Task::RollOff,
            _ if position.check(Action::PASS).is_ok() => Task::Pass,
            Phase::Roll if position.promotion_due(position.turn()) => Task::PromotionRoll,
            Phase::Roll => Task::Roll,
            Phase::Move(_) => Task::Move,
            _ => Task::Place,
        }
    }

    pub(super) fn status(&self, task: Task, people: People<'_>) -> String {
        let throws = people.of(self.side()).asked_to("throw", ["joga", "jogue"]);
        let most = Game::MAX_STEPS;
        match (self.shown_outcome(), task) {
            (Some(outcome), _) => people.outcome(outcome).to_string(),
            (_, Task::RollOff) => sentence!(people.language,
                en: "Who starts? {throws} the dice. The higher sum begins.",
                pt: "Quem começa? {throws} os dados. A soma maior sai na frente."),
            (_, Task::TooLong) => sentence!(people.language,
                en: "The game cannot go on: it has reached the limit of {most} steps.",
                pt: "O jogo não pode continuar: chegou ao limite de {most} passos."),
            _ => people.situation(&self.shown_position()).to_string(),
        }
    }

    /// What led to the moment after so many steps.
    pub(super) fn story(&self, steps: usize) -> Story {
        let history = self.game.history();
        if let Some(outcome) = self.game.off_board.filter(|_| steps == history.len()) {
            return Story { events: vec![Event::GameOver(outcome)], ..Story::default() };
        }
        if let Some(before) = steps.checked_sub(1).and_then(|it| self.game.position_at(it)) {
            let (step, lost_turn) = (history[steps - 1], before.lost_turn());
            let promotion = match step {
                Step::Action(action) => Promotion::after(&before, action),
                Step::Roll(_) => None,
            };
            return Story {
                events: events(&before, step),
                lost_turn,
                promotion,
                ..Story::default()
            };
        }
        let pair = roll_off_throws(&self.game).chunks(2).last().unwrap_or_default();
        let last = pair.iter().zip(Color::ALL).next_back();
        let is_tied = self.game.rolling_off().is_some();
        let result = if is_tied { RollOffResult::Tied } else { RollOffResult::Decided };
        Story {
            events: Vec::from_iter(last.map(|(&roll, color)| Event::RolledOff { color, roll })),
            roll_off_throws: pair.to_vec(),
            roll_off: (pair.len() == 2).then_some(result),
            ..Story::default()
        }
    }

    /// The [story](Session::story) of the moment after `steps` steps, in a few sentences. How a
    /// game ended is left to the status.
    pub(super) fn narration(&self, steps: usize, story: &Story, people: People<'_>) -> String {
        let language = people.language;
        let [before, after] = [steps.saturating_sub(1), steps]
            .map(|it| self.game.position_at(it).unwrap_or(*self.game.position()));
        let tell = |&event: &Event| {
            let told = people.event(event);
            Some(match (event, &story.roll_off_throws[..], story.roll_off) {
                (_, &[white, black], Some(RollOffResult::Decided)) => {
                    let pair = people.roll_off_pair([white, black]);
                    format!("{pair}. {}", people.starter(after.turn()))
                }
                (.., Some(RollOffResult::Tied)) => sentence!(language,
                    en: "{told} A tie: both throw again.",
                    pt: "{told} Empate: os dois jogam de novo."),
                (Event::Threw { .. }, ..) if after.phase() == Phase::Move(Movement::JL) => {
                    sentence!(language,
                        en: "{told} Any piece may move as it would on any other throw.",
                        pt: "{told} Qualquer peça pode andar como andaria com qualquer outro número.")
                }
                (Event::TurnLost { color }, ..) => {
                    let loser = people.of(color);
                    let ((who, s), why) = (loser.first(), why_turn_is_lost(&before, loser));
                    sentence!(language,
                        en: "{who} lose{s} the turn: {why}.",
                        pt: "{who} perde{s} a vez: {why}.")
                }
                (Event::GameOver(outcome), ..) => return tell_ending(outcome, people),
                _ => told.to_string(),
            })
        };
        // A capture is told after its move, though the captured piece leaves the board first.
        let mut events = story.events.clone();
        events.sort_by_key(|it| !matches!(it, Event::Moved { .. }));
        let promotion = story.promotion.and_then(|promotion| {
            let &Event::Moved { piece, .. } = events.first()? else { return None };
            Some(promotion.tell(people.of(piece.color), piece.role, after.turn() == piece.color))
        });
        events.iter().filter_map(tell).chain(promotion).collect::<Vec<_>>().join(" ")
    }
}

/// What people did to end the game, if they did.
fn tell_ending(outcome: Outcome, people: People<'_>) -> Option<String> {
    let language = people.language;
    let (who, s) = people.of(!outcome.winner().unwrap_or(Color::White)).first();
    Some(match outcome.reason() {
        Ending::Resigned => sentence!(language, en: "{who} resign{s}.", pt: "{who} desiste{s}."),
        Ending::TimeForfeit => {
            sentence!(language, en: "{who} run{s} out of time.", pt: "{who} fica{s} sem tempo.")
        }
        Ending::Abandoned => {
            sentence!(language, en: "{who} leave{s} the game.", pt: "{who} deixa{s} a partida.")
        }
        Ending::DrawAgreed => sentence!(language,
            en: "The players agree to a draw.", pt: "Os jogadores combinam o empate."),
        _ => return None,
    })
}
