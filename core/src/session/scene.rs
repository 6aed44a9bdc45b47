//! A view as JSON, for the script of the board in a browser.

use serde_json::{Value, json};

use super::{Session, View, Viewer, Wait};
use crate::board::{Color, Square};
use crate::coach::{Moment, Review};
use crate::dice::Sum;
use crate::game::Event;
use crate::rules::{Phase, Step};
use crate::text::{Language, Localize};

const STEPS_IN_LOG: usize = 4;

impl Session {
    /// What `board.js` draws. No part of the stable API.
    #[doc(hidden)]
    pub fn scene(&self, language: Language) -> String {
        let view = self.view(language);
        let picture = self.picture(language).roll(None).caption("");
        let danger = picture.danger_map();
        let moves =
            view.waiting_for == Wait::Action && matches!(view.position.phase(), Phase::Move(_));
        let square = |it: Square| {
            let piece = view.position.piece_at(it);
            let is_yours = moves && piece.map(|piece| piece.color) == view.side;
            let piece = piece.map(|piece| piece.describe(language).to_string());
            let facts = json!({"piece": piece, "is_yours": is_yours, "danger": danger[it.index()]});
            (it.to_string(), facts)
        };
        let people = self.people(Viewer::Table, language);
        let told = (0..=view.step)
            .rev()
            .take(STEPS_IN_LOG)
            .map(|it| self.narration(it, &self.story(it), people));
        let slide = view.events.iter().find_map(|event| match *event {
            Event::Moved { from, to, .. } => Some([from, to]),
            _ => None,
        });
        let throws = |event: &Event| matches!(event, Event::Threw { .. } | Event::RolledOff { .. });
        let dice = view.roll.map(|it| it.dice().map_or(vec![it.sum().get()], Vec::from));
        // Where two people play, the board asks which of them resigns.
        let [white, black] = Color::ALL.map(|it| {
            view.names[it as usize].clone().unwrap_or_else(|| it.describe(language).to_string())
        });
        let can_either_resign =
            Color::ALL.iter().all(|&it| self.is_person(it)) && view.waiting_for != Wait::Nothing;
        let scene = json!({
            "revision": view.revision,
            "language": language,
            "task": task(&view, self.real_dice),
            "turn": view.turn,
            "status": view.status,
            "log": told.filter(|it| !it.is_empty()).collect::<Vec<_>>(),
            "refusal": view.refusal.as_ref().map(|it| it.describe(language).to_string()),
            "advice": view.advice,
            "svg": picture.svg(),
            "squares": Value::from_iter(Square::all().map(square)),
            "marks": {
                "selected": Vec::from_iter(view.selected),
                "movable": view.movable,
                "target": view.targets,
                "hinted": view.hint.map_or([None; 2], |it| [it.origin(), it.target()]),
            },
            "slide": slide,
            "dice": dice,
            "thrower": self.thrower(&view),
            "just_threw": view.events.iter().any(throws),
            "is_spent": view.side.is_none() || (view.position.needs_roll() && view.turn > 0),
            "table": table(&view, language),
            "resigners": can_either_resign.then(|| json!({"white": white, "black": black})),
            "step": view.step,
            "steps": view.steps,
            "enabled": {"undo": view.can_undo, "redo": view.can_redo},
            "pressed": {"danger": view.danger.is_some(), "real_dice": self.real_dice},
            "record": self.tagged_game().to_record(),
        });
        scene.to_string()
    }

    /// Whose dice lie on the table.
    fn thrower(&self, view: &View) -> Color {
        let steps = &self.game.history()[..view.step];
        let thrown = steps.iter().rposition(|step| matches!(step, Step::Roll(_)));
        let in_roll_off = Color::ALL[self.roll_off_throws().len().saturating_sub(1) % 2];
        thrown.and_then(|it| self.game.position_at(it)).map_or(in_roll_off, |it| it.turn())
    }
}

impl Review {
    /// What `board.js` shows of a review, by language. No part of the stable API.
    #[doc(hidden)]
    pub fn scene(&self) -> String {
        let languages = [Language::English, Language::Portuguese];
        Value::from_iter(languages.map(|it| (it.code(), self.scene_in(it)))).to_string()
    }

    fn scene_in(&self, language: Language) -> Value {
        let moment = |it: &Moment| {
            json!({
                "kind": it.kind.code(),
                "heading": self.heading(it, language),
                "text": it.describe(language).to_string(),
                "show": [it.steps(), it.action()],
            })
        };
        let [answer, white, black] = self.conclusion(language);
        json!({
            "moments": Value::from_iter(self.moments().iter().map(moment)),
            "conclusion": [white, black, answer],
            "record": self.annotated(language).ok().map(|game| game.to_record()),
        })
    }
}

/// What the large button offers.
fn task(view: &View, real_dice: bool) -> &'static str {
    match view.waiting_for {
        Wait::Nothing if view.step < view.steps => "return",
        Wait::Nothing => "over",
        Wait::Computer => "wait",
        Wait::RollOff | Wait::Roll if real_dice => "enter",
        Wait::RollOff | Wait::Roll => "roll",
        Wait::Action if view.must_pass => "pass",
        Wait::Action if view.movable.is_empty() => "place",
        Wait::Action if view.targets.is_empty() => "move",
        Wait::Action => "aim",
    }
}

/// What each sum gives on the throw that comes next, or on the one just made.
fn table(view: &View, language: Language) -> Value {
    let position = view.position;
    let thrown =
        view.roll.filter(|_| matches!(position.phase(), Phase::Move(_) | Phase::Promote(_)));
    let entry = |sum: Sum| {
        let (sign, title) = match position.promotion_due(position.turn()) {
            true => (
                sum.promotion().of(Color::White).figurine().to_string(),
                sum.promotion().describe(language).to_string(),
            ),
            false => (sum.movement().to_string(), sum.movement().describe(language).to_string()),
        };
        let is_thrown = thrown.is_some_and(|roll| roll.sum() == sum);
        json!({"sum": sum.get(), "sign": sign, "title": title, "is_thrown": is_thrown})
    };
    Sum::ALL.map(entry).into()
}
