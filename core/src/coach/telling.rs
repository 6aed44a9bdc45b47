//! A step and a moment, in words for a child.

use core::fmt::{self, Formatter};

use super::effects::captured;
use super::moments::{Lesson, merits, what_was_missed};
use super::rivals::Candidate;
use super::voice::Voice;
use super::{Fact, Moment, MomentKind, ReviewedStep};
use crate::board::Role;
use crate::dice::Roll;
use crate::rules::{Action, Step};
use crate::text::names::{a, chances, ending};
use crate::text::{Language, Localize, People, sentence, why_turn_is_lost};

/// Less luck than this is not worth a word.
pub(super) const ORDINARY: f64 = 0.02;

/// What happened and, where another action was better, why.
impl Localize for ReviewedStep {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        f.write_str(&Teller::new(self, People::sides(language)).tell(None, false))
    }
}

/// What happened, and its point.
impl Localize for Moment {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        let teller = Teller::new(&self.step, self.cast.people(self.reader, language));
        f.write_str(&teller.tell(self.played, self.kind == MomentKind::Find))
    }
}

struct Teller<'a> {
    step: &'a ReviewedStep,
    voice: Voice<'a>,
    language: Language,
}

impl<'a> Teller<'a> {
    fn new(step: &'a ReviewedStep, people: People<'a>) -> Teller<'a> {
        Teller { step, voice: Voice::new(people, step.color), language: people.language }
    }

    fn about(&self, action: Action) -> Voice<'a> {
        self.voice.about(&self.step.rolled(), action)
    }

    fn tell(&self, played: Option<Action>, is_find: bool) -> String {
        let sentences = match self.step.step {
            Step::Roll(roll) => self.throw(roll, played),
            Step::Action(played) => {
                let did = self.did(played);
                let point = match Lesson::of(self.step) {
                    Some(lesson) => self.lesson(played, &lesson),
                    None if is_find => {
                        Vec::from_iter(self.praise(played, merits(self.step, played)))
                    }
                    None if played == Action::PASS => Vec::new(),
                    None => Vec::from_iter(self.praise(played, self.gains(played))),
                };
                [format!("{} {did}.", self.who())].into_iter().chain(point).collect()
            }
        };
        let (turn, sentences) = (self.step.turn, sentences.join(" "));
        sentence!(self.language, en: "Turn {turn}: {sentences}", pt: "Lance {turn}: {sentences}")
    }

    fn who(&self) -> String {
        self.voice.people.of(self.step.color).within().0.to_string()
    }

    /// A verb in the past, for this step's player.
    fn past(&self, english: &'static str, portuguese: [&'static str; 2]) -> &'static str {
        self.voice.people.of(self.step.color).past(english, portuguese)
    }

    fn gains(&self, action: Action) -> Vec<Fact> {
        Candidate::new(&self.step.rolled(), action).reason(&[])
    }

    /// ", a move that captures…": the gains of an action that was not played, worded so that they
    /// do not sound as if they had happened.
    fn unplayed(&self, action: Action, gains: &[Fact]) -> Option<String> {
        let does = self.about(action).does(gains)?;
        Some(sentence!(self.language, en: ", a move that {does}", pt: ", uma jogada que {does}"))
    }

    /// The gains of an action that was played, without the capture, which [`Teller::did`] has told.
    fn praise(&self, played: Action, mut gains: Vec<Fact>) -> Option<String> {
        gains.retain(|it| !matches!(it, Fact::Captures(_) | Fact::Trades(_)));
        self.about(played).that(&gains)
    }

    /// "moved the pawn from e1 to e3", "lost the turn, because…".
    fn did(&self, action: Action) -> String {
        let (rolled, person) = (self.step.rolled(), self.voice.people.of(self.step.color));
        let what = self.voice.named(&rolled, action);
        match (action.origin(), action.target()) {
            (Some(_), _) => {
                let moved = self.past("moved", ["levou", "levaram"]);
                // A win has a sentence of its own.
                match captured(&rolled, action).filter(|_| !rolled.wins(action)) {
                    Some(piece) => {
                        let piece = self.voice.piece(piece);
                        sentence!(self.language,
                            en: "{moved} {what}, capturing {piece}",
                            pt: "{moved} {what}, capturando {piece}")
                    }
                    None => format!("{moved} {what}"),
                }
            }
            (_, Some(_)) => format!("{} {what}", self.past("put", ["pôs", "puseram"])),
            _ => {
                let (lost, why) =
                    (self.past("lost", ["perdeu", "perderam"]), why_turn_is_lost(&rolled, person));
                sentence!(self.language, en: "{lost} the turn, because {why}", pt: "{lost} a vez, porque {why}")
            }
        }
    }

    fn lesson(&self, played: Action, lesson: &Lesson) -> Vec<String> {
        let (language, voice) = (self.language, self.about(played));
        let risk = lesson.risk.map(|risk| {
            let (enemy, leaves) = (voice.people.of(!self.step.color), voice.phrase(risk));
            let (who, captured) = (enemy.within().0, enemy.past("captured", ["capturou", "capturaram"]));
            let o = risk.piece().map_or('o', |it| ending(it.role));
            match risk {
                _ if !lesson.came_true => sentence!(language, en: "That {leaves}.", pt: "Isso {leaves}."),
                Fact::Leaves(..) => sentence!(language,
                    en: "That {leaves}, and {who} {captured} it.",
                    pt: "Isso {leaves}, e {who} {o} {captured}."),
                _ => sentence!(language, en: "That {leaves}, and it got there.", pt: "Isso {leaves}, e ele chegou."),
            }
        });
        let what = voice.named(&self.step.before, lesson.better);
        let verb = match lesson.better.origin() {
            Some(_) => language.pick("move", "levar"),
            None => language.pick("put", "pôr"),
        };
        let why = self.unplayed(lesson.better, &lesson.gains).unwrap_or_default();
        let (who, is_others) = (self.who(), voice.people.reader == Some(!self.step.color));
        let whose = if is_others {
            format!(" {} {who}", language.pick("for", "para"))
        } else {
            String::new()
        };
        let better = sentence!(language,
            en: "It was better{whose} to {verb} {what}{why}.",
            pt: "Era melhor{whose} {verb} {what}{why}.");
        risk.into_iter().chain([better]).collect()
    }

    fn throw(&self, roll: Roll, played: Option<Action>) -> Vec<String> {
        let (language, luck, rolled) =
            (self.language, self.step.verdict.swing(), self.step.rolled());
        let (who, threw, sum) =
            (self.who(), self.past("threw", ["tirou", "tiraram"]), roll.sum().get());
        let had = self.past("had", ["teve", "tiveram"]);
        let opening = match luck {
            _ if luck.abs() < ORDINARY => format!("{who} {threw} {sum}"),
            0.0.. => {
                sentence!(language, en: "{who} {threw} a lucky {sum}", pt: "{who} {had} sorte, {threw} {sum}")
            }
            _ => {
                sentence!(language, en: "{who} {threw} an unlucky {sum}", pt: "{who} {had} azar, {threw} {sum}")
            }
        };
        let played = played.or(Some(Action::PASS).filter(|&it| rolled.check(it).is_ok()));
        let and = language.pick("and", "e");
        let shown = played.filter(|&it| luck > -ORDINARY || it == Action::PASS);
        let opening = match shown {
            Some(action) => format!("{opening} {and} {}.", self.did(action)),
            None => opening + ".",
        };
        let point = match (rolled.piece_to_place().map(|it| it.role), played.or(self.step.sequel)) {
            (Some(Role::King), _) if luck < 0.0 => Some(sentence!(language,
                en: "That brings the king in, and now it must be kept safe.",
                pt: "Com isso entra o rei, que agora precisa ser protegido.")),
            (Some(role), _) => {
                let piece = a(role, language);
                Some(sentence!(language,
                    en: "That promotion throw brings {piece} in.",
                    pt: "Na promoção, esse número traz {piece}."))
            }
            _ if luck <= -ORDINARY => self.bad_luck(),
            (_, Some(Action::PASS)) => None,
            (_, Some(action)) if shown.is_some() => self.praise(action, self.gains(action)),
            (_, Some(action)) => self.unplayed(action, &self.gains(action)).map(|why| {
                let what = self.voice.named(&rolled, action);
                sentence!(language,
                    en: "It allowed moving {what}{why}.",
                    pt: "Dava para levar {what}{why}.")
            }),
            _ => None,
        };
        [opening].into_iter().chain(point).collect()
    }

    fn bad_luck(&self) -> Option<String> {
        let (language, fact) = (self.language, what_was_missed(self.step)?);
        let (piece, chances) = (fact.piece()?, chances(fact.throws()?, language));
        let there =
            fact.square().map_or(self.voice.piece(piece), |it| self.voice.standing(piece, it));
        Some(match fact {
            Fact::Threatens(..) => sentence!(language,
                en: "Other throws would have captured {there}: {chances}.",
                pt: "Outros números capturariam {there}: eram {chances}."),
            Fact::NearsFarRank(..) => sentence!(language,
                en: "Other throws would have taken {there} to the other end: {chances}.",
                pt: "Outros números levariam {there} à última fileira: eram {chances}."),
            Fact::Leaves(..) => sentence!(language,
                en: "With it, no move could make {there} safe.",
                pt: "Com esse número, não dava para tirar {there} do perigo."),
            _ => sentence!(language,
                en: "With it, no move could stop {there}.",
                pt: "Com esse número, não dava para parar {there}."),
        })
    }
}
