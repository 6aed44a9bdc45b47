//! All that a front end shows.

use core::fmt::{self, Formatter};

use super::{Session, SessionError, Wait};
use crate::board::{Color, Square};
use crate::coach::suggestion;
use crate::dice::Roll;
use crate::game::Event;
use crate::render::{Ink, Picture};
use crate::rules::{Action, Outcome, Position, Step};
use crate::text::names::side_first;
use crate::text::{Language, Localize, narrate, sentence};

/// A session at one moment, in one language. It is the earlier moment, while one is looked at.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct View {
    /// What the session needs in order to go on.
    pub waiting_for: Wait,
    /// The side whose throw or action comes next; `None` at the end.
    pub side: Option<Color>,
    /// The board, the reserves and the phase.
    pub position: Position,
    /// How the game ended, by resignation too.
    pub outcome: Option<Outcome>,
    /// The last throw, of the roll-off too.
    pub roll: Option<Roll>,
    /// What must happen next, or how the game ended.
    pub status: String,
    /// What the last step did, and why it led where it did.
    pub narration: String,
    /// Why the last call was refused, if it was.
    pub refusal: Option<Refusal>,
    /// What [`Session::hint`] or [`Session::show_moment`] suggested.
    pub hint: Option<Action>,
    /// The hint with its reason or else, while danger is shown, the risks in words.
    pub advice: String,
    /// Whether the person to act has lost the turn, and can only pass.
    pub must_pass: bool,
    /// The squares of the person's pieces that can move, from a1 to h8.
    pub movable: Vec<Square>,
    /// The square of the piece that is picked up.
    pub selected: Option<Square>,
    /// Where that piece can go, or where the piece that a promotion brings can be placed.
    pub targets: Vec<Square>,
    /// For each target, on how many of the 36 throws the piece could then be captured there.
    pub risks: Vec<u8>,
    /// The number of the turn, as in the record; 0 during the roll-off.
    pub turn: usize,
    /// How many steps are shown.
    pub step: usize,
    /// How many the game has.
    pub steps: usize,
    /// What led here, if it was one step forward: animate these whenever `revision` changes.
    pub events: Vec<Event>,
    /// It grows whenever another moment is shown.
    pub revision: u64,
    /// Whether [`Session::undo`] would work.
    pub can_undo: bool,
    /// Whether [`Session::redo`] would work.
    pub can_redo: bool,
    /// The side to draw at the bottom: a person's, unless the board is [flipped](Session::flip).
    pub bottom: Color,
    /// The side whose danger is to be shown, while [it is asked for](Session::show_danger).
    pub danger: Option<Color>,
}

/// Why a session refused, kept for its view. Describe it in either language.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "json", derive(serde::Serialize, serde::Deserialize))]
pub struct Refusal {
    code: String,
    english: String,
    portuguese: String,
    square: Option<Square>,
}

impl Refusal {
    pub(super) fn new(error: &SessionError) -> Refusal {
        let portuguese = error.describe(Language::Portuguese).to_string();
        Refusal {
            code: error.code().into(),
            english: error.to_string(),
            portuguese,
            square: error.square(),
        }
    }

    /// The [square](SessionError::square) that it is about.
    pub fn square(&self) -> Option<Square> {
        self.square
    }

    /// The [stable name](SessionError::code) of the error.
    pub fn code(&self) -> &str {
        &self.code
    }
}

impl Localize for Refusal {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        f.write_str(language.pick(&self.english, &self.portuguese))
    }
}

impl Session {
    /// All that a front end shows.
    pub fn view(&self, language: Language) -> View {
        let (step, waiting_for) = (self.shown_steps(), self.waiting_for());
        let (position, outcome) = (self.shown_position(), self.shown_outcome());
        let is_present = self.focus.looking_at.is_none();
        let side = if is_present { self.side() } else { position.turn() };
        let actions = position.legal_actions().into_iter().filter(|_| waiting_for == Wait::Action);
        let targets = in_order(
            actions
                .clone()
                .filter(|it| it.origin() == self.focus.selected)
                .filter_map(Action::target),
        );
        let onto = |&to: &Square| {
            self.focus.selected.map_or(Action::placing(to), |from| Action::moving(from, to))
        };
        let risks: Vec<_> = targets.iter().filter_map(|to| position.risk(onto(to)).ok()).collect();
        let advice = match self.focus.hint {
            Some(hint) if is_present => suggestion(&position, hint, language),
            None if self.shows_danger => tell_risks(&targets, &risks, language),
            _ => String::new(),
        };
        View {
            waiting_for,
            side: outcome.is_none().then_some(side),
            position,
            outcome,
            roll: self.shown_roll(),
            status: self.status(language),
            narration: self.narration(step, language),
            refusal: self.focus.refusal.clone(),
            hint: self.focus.hint,
            advice,
            must_pass: actions.clone().any(|action| action == Action::PASS),
            movable: in_order(actions.filter_map(Action::origin)),
            selected: self.focus.selected,
            targets,
            risks,
            turn: self.game.turn_at(step).filter(|_| self.rolling_off.is_none()).unwrap_or(0),
            step,
            steps: self.game.history().len(),
            events: self.events().filter(|_| self.focus.is_step_on).unwrap_or_default(),
            revision: self.revision,
            can_undo: is_present && self.can_undo(),
            can_redo: is_present && !self.undone.is_empty(),
            bottom: self.bottom(),
            danger: self.endangered(),
        }
    }

    /// The view as a picture, to draw as SVG or as text.
    pub fn picture(&self, language: Language) -> Picture {
        let earlier = self.focus.looking_at.and_then(|it| Picture::of_game_at(&self.game, it));
        let mut picture = earlier.unwrap_or_else(|| Picture::of_game(&self.game));
        for (color, tag) in Color::ALL.into_iter().zip(["White", "Black"]) {
            if let (Some(level), None) = (self.player(color), self.game.tag(tag)) {
                let name = sentence!(language, en: "Computer, level {level}", pt: "Computador, nível {level}");
                picture = picture.name(color, &name);
            }
        }
        picture = picture.language(language).bottom(self.bottom()).danger(self.endangered());
        // A hint about an earlier moment stands beside what was played there.
        let played = self.game.history().get(self.shown_steps()).zip(self.focus.hint);
        if let Some((&Step::Action(played), _)) = played {
            picture = picture.action(played, Ink::Red);
        }
        if let Some(square) = self.focus.refusal.as_ref().and_then(Refusal::square) {
            picture = picture.mark(square, Ink::Red);
        }
        let picture =
            self.focus.hint.into_iter().fold(picture, |it, hint| it.action(hint, Ink::Green));
        picture
            .selected(self.focus.selected)
            .targets(self.waiting_for() != Wait::Computer && played.is_none())
    }

    /// Puts the other side at the bottom.
    pub fn flip(&mut self) {
        self.is_flipped ^= true;
    }

    /// Shows or hides the danger to the only person, or else to the side to act.
    pub fn show_danger(&mut self, shown: bool) {
        self.shows_danger = shown;
    }

    fn only_person(&self) -> Option<Color> {
        Color::ALL.into_iter().find(|&it| self.player(it).is_none() && self.player(!it).is_some())
    }

    fn bottom(&self) -> Color {
        let near = self.only_person().unwrap_or(Color::White);
        if self.is_flipped { !near } else { near }
    }

    fn endangered(&self) -> Option<Color> {
        self.shows_danger.then(|| self.only_person().unwrap_or(self.shown_position().turn()))
    }

    pub(super) fn shown_position(&self) -> Position {
        self.game.position_at(self.shown_steps()).unwrap_or(*self.game.position())
    }

    fn shown_outcome(&self) -> Option<Outcome> {
        self.game.outcome().filter(|_| self.focus.looking_at.is_none())
    }

    fn shown_roll(&self) -> Option<Roll> {
        let steps = &self.game.history()[..self.shown_steps()];
        let thrown = steps.iter().rev().find_map(|&step| match step {
            Step::Roll(roll) => Some(roll),
            Step::Action(_) => None,
        });
        thrown.or(self.roll_off_throws().last().copied().filter(|_| steps.is_empty()))
    }

    fn status(&self, language: Language) -> String {
        let who = side_first(self.side(), language);
        match (self.shown_outcome(), &self.rolling_off) {
            (Some(outcome), _) => outcome.describe(language).to_string(),
            (_, Some(_)) => sentence!(language,
                en: "Who starts? {who} throws the dice: the higher sum begins.",
                pt: "Quem começa? {who} jogam os dados: a soma maior sai na frente."),
            _ => self.shown_position().describe(language).to_string(),
        }
    }

    /// What led to the moment after so many steps.
    pub(super) fn narration(&self, steps: usize, language: Language) -> String {
        if let Some(color) = self.game.resigned.filter(|_| steps == self.game.history().len()) {
            let who = side_first(color, language);
            return sentence!(language, en: "{who} resigns.", pt: "{who} desistem.");
        } else if let Some(index) = steps.checked_sub(1)
            && let Some(before) = self.game.position_at(index)
        {
            return narrate(&before, self.game.history()[index], language);
        }
        let is_tie = self.roll_off_throws().len().is_multiple_of(2);
        match (self.game.roll_off(), self.last_roll_off_throw()) {
            (Some(roll_off), _) => roll_off.describe(language).to_string(),
            (None, Some(throw)) => {
                let (throw, tie) = (
                    throw.describe(language),
                    language.pick(" A tie: both throw again.", " Empate: os dois jogam de novo."),
                );
                format!("{throw}{}", if is_tie { tie } else { "" })
            }
            (None, None) => String::new(),
        }
    }

    fn last_roll_off_throw(&self) -> Option<Event> {
        let (&roll, earlier) = self.roll_off_throws().split_last()?;
        Some(Event::RolledOff { color: Color::ALL[earlier.len() % 2], roll })
    }

    fn events(&self) -> Option<Vec<Event>> {
        match self.shown_outcome().filter(|_| self.game.resigned.is_some()) {
            Some(resignation) => Some(vec![Event::GameOver(resignation)]),
            None if self.shown_steps() == 0 => Some(vec![self.last_roll_off_throw()?]),
            None => self.game.events(self.shown_steps() - 1),
        }
    }
}

fn in_order(squares: impl Iterator<Item = Square>) -> Vec<Square> {
    crate::board::bitboard::squares(squares.fold(0, |set, square| set | square.bit())).collect()
}

fn tell_risks(targets: &[Square], risks: &[u8], language: Language) -> String {
    let risky = targets.iter().zip(risks).filter(|it| *it.1 > 0);
    let list = risky.map(
        |(to, throws)| sentence!(language, en: "{to}, {throws} in 36", pt: "{to}, {throws} em 36"),
    );
    match list.collect::<Vec<_>>().join("; ") {
        _ if targets.is_empty() => String::new(),
        list if list.is_empty() => sentence!(language,
            en: "Wherever this piece goes, nothing can capture it next turn.",
            pt: "Aonde quer que esta peça vá, ninguém a captura na próxima vez."),
        list => sentence!(language,
            en: "Chances that this piece could be captured: {list}.",
            pt: "Chances de esta peça poder ser capturada: {list}."),
    }
}
