//! The lesson or puzzle that is on the board. It has a game of its own, so the real one waits untouched.

use serde::{Deserialize, Serialize};
use xadrez_sorte::render::Ink;
use xadrez_sorte::{Action, Color, Game, HouseRules, Language, Level, Session};

use crate::chess::Chess;
use crate::command::Command;
use crate::cue::Cue;
use crate::lesson::{Goal, Lesson, Verdict, threats};
use crate::scene::{Offer, Scene, Teaching, squares_of};
use crate::{Sentence, pick, read, sentence, speaking, write};

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub(crate) struct Attempt {
    id: String,
    puzzle: Option<Lesson>,
    /// The lesson's session or game of chess, as JSON text.
    session: String,
    has_hint: bool,
    pub(crate) has_missed: bool,
}

impl Attempt {
    pub(crate) fn new(id: String) -> Attempt {
        Attempt { id, ..Attempt::default() }
    }

    pub(crate) fn of_puzzle(puzzle: Lesson) -> Attempt {
        Attempt { puzzle: Some(puzzle), ..Attempt::default() }
    }

    pub(crate) fn lesson(&self) -> Option<Lesson> {
        self.puzzle.as_ref().or(Lesson::find(&self.id)).cloned()
    }

    /// The stored session, or a new one if none can be read or a later release has changed the
    /// lesson's position.
    fn session(&self, lesson: &Lesson) -> Session {
        let kept = read::<Session>(&self.session);
        kept.filter(|it| *it.game().start() == lesson.position).unwrap_or_else(|| {
            // The other side is the computer, so that the sentences call the learner "you". It is
            // never asked to play.
            let mut session = Session::new(None, None, HouseRules::NONE, 0);
            session.set_player(!lesson.position.turn(), Level::RANDOM);
            session.set_game(Game::from_position(lesson.position));
            session
        })
    }

    /// Likewise, for a lesson of chess.
    fn chess(&self, lesson: &Lesson) -> Option<Chess> {
        let fresh = Chess::new(Some(lesson.chess.clone()?), [None, Some(Level::RANDOM)]);
        Some(read::<Chess>(&self.session).filter(|it| it.start == fresh.start).unwrap_or(fresh))
    }

    fn verdict(&self, lesson: &Lesson) -> Verdict {
        match self.chess(lesson) {
            Some(chess) => lesson.judge_chess(&chess),
            None => lesson.judge(self.session(lesson).game()),
        }
    }

    /// The lesson's id, if it is solved or is only a picture.
    pub(crate) fn completed(&self) -> Option<String> {
        let lesson = self.lesson()?;
        matches!((&lesson.goal, self.verdict(&lesson)), (Goal::Look, _) | (_, Verdict::Solved))
            .then_some(lesson.id)
    }

    pub(crate) fn is_open_puzzle(&self) -> bool {
        self.puzzle.is_some() && self.completed().is_none()
    }

    /// Obeys a command that is about playing, and returns whether it was one.
    pub(crate) fn obey(&mut self, command: &Command) -> bool {
        let Some(lesson) = self.lesson().filter(|_| command.is_play()) else { return false };
        let verdict = self.verdict(&lesson);
        let is_open =
            !matches!(lesson.goal, Goal::Look | Goal::Game(_)) && matches!(verdict, Verdict::Open);
        match (command, self.chess(&lesson), &lesson.goal) {
            (Command::Again, ..) => {
                (self.session, self.has_hint, self.has_missed) = (String::new(), false, true);
                self.obey(&Command::Roll(None));
            }
            (Command::Hint, ..) if matches!(verdict, Verdict::Missed(_)) => {
                self.obey(&Command::Again);
                self.obey(command);
            }
            _ if !is_open => {}
            (Command::Hint, Some(mut chess), Goal::OneOf(answers)) => {
                chess.suggest(&answers[0]);
                self.session = write(&chess);
            }
            (Command::Touch(_) | Command::Promote(_) | Command::PutDown, Some(mut chess), _) => {
                chess.obey(command);
                self.session = write(&chess);
            }
            (_, Some(_), _) => {}
            (_, None, _) => self.play(&lesson, command),
        }
        true
    }

    fn play(&mut self, lesson: &Lesson, command: &Command) {
        let mut session = self.session(lesson);
        self.has_hint |= matches!(command, Command::Hint) && !session.game().needs_roll();
        // As in a game, a hint picks its piece up, and a tap on that piece leaves it in hand.
        let hinted = self.hint(lesson, session.game()).and_then(Action::origin);
        match *command {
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
            _ => {}
        }
        self.session = write(&session);
    }

    /// A puzzle gives none before the first try.
    fn hint(&self, lesson: &Lesson, game: &Game) -> Option<Action> {
        (self.has_hint && (self.puzzle.is_none() || self.has_missed)).then(|| lesson.hint(game))?
    }

    /// The scene of its game, with the lesson's own task, words and arrows.
    pub(crate) fn scene(&self, language: Language) -> Option<Scene> {
        let lesson = self.lesson()?;
        let (session, verdict) = (self.session(&lesson), self.verdict(&lesson));
        let (game, is_open) = (session.game(), matches!(verdict, Verdict::Open));
        let hint = is_open.then(|| self.hint(&lesson, game)).flatten();
        let is_choosing = is_open && game.history().len() == lesson.throws.len();
        let own = [(&lesson.arrows, Ink::Blue), (&lesson.forbidden, Ink::Red)];
        let own = own.into_iter().flat_map(|(all, ink)| all.iter().map(move |&it| (it, ink)));
        let mut arrows = Vec::from_iter(own.filter(|_| is_choosing));
        let mut scene = match self.chess(&lesson) {
            Some(chess) => chess.scene(arrows, language),
            None => {
                if matches!(lesson.goal, Goal::Safe) {
                    arrows.extend(threats(game.position()).into_iter().map(|it| (it, Ink::Red)));
                }
                arrows.extend(hint.map(|it| (it, Ink::Green)));
                let mut scene = Scene::undrawn(&session, language);
                let (own, other) =
                    (lesson.position.turn(), speaking!(language, "opponent", "adversário"));
                let picture = session.picture_for(own, language).name(!own, &other);
                // Before a piece is picked up, the dots would give a puzzle's answer away.
                let has_dots = self.puzzle.is_none() || !scene.marks.selected.is_empty();
                scene.draw(picture.caption("").targets(has_dots), arrows, language);
                scene.marks.hinted = squares_of(hint);
                scene
            }
        };
        scene.task = match (&lesson.goal, &verdict) {
            (Goal::Game(_), _) => Offer::Play,
            (Goal::Look, _) | (_, Verdict::Solved) => Offer::GoFurther,
            (_, Verdict::Missed(_)) => Offer::Again,
            _ if self.puzzle.is_some() && scene.marks.selected.is_empty() => Offer::Pick,
            (_, Verdict::Open) => scene.task,
        };
        scene.status = match lesson.chess {
            Some(_) => speaking!(language, "Real chess: no dice.", "Xadrez de verdade: sem dados."),
            None => String::new(),
        };
        if self.has_hint && self.puzzle.is_some() && !self.has_missed && is_open {
            scene.advice = try_first(language);
        }
        if let Goal::Star(star) = lesson.goal
            && game.position().piece_at(star).is_none()
        {
            scene.marks.star.push(star);
            scene.drawn +=
                &speaking!(language, "The star is on {star}.", "A estrela está em {star}.");
        }
        let is_won = scene.is_won;
        scene.cues.retain(|it| !matches!(it, Cue::Loss));
        scene.cues.extend(match verdict {
            Verdict::Missed(_) => Some(Cue::Missed),
            Verdict::Solved if !is_won => Some(Cue::Solved),
            _ => None,
        });
        scene.lesson = Some(Teaching {
            say: pick(&words(&lesson, game, &verdict), language).into(),
            figure: match lesson.goal {
                Goal::Piece(role) if !game.needs_roll() => role.of(Color::White).svg(),
                _ => String::new(),
            },
            is_solved: matches!(verdict, Verdict::Solved),
            is_puzzle: self.puzzle.is_some(),
            has_dice: !lesson.throws.is_empty() || (self.puzzle.is_some() && is_open),
            id: lesson.id,
        });
        Some(scene)
    }
}

pub(crate) fn try_first(language: Language) -> String {
    speaking!(language, "Try a move first.", "Primeiro tente uma jogada.")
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
