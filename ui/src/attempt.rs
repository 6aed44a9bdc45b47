//! The lesson that is on the board. It has a session of its own, so the game waits untouched.

use serde::{Deserialize, Serialize};
use xadrez_sorte::render::{Ink, Picture};
use xadrez_sorte::{Action, Color, Game, HouseRules, Language, Level, Session};

use crate::command::Command;
use crate::cue::Cue;
use crate::lesson::{Goal, Lesson, Verdict, threats};
use crate::scene::{Background, Offer, Scene, Teaching, squares_of};
use crate::{Sentence, pick, sentence};

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub(crate) struct Attempt {
    id: String,
    /// The lesson's session as JSON text, so that a damaged session cannot make the whole shelf
    /// unreadable.
    session: String,
    has_hint: bool,
}

impl Attempt {
    pub(crate) fn new(id: String) -> Attempt {
        Attempt { id, ..Attempt::default() }
    }

    pub(crate) fn lesson(&self) -> Option<&'static Lesson> {
        Lesson::find(&self.id)
    }

    /// The stored session, or a new one if none can be read or a later release has changed the
    /// lesson's position.
    fn session(&self, lesson: &Lesson) -> Session {
        let kept = serde_json::from_str::<Session>(&self.session).ok();
        kept.filter(|it| *it.game().start() == lesson.position).unwrap_or_else(|| {
            // Black is the computer, so that the sentences call the learner "you". It is never
            // asked to play.
            let mut session = Session::new(None, Some(Level::RANDOM), HouseRules::NONE, 0);
            session.set_game(Game::from_position(lesson.position));
            session
        })
    }

    /// Obeys a command that is about playing, and returns whether it was one.
    pub(crate) fn obey(&mut self, command: &Command) -> bool {
        let Some(lesson) = self.lesson() else { return false };
        let mut session = self.session(lesson);
        let is_open = !matches!(lesson.goal, Goal::Look(..) | Goal::Game(_))
            && matches!(lesson.judge(session.game()), Verdict::Open);
        let wants_hint = self.has_hint || matches!(command, Command::Hint);
        let hint = wants_hint.then(|| lesson.hint(session.game())).flatten();
        self.has_hint |= hint.is_some();
        // As in a game, a hint picks its piece up, and a tap on that piece leaves it in hand.
        let hinted = hint.and_then(Action::origin);
        match *command {
            Command::Roll(_) | Command::Touch(_) | Command::Pass | Command::Hint if !is_open => {}
            Command::Roll(_) => {
                _ = lesson.next_throw(session.game()).map(|it| session.enter_roll(it));
            }
            Command::Touch(square) if hinted != Some(square) => {
                // Forget a piece that could not be picked up, or the session would take this tap as
                // its target.
                if session.view(Language::English).selected.is_none() {
                    session.put_down();
                }
                session.touch(square);
            }
            Command::Touch(_) | Command::Hint => {
                session.put_down();
                hinted.into_iter().for_each(|it| session.touch(it));
            }
            Command::Pass => _ = session.play(Action::PASS),
            Command::PutDown => session.put_down(),
            _ => return false,
        }
        self.session = serde_json::to_string(&session).unwrap_or_default();
        true
    }

    /// The scene of its session, with the lesson's own task, words and arrows.
    pub(crate) fn scene(&self, language: Language) -> Option<Scene> {
        let lesson = self.lesson()?;
        let session = self.session(lesson);
        let (game, verdict) = (session.game(), lesson.judge(session.game()));
        let mut scene = Scene::new(&session, Background::default(), language);
        let task = match (&lesson.goal, &verdict) {
            (Goal::Game(_), _) => Some(Offer::Play),
            (Goal::Look(..), _) | (_, Verdict::Solved) => Some(Offer::GoFurther),
            (_, Verdict::Missed(_)) => Some(Offer::Again),
            (_, Verdict::Open) => None,
        };
        let say = words(lesson, game, &verdict);
        let hint = (self.has_hint && task.is_none()).then(|| lesson.hint(game)).flatten();
        let star = match lesson.goal {
            Goal::Star(star) if game.position().piece_at(star).is_none() => Some(star),
            _ => None,
        };
        let status = match lesson.goal {
            Goal::Look(..) => sentence(
                "Just look: this is real chess, with no dice.",
                "Só olhe: é xadrez de verdade, sem dados.",
            ),
            Goal::OneOf(_) => sentence(
                "Real chess: no dice, and no dots.",
                "Xadrez de verdade: sem os pontos verdes.",
            ),
            _ => Sentence::default(),
        };
        // The session's refusal is about the dice game, and might be false of real chess.
        if matches!(lesson.goal, Goal::OneOf(_)) && scene.refusal.is_some() {
            let how = sentence(
                "Tap one of your pieces, and then a square that chess allows.",
                "Toque em uma peça sua e depois em uma casa que o xadrez permite.",
            );
            scene.refusal = Some(pick(&how, language).into());
        }
        scene.task = task.unwrap_or(scene.task);
        (scene.status, scene.log) = (pick(&status, language).into(), Vec::new());
        scene.svg = picture(lesson, &session, hint, language).svg();
        (scene.marks.star, scene.marks.hinted) = (Vec::from_iter(star), squares_of(hint));
        scene.cues.extend(match verdict {
            Verdict::Missed(_) => Some(Cue::Missed),
            Verdict::Solved if !game.is_over() => Some(Cue::Solved),
            _ => None,
        });
        scene.lesson = Some(Teaching {
            id: &lesson.id,
            say: pick(&say, language).into(),
            figure: match lesson.goal {
                Goal::Piece(role) if !game.needs_roll() => role.of(Color::White).svg(),
                _ => String::new(),
            },
            is_solved: matches!(verdict, Verdict::Solved),
            has_dice: !lesson.throws.is_empty(),
        });
        Some(scene)
    }
}

/// What the lesson says now. Its own `say` is for the first choice, and the other moments have
/// standard sentences.
fn words(lesson: &Lesson, game: &Game, verdict: &Verdict) -> Sentence {
    let (english, portuguese) = match (verdict, &lesson.praise) {
        (Verdict::Missed(own), _) | (Verdict::Solved, Some(own)) => return own.clone(),
        (Verdict::Solved, None) if game.is_over() => ("You win!", "Você venceu!"),
        (Verdict::Solved, None) => ("Well done!", "Muito bem!"),
        _ if lesson.throws.is_empty() || game.history().len() == 1 => return lesson.say.clone(),
        _ if !game.needs_roll() => {
            ("Put your new piece on a green dot.", "Ponha a sua peça nova em um ponto verde.")
        }
        _ if game.position().promotion_due(Color::White) => (
            "Your pawn is at the top! Throw the dice to see which piece you get.",
            "O seu peão chegou! Jogue os dados para ver qual peça você ganha.",
        ),
        _ => ("Throw the dice to see how you move.", "Jogue os dados para ver como andar."),
    };
    sentence(english, portuguese)
}

fn picture(
    lesson: &Lesson,
    session: &Session,
    hint: Option<Action>,
    language: Language,
) -> Picture {
    let position = session.game().position();
    let (green, red) = match &lesson.goal {
        Goal::Look(allowed, forbidden) => (allowed.clone(), forbidden.clone()),
        Goal::Safe => (Vec::from_iter(hint), threats(position)),
        _ => (Vec::from_iter(hint), Vec::new()),
    };
    let is_choosing = session.game().history().len() == lesson.throws.len();
    let blue = if is_choosing { &lesson.arrows[..] } else { &[] };
    let arrows = [(blue, Ink::Blue), (&red, Ink::Red), (&green, Ink::Green)];
    let arrows = arrows.into_iter().flat_map(|(all, ink)| all.iter().map(move |&it| (it, ink)));
    let picture = session.picture_for(Color::White, language).board_only(true);
    // The dots would show the dice game's moves, some of which chess forbids.
    let picture =
        if matches!(lesson.goal, Goal::OneOf(_)) { picture.targets(false) } else { picture };
    arrows.fold(picture, |it, (action, ink)| it.action(action, ink))
}
