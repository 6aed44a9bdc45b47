//! What the script draws after every message.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;
use xadrez_sorte::board::{Piece, Role};
use xadrez_sorte::coach::Trial;
use xadrez_sorte::render::{Ink, Picture};
use xadrez_sorte::rules::{Phase, Step};
use xadrez_sorte::session::{Task, Viewer};
use xadrez_sorte::{Action, Color, Language, Localize, Position, Session, Square, View, Wait};

use crate::cue::{Cue, cues, is_won};
use crate::heading::Heading;
use crate::lesson::{Lesson, threats};
use crate::start::Start;
use crate::{Sentence, speaking};

pub(crate) const STEPS_IN_LOG: usize = 4;

/// Against the computer the person is "you". Two people share the table.
pub(crate) fn viewer(session: &Session) -> Viewer {
    session.only_person().map_or(Viewer::Table, Viewer::Side)
}

/// What the shelf knows that bears on a scene.
#[derive(Default)]
pub(crate) struct Background<'a> {
    /// Whether this is the last opened game, as its file had it.
    pub(crate) is_as_opened: bool,
    /// The mistake at which that file stopped.
    pub(crate) mistake: Option<&'a Sentence>,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct Scene {
    pub(crate) revision: u64,
    pub(crate) language: Language,
    pub(crate) task: Offer,
    pub(crate) is_won: bool,
    pub(crate) is_over: bool,
    pub(crate) trial: Option<Trial>,
    pub(crate) turn: usize,
    pub(crate) status: String,
    pub(crate) log: Vec<String>,
    pub(crate) refusal: Option<String>,
    pub(crate) advice: String,
    pub(crate) mistake: Option<Sentence>,
    pub(crate) svg: String,
    /// A lesson's arrows and star in words, for whoever cannot see them.
    pub(crate) drawn: String,
    pub(crate) squares: BTreeMap<String, SquareFacts>,
    pub(crate) marks: Marks,
    pub(crate) cues: Vec<Cue>,
    pub(crate) forced: Option<Offer>,
    pub(crate) heading: Heading,
    pub(crate) trays: [[String; 2]; 2],
    pub(crate) bottom: Color,
    pub(crate) side: Option<Color>,
    pub(crate) danger: Option<Color>,
    pub(crate) dice: Option<[u8; 2]>,
    pub(crate) sum: Option<u8>,
    pub(crate) thrower: Color,
    pub(crate) is_spent: bool,
    /// The sum whose move is to be made now.
    pub(crate) to_use: Option<u8>,
    pub(crate) step: usize,
    pub(crate) steps: usize,
    pub(crate) can_undo: bool,
    pub(crate) can_redo: bool,
    pub(crate) real_dice: bool,
    pub(crate) rules: Vec<&'static str>,
    pub(crate) start: Start,
    pub(crate) lesson: Option<Teaching>,
}

/// What the large button offers.
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Offer {
    Roll,
    Enter,
    Move,
    /// In chess, where no piece is marked.
    Pick,
    Aim,
    /// What a chess pawn becomes.
    Choose,
    Place,
    Pass,
    Wait,
    Resume,
    Return,
    Over,
    GoFurther,
    Again,
    Play,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct SquareFacts {
    piece: Option<String>,
    is_yours: bool,
    danger: u8,
}

#[derive(Debug, Default, Serialize, TS)]
pub(crate) struct Marks {
    pub(crate) selected: Vec<Square>,
    pub(crate) movable: Vec<Square>,
    pub(crate) target: Vec<Square>,
    pub(crate) star: Vec<Square>,
    pub(crate) hinted: Vec<Square>,
    /// The red square that a refusal is about.
    pub(crate) obstacle: Vec<Square>,
}

/// What only a lesson's scene has.
#[derive(Debug, Serialize, TS)]
pub(crate) struct Teaching {
    pub(crate) id: String,
    pub(crate) say: String,
    pub(crate) figure: String,
    pub(crate) is_solved: bool,
    pub(crate) is_puzzle: bool,
    pub(crate) has_dice: bool,
}

impl Scene {
    pub(crate) fn new(session: &Session, background: Background<'_>, language: Language) -> Scene {
        let view = session.view_for(viewer(session), language);
        let is_learning =
            Lesson::of_game(session.game()).is_some() && view.viewer == Color::White.into();
        let checks = if is_learning && view.can_act { checks(&view.position) } else { Vec::new() };
        let picture = session.picture_for(view.viewer, language);
        let mut scene = Scene::of_view(session, view, background, language);
        if !checks.is_empty() && scene.advice.is_empty() {
            scene.advice =
                speaking!(language, "Your king is in danger!", "O seu rei está em perigo!");
        }
        scene.draw(picture, checks.into_iter().map(|it| (it, Ink::Red)).collect(), language);
        scene
    }

    /// With no picture yet, for a lesson or a game of chess to [draw](Scene::draw) its own.
    pub(crate) fn undrawn(session: &Session, language: Language) -> Scene {
        let view = session.view_for(viewer(session), language);
        Scene::of_view(session, view, Background::default(), language)
    }

    fn of_view(
        session: &Session,
        view: View,
        background: Background<'_>,
        language: Language,
    ) -> Scene {
        let (game, real_dice) = (session.game(), session.real_dice());
        let to_use = match view.position.phase() {
            Phase::Move(way) if view.outcome.is_none() => Some(way.sum().get()),
            _ => None,
        };
        let mistake = background.mistake.filter(|_| !view.is_looking_back).cloned();
        Scene {
            revision: view.revision,
            language,
            task: offer(&view, real_dice, mistake.is_some()),
            is_won: is_won(&view),
            is_over: game.is_over(),
            trial: view.trial,
            turn: view.turn,
            log: log(session, &view, language),
            refusal: view.refusal.as_ref().map(|it| it.describe(language).to_string()),
            mistake,
            svg: String::new(),
            drawn: String::new(),
            squares: Square::all().map(|it| (it.to_string(), facts(&view, it, language))).collect(),
            cues: cues(&view),
            forced: forced(&view, real_dice).filter(|_| !background.is_as_opened),
            heading: Heading::new(session, &view),
            trays: Color::ALL.map(|color| trays(&view, color)),
            bottom: view.bottom,
            side: view.side,
            danger: view.danger,
            dice: view.roll.and_then(|it| it.dice()),
            sum: view.roll.map(|it| it.sum().get()).or(to_use),
            thrower: thrower(session, &view),
            is_spent: view.side.is_none() || (view.position.needs_roll() && view.turn > 0),
            to_use,
            step: view.step,
            steps: view.steps,
            can_undo: view.can_undo,
            can_redo: view.can_redo,
            real_dice,
            rules: view.position.rules().names().collect(),
            start: Start::of(game.start()),
            lesson: None,
            status: view.status,
            advice: view.advice,
            marks: Marks {
                selected: Vec::from_iter(view.selected),
                movable: view.movable,
                target: view.targets,
                star: Vec::new(),
                hinted: squares_of(view.hint),
                obstacle: Vec::from_iter(view.refusal.and_then(|it| it.square())),
            },
        }
    }

    /// Shows this picture with these arrows, and puts them into words.
    pub(crate) fn draw(
        &mut self,
        picture: Picture,
        arrows: Vec<(Action, Ink)>,
        language: Language,
    ) {
        let tell = |&(action, ink): &(Action, Ink)| {
            let (from, to) = (action.origin()?, action.target()?);
            let arrow = match ink {
                Ink::Red => speaking!(language, "A red arrow", "Seta vermelha"),
                Ink::Green => speaking!(language, "A green arrow", "Seta verde"),
                _ => speaking!(language, "A blue arrow", "Seta azul"),
            };
            Some(speaking!(
                language,
                "{arrow} from {from} to {to}. ",
                "{arrow} de {from} para {to}. "
            ))
        };
        self.drawn = arrows.iter().filter_map(tell).collect();
        let picture = arrows.into_iter().fold(picture, |it, (action, ink)| it.action(action, ink));
        self.svg = picture.board_only(true).svg();
    }
}

impl SquareFacts {
    /// `mover` is the side whose pieces can be picked up now.
    pub(crate) fn new(
        piece: Option<Piece>,
        mover: Option<Color>,
        danger: u8,
        language: Language,
    ) -> SquareFacts {
        let is_yours = piece.is_some_and(|it| Some(it.color) == mover);
        SquareFacts { piece: piece.map(|it| it.describe(language).to_string()), is_yours, danger }
    }
}

pub(crate) fn squares_of(action: Option<Action>) -> Vec<Square> {
    action.iter().flat_map(|it| [it.origin(), it.target()]).flatten().collect()
}

/// Every capture of White's king that some throw would allow, which a lesson's game points out.
fn checks(position: &Position) -> Vec<Action> {
    let king = Some(Role::King.of(Color::White));
    let mut checks = threats(position);
    checks.retain(|it| it.target().and_then(|to| position.piece_at(to)) == king);
    checks
}

pub(crate) fn only_action(view: &View) -> Option<Action> {
    view.legal_actions.first().copied().filter(|_| view.legal_actions.len() == 1)
}

/// A person's next step if it holds no choice, which the script makes for them at a quick pace. It
/// is `None` after an undo, which the step would cancel, and for a promotion throw, which is too
/// much fun to miss. A scene also drops it for a file that has just been opened.
fn forced(view: &View, real_dice: bool) -> Option<Offer> {
    match (view.task, only_action(view)) {
        _ if !view.can_act || view.can_redo || view.trial.is_some() => None,
        (Task::RollOff | Task::Roll, _) if !real_dice => Some(Offer::Roll),
        (_, Some(Action::PASS)) => Some(Offer::Pass),
        (_, only) => only.map(|_| Offer::Move),
    }
}

fn offer(view: &View, real_dice: bool, has_mistake: bool) -> Offer {
    match view.waiting_for {
        Wait::Nothing if view.is_looking_back => Offer::Return,
        Wait::Nothing => Offer::Over,
        // The computer waits, or its move would take the file's mistake off the screen before it is read.
        Wait::Computer if has_mistake => Offer::Resume,
        Wait::Computer => Offer::Wait,
        Wait::RollOff | Wait::Roll if real_dice => Offer::Enter,
        Wait::RollOff | Wait::Roll => Offer::Roll,
        Wait::Action if view.must_pass => Offer::Pass,
        Wait::Action if view.movable.is_empty() => Offer::Place,
        Wait::Action if view.targets.is_empty() => Offer::Move,
        Wait::Action => Offer::Aim,
    }
}

/// The latest steps in words, the last first.
fn log(session: &Session, view: &View, language: Language) -> Vec<String> {
    let mut earlier = session.clone();
    let told = (0..=view.step).rev().take(STEPS_IN_LOG).map(|step| {
        earlier.look_at(step);
        earlier.view_for(view.viewer, language).narration
    });
    told.filter(|it| !it.is_empty()).collect()
}

fn facts(view: &View, square: Square, language: Language) -> SquareFacts {
    let piece = view.position.piece_at(square);
    let color = piece.map(|it| it.color);
    let moves = view.waiting_for == Wait::Action && matches!(view.position.phase(), Phase::Move(_));
    let danger = view.danger.filter(|_| view.outcome.is_none()).and_then(|side| {
        let risk = view.targets.iter().zip(&view.risks).find(|it| *it.0 == square).map(|it| *it.1);
        risk.or_else(|| (color == Some(side)).then(|| view.position.reach(!side, square)))
    });
    SquareFacts::new(piece, view.side.filter(|_| moves), danger.unwrap_or(0), language)
}

/// What a side has captured, and its reserve, as drawings.
fn trays(view: &View, color: Color) -> [String; 2] {
    let captured = view.captured[!color as usize].iter().map(|role| role.of(!color).svg());
    let reserve = view.position.reserve(color).iter().map(|role: Role| role.of(color).svg());
    [captured.collect(), reserve.collect()]
}

/// Whose dice lie on the table.
fn thrower(session: &Session, view: &View) -> Color {
    let game = session.game();
    let thrown = game.history()[..view.step].iter().rposition(|it| matches!(it, Step::Roll(_)));
    let in_roll_off = Color::ALL[usize::from(view.roll_off_throws.len() == 2)];
    thrown.and_then(|it| game.position_at(it)).map_or(in_roll_off, |it| it.turn())
}
