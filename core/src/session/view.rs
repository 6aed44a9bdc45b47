//! All that a front end shows.

use super::progress::roll_off_throws;
use super::state::Focus;
use super::{Dice, Promotion, Refusal, RollOffResult, Session, Task, Viewer, Wait};
use crate::board::{Color, Piece, Role, Square};
use crate::coach::{Advice, Fact, Trial};
use crate::dice::{Direction, Roll};
use crate::game::Event;
use crate::rules::{Action, LostTurn, Outcome, Phase, Position, Step};
use crate::text::names::chances;
use crate::text::{Language, sentence, short_name};

/// Defines [`View`], and from the same list the macro through which Python takes every field.
macro_rules! view {
    ($(#[$about:meta])* pub struct View { $($(#[$doc:meta])* pub $field:ident: $type:ty,)* }) => {
        $(#[$about])*
        pub struct View { $($(#[$doc])* pub $field: $type,)* }

        /// Calls a macro with the names of the view's fields. It is no part of the stable API.
        #[doc(hidden)]
        #[macro_export]
        macro_rules! with_view_fields {
            ($then:ident) => { $then!($($field),*) };
        }
    };
}

view! {
    /// A session at one moment, in one language. While an earlier moment is looked at, the view shows
    /// that moment.
    ///
    /// All that its sentences say is also in typed fields, for a host to say in its own words:
    ///
    /// | sentence | says |
    /// |---|---|
    /// | `status` | `task`, with `side`, `direction`, `distance`, `to_place`, `lost_turn` or `outcome` |
    /// | `narration` | `last_events`, with `lost_turn`, `promotion` or `roll_off` |
    /// | `advice` | `hint` and `hint_facts`; or `trial` and `advice_facts`; or `advice_facts` and `risks` |
    #[derive(Clone, Debug, PartialEq, Eq)]
    #[cfg_attr(feature = "json", derive(serde::Serialize, serde::Deserialize))]
    #[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
    #[cfg_attr(not(feature = "_exhaustive"), non_exhaustive)]
    pub struct View {
        /// What the session needs in order to go on.
        pub waiting_for: Wait,
        /// The side whose throw or action comes next; `None` at the end.
        pub side: Option<Color>,
        /// The board, the reserves and the phase.
        pub position: Position,
        /// How the game ended, off the board too.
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
        /// The hint with its reason, or else how a trial stands, or else the danger that is shown.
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
        /// How many steps the game has.
        pub steps: usize,
        /// The events that led here, or none unless the view has moved one step forward. A host
        /// that may make several calls between two frames asks for all since the last `revision`.
        pub events: Vec<Event>,
        /// It grows whenever another moment is shown.
        pub revision: u64,
        /// Whether [`Session::undo`] would work for the viewer.
        pub can_undo: bool,
        /// Whether [`Session::redo`] would work for the viewer.
        pub can_redo: bool,
        /// The side to draw at the bottom: the viewer's or a person's, unless the board is
        /// [flipped](Session::flip).
        pub bottom: Color,
        /// The side whose danger is to be shown, while [it is asked for](Session::show_danger).
        pub danger: Option<Color>,
        /// Whom the view is for.
        pub viewer: Viewer,
        /// Whether the session waits for the viewer to throw or to act.
        pub can_act: bool,
        /// The players' [names](crate::game::Game::name) by colour, safe to print and cut after 40
        /// characters.
        pub names: [Option<String>; 2],
        /// Where the throws come from.
        pub dice: Dice,
        /// What `side` must do next, whether a person or the computer plays it.
        pub task: Task,
        /// Which way the throw to move goes, until it is used.
        pub direction: Option<Direction>,
        /// How many squares that throw moves; `None` for the free move.
        pub distance: Option<u8>,
        /// The piece that is to be placed.
        pub to_place: Option<Piece>,
        /// Why `side` can only pass, or why the last step was a pass.
        pub lost_turn: Option<LostTurn>,
        /// What the last move led to, if it reached the far rank or made room for a pawn there.
        pub promotion: Option<Promotion>,
        /// Before the first step, the roll-off's latest throws: White's, and then Black's.
        pub roll_off_throws: Vec<Roll>,
        /// What those two throws decided, once both are made.
        pub roll_off: Option<RollOffResult>,
        /// The events of the last step. Unlike `events`, they are there after an undo or a load too.
        pub last_events: Vec<Event>,
        /// The facts that the hint gives as its reason.
        pub hint_facts: Vec<Fact>,
        /// How the moment that is [tried again](Session::try_again) stands; `None` if no moment is
        /// being tried.
        pub trial: Option<Trial>,
        /// The last action that was tried there.
        pub tried: Option<Action>,
        /// The facts that `advice` tells of the action tried. Otherwise, while the danger is shown, the
        /// fact that the enemy king can reach its far rank.
        pub advice_facts: Vec<Fact>,
        /// By colour, the pieces that the side has lost in this game so far, from the king down.
        pub captured: [Vec<Role>; 2],
        /// The legal actions in their usual order, if the viewer is to choose among them.
        #[cfg_attr(feature = "json", serde(default))]
        pub legal_actions: Vec<Action>,
        /// Whether an earlier moment is shown. If not, waiting for nothing means that the game cannot
        /// go on.
        #[cfg_attr(feature = "json", serde(default))]
        pub is_looking_back: bool,
    }
}

impl Session {
    /// All that a front end shows, on one screen that everyone shares.
    pub fn view(&self, language: Language) -> View {
        self.view_for(Viewer::Table, language)
    }

    /// The view for one side, which it calls "you", or for a spectator. It has nobody else's
    /// piece picked up, hint or refusal, so it is safe to send.
    pub fn view_for(&self, viewer: impl Into<Viewer>, language: Language) -> View {
        let (viewer, step, position) = (viewer.into(), self.shown_steps(), self.shown_position());
        let (waiting_for, people) = (self.waiting_for(), self.people(viewer, language));
        let is_present = self.focus.looking_at.is_none();
        let is_rolling_off = self.game.rolling_off().is_some();
        let can_act = !matches!(waiting_for, Wait::Computer | Wait::Nothing)
            && self.speaks_for(viewer, self.side());
        let (selected, hint) = self.choice(viewer);
        let actions = position.legal_actions().into_iter().filter(|_| can_act);
        let targets = in_order(
            actions.clone().filter(|it| it.origin() == selected).filter_map(Action::target),
        );
        let onto =
            |&to: &Square| selected.map_or(Action::placing(to), |from| Action::moving(from, to));
        let risks: Vec<_> = targets.iter().filter_map(|to| position.risk(onto(to)).ok()).collect();
        let (advice, advice_facts) = match hint {
            Some(hint) if can_act => (hint.suggestion(&position, language), Vec::new()),
            Some(_) => Default::default(),
            None => self.trial_advice(&position, language).unwrap_or_else(|| {
                self.danger_advice(viewer, tell_risks(&targets, &risks, language), language)
            }),
        };
        let (task, story) = (self.task(), self.story(step));
        let movement = match (task, position.phase()) {
            (Task::Move | Task::Pass, Phase::Move(movement)) => Some(movement),
            _ => None,
        };
        View {
            waiting_for,
            side: (task != Task::Over).then(|| self.shown_side()),
            position,
            outcome: self.shown_outcome(),
            roll: self.shown_roll(),
            status: self.status(task, people),
            narration: self.narration(step, &story, people),
            refusal: self.focus.refusals.seen_by(viewer).cloned(),
            hint: hint.map(|it| it.action),
            advice,
            must_pass: can_act && task == Task::Pass,
            movable: in_order(actions.clone().filter_map(Action::origin)),
            selected,
            targets,
            risks,
            turn: self.game.standing_at(step).filter(|_| !is_rolling_off).map_or(0, |it| it.turn),
            step,
            steps: self.game.history().len(),
            events: if self.focus.is_step_on { story.events.clone() } else { Vec::new() },
            revision: self.revision,
            can_undo: is_present && self.check_undo(viewer).is_ok(),
            can_redo: is_present && self.check_redo(viewer).is_ok(),
            bottom: self.bottom(viewer),
            danger: self.endangered(viewer),
            viewer,
            can_act,
            names: people.names.map(|name| Some(short_name(name?).to_string())),
            dice: self.dice(),
            task,
            direction: movement.map(|it| it.direction()),
            distance: movement.and_then(|it| it.distance()),
            to_place: position.piece_to_place().filter(|_| task == Task::Place),
            lost_turn: position.lost_turn().filter(|_| task == Task::Pass).or(story.lost_turn),
            promotion: story.promotion,
            roll_off_throws: story.roll_off_throws,
            roll_off: story.roll_off,
            last_events: story.events,
            hint_facts: hint.map(|it| it.facts.clone()).unwrap_or_default(),
            trial: self.trial(),
            tried: self.focus.attempt.as_ref().map(|it| it.advice.action),
            advice_facts,
            captured: Color::ALL
                .map(|it| position.captured_since(self.game.start(), it).iter().collect()),
            legal_actions: actions.collect(),
            is_looking_back: !is_present,
        }
    }

    /// The advice while the danger is shown: the warnings that the numbers on the board cannot
    /// give, and then the risks of the piece in hand.
    fn danger_advice(
        &self,
        viewer: Viewer,
        risks: String,
        language: Language,
    ) -> (String, Vec<Fact>) {
        let Some(color) = self.endangered(viewer) else { return Default::default() };
        let picture = self.picture_for(viewer, language);
        let running = picture
            .running_king()
            .map(|(at, throws)| Fact::LetsRun(Role::King.of(!color), at, throws));
        let mut sentences = picture.danger_warnings();
        sentences.extend(Some(risks).filter(|it| !it.is_empty()));
        (sentences.join(" "), Vec::from_iter(running))
    }

    /// Shows the game as it stood after so many steps, without changing it. `None`, or all of the
    /// steps, comes back to the present. Meanwhile nothing can be played, and the computer waits.
    pub fn look_at(&mut self, steps: impl Into<Option<usize>>) {
        let (before, all) = (self.shown_steps(), self.game.history().len());
        let shown = steps.into().map_or(all, |steps| steps.min(all));
        if shown != before || self.focus.is_trying {
            let (looking_at, is_step_on) = ((shown < all).then_some(shown), shown == before + 1);
            // A step onto the end of a game also shows its ending off the board.
            let ending = usize::from(shown == all && self.game.off_board.is_some());
            let happened = if is_step_on { 1 + ending } else { 0 };
            self.show(Focus { looking_at, is_step_on, ..Focus::default() }, happened);
        }
    }

    /// Puts the other side at the bottom.
    pub fn flip(&mut self) {
        self.is_flipped ^= true;
    }

    /// Shows or hides the danger: to the viewer's side, or else to the only person, or else to the
    /// side to act. The picture has it on that side's pieces and on the targets of the piece in hand.
    /// For the whole map, call [`danger`](crate::render::Picture::danger) on the picture.
    pub fn show_danger(&mut self, shown: bool) {
        self.shows_danger = shown;
    }

    /// The piece that is picked up and the hint, if this viewer may see them. Only the side to act
    /// and the table may, except that everyone sees the hint of `show_moment`.
    pub(super) fn choice(&self, viewer: Viewer) -> (Option<Square>, Option<&Advice>) {
        let is_seen = self.is_choosing(viewer) || self.waiting_for() == Wait::Nothing;
        if is_seen { (self.focus.selected, self.focus.hint.as_ref()) } else { (None, None) }
    }

    pub(super) fn bottom(&self, viewer: Viewer) -> Color {
        let near = viewer.side().or(self.only_person()).unwrap_or(Color::White);
        if self.is_flipped { !near } else { near }
    }

    pub(super) fn endangered(&self, viewer: Viewer) -> Option<Color> {
        let own = viewer.side().or(self.only_person());
        self.shows_danger.then(|| own.unwrap_or(self.shown_position().turn()))
    }

    pub(super) fn shown_steps(&self) -> usize {
        self.focus.looking_at.unwrap_or(self.game.history().len())
    }

    pub(super) fn shown_position(&self) -> Position {
        self.game.position_at(self.shown_steps()).unwrap_or(*self.game.position())
    }

    fn shown_side(&self) -> Color {
        if self.game.rolling_off().is_some() { self.side() } else { self.shown_position().turn() }
    }

    pub(super) fn shown_outcome(&self) -> Option<Outcome> {
        self.game.outcome().filter(|_| self.focus.looking_at.is_none())
    }

    /// The view's `roll`, without the cost of a whole view.
    #[doc(hidden)]
    pub fn shown_roll(&self) -> Option<Roll> {
        let steps = &self.game.history()[..self.shown_steps()];
        let last = steps.iter().rev().find_map(Step::roll);
        last.or(roll_off_throws(&self.game).last().copied().filter(|_| steps.is_empty()))
    }
}

fn in_order(squares: impl Iterator<Item = Square>) -> Vec<Square> {
    crate::board::bitboard::squares(squares.fold(0, |set, square| set | square.bit())).collect()
}

fn tell_risks(targets: &[Square], risks: &[u8], language: Language) -> String {
    let risky = targets.iter().zip(risks).filter(|it| *it.1 > 0);
    let list = risky.map(|(to, &throws)| {
        let chances = chances(throws, language);
        sentence!(language, en: "on {to}, with {chances}", pt: "em {to}, com {chances}")
    });
    match list.collect::<Vec<_>>().join("; ") {
        _ if targets.is_empty() => String::new(),
        list if list.is_empty() => sentence!(language,
            en: "Wherever this piece goes, nothing can capture it next turn.",
            pt: "Aonde quer que esta peça vá, ninguém a captura no próximo lance."),
        list => sentence!(language,
            en: "This piece could be captured {list}.",
            pt: "Esta peça pode ser capturada {list}."),
    }
}
