//! What the script draws after every message.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;
use xadrez_sorte::board::Role;
use xadrez_sorte::coach::Trial;
use xadrez_sorte::dice::Sum;
use xadrez_sorte::render::{Ink, Picture};
use xadrez_sorte::rules::{Phase, Step};
use xadrez_sorte::session::{Task, Viewer};
use xadrez_sorte::{Action, Color, Language, Localize, Session, Square, View, Wait};

use crate::cue::{Cue, cues, is_won};
use crate::heading::Heading;
use crate::lesson::{Lesson, threats};
use crate::start::Start;
use crate::{Sentence, pick, sentence};

const STEPS_IN_LOG: usize = 4;

/// Against the computer the person is "you". Two people share the table.
pub(crate) fn viewer(session: &Session) -> Viewer {
    session.only_person().map_or(Viewer::Table, Viewer::Side)
}

/// What the shelf knows that bears on a scene.
#[derive(Default)]
pub(crate) struct Background<'a> {
    pub(crate) has_other_games: bool,
    /// Whether this is the last opened game, as its file had it.
    pub(crate) is_as_opened: bool,
    /// The mistake at which that file stopped.
    pub(crate) mistake: Option<&'a Sentence>,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct Scene {
    revision: u64,
    language: Language,
    pub(crate) task: Offer,
    is_won: bool,
    is_over: bool,
    /// Whether the game has ended on the board.
    is_played_out: bool,
    trial: Option<Trial>,
    turn: usize,
    pub(crate) status: String,
    pub(crate) log: Vec<String>,
    pub(crate) refusal: Option<String>,
    advice: String,
    mistake: Option<Sentence>,
    pub(crate) svg: String,
    squares: BTreeMap<String, SquareFacts>,
    pub(crate) marks: Marks,
    pub(crate) cues: Vec<Cue>,
    forced: Option<Offer>,
    heading: Heading,
    trays: [[String; 2]; 2],
    bottom: Color,
    side: Option<Color>,
    danger: Option<Color>,
    dice: Option<[u8; 2]>,
    sum: Option<u8>,
    thrower: Color,
    is_spent: bool,
    table: [TableCell; 11],
    step: usize,
    steps: usize,
    can_undo: bool,
    can_redo: bool,
    real_dice: bool,
    rules: Vec<&'static str>,
    start: Start,
    has_shelf: bool,
    pub(crate) lesson: Option<Teaching>,
}

/// What the large button offers.
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Offer {
    Roll,
    Enter,
    Move,
    Aim,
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
struct SquareFacts {
    piece: Option<String>,
    is_yours: bool,
    danger: u8,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct Marks {
    selected: Vec<Square>,
    movable: Vec<Square>,
    target: Vec<Square>,
    pub(crate) star: Vec<Square>,
    pub(crate) hinted: Vec<Square>,
}

#[derive(Debug, Serialize, TS)]
struct TableCell {
    sum: u8,
    sign: String,
    title: String,
    is_thrown: bool,
}

/// What only a lesson's scene has.
#[derive(Debug, Serialize, TS)]
pub(crate) struct Teaching {
    pub(crate) id: &'static str,
    pub(crate) say: String,
    pub(crate) figure: String,
    pub(crate) is_solved: bool,
    pub(crate) has_dice: bool,
}

impl Scene {
    pub(crate) fn new(session: &Session, background: Background<'_>, language: Language) -> Scene {
        let (game, real_dice) = (session.game(), session.real_dice());
        let mut view = session.view_for(viewer(session), language);
        let mut picture = session.picture_for(view.viewer, language).board_only(true);
        if Lesson::of_game(game).is_some() && view.can_act && view.viewer == Color::White.into() {
            picture = help_learner(&mut view, picture, language);
        }
        let mistake = background.mistake.filter(|_| !view.is_looking_back).cloned();
        Scene {
            revision: view.revision,
            language,
            task: offer(&view, real_dice, mistake.is_some()),
            is_won: is_won(&view),
            is_over: game.is_over(),
            is_played_out: game.position().is_over(),
            trial: view.trial,
            turn: view.turn,
            log: log(session, &view, language),
            refusal: view.refusal.as_ref().map(|it| it.describe(language).to_string()),
            mistake,
            svg: picture.svg(),
            squares: Square::all().map(|it| (it.to_string(), facts(&view, it, language))).collect(),
            cues: cues(&view),
            forced: forced(&view, real_dice).filter(|_| !background.is_as_opened),
            heading: Heading::new(session, &view),
            trays: Color::ALL.map(|color| trays(&view, color)),
            bottom: view.bottom,
            side: view.side,
            danger: view.danger,
            dice: view.roll.and_then(|it| it.dice()),
            sum: view.roll.map(|it| it.sum().get()),
            thrower: thrower(session, &view),
            is_spent: view.side.is_none() || (view.position.needs_roll() && view.turn > 0),
            table: table(&view, language),
            step: view.step,
            steps: view.steps,
            can_undo: view.can_undo,
            can_redo: view.can_redo,
            real_dice,
            rules: view.position.rules().names().collect(),
            start: Start::of(game.start()),
            has_shelf: background.has_other_games,
            lesson: None,
            status: view.status,
            advice: view.advice,
            marks: Marks {
                selected: Vec::from_iter(view.selected),
                movable: view.movable,
                target: view.targets,
                star: Vec::new(),
                hinted: squares_of(view.hint),
            },
        }
    }
}

pub(crate) fn squares_of(action: Option<Action>) -> Vec<Square> {
    action.iter().flat_map(|it| [it.origin(), it.target()]).flatten().collect()
}

/// In a lesson's game, the status describes the throw without its code, such as V2, and a king in
/// danger is pointed out.
fn help_learner(view: &mut View, picture: Picture, language: Language) -> Picture {
    if let Phase::Move(way) = view.position.phase() {
        let yours = match view.must_pass {
            true => sentence("No piece can use this throw:", "Nenhuma peça anda com estes dados:"),
            false => sentence("Your move:", "É a sua vez:"),
        };
        view.status = format!("{} {}.", pick(&yours, language), way.describe(language));
    }
    let king = Some(Role::King.of(Color::White));
    let mut checks = threats(&view.position);
    checks.retain(|it| it.target().and_then(|to| view.position.piece_at(to)) == king);
    if !checks.is_empty() && view.advice.is_empty() {
        view.advice =
            pick(&sentence("Your king is in danger!", "O seu rei está em perigo!"), language)
                .into();
    }
    checks.into_iter().fold(picture, |it, check| it.action(check, Ink::Red))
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
    SquareFacts {
        piece: piece.map(|it| it.describe(language).to_string()),
        is_yours: moves && color == view.side,
        danger: danger.unwrap_or(0),
    }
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

/// What each sum gives on the throw that comes next, or on the one just made.
fn table(view: &View, language: Language) -> [TableCell; 11] {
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
        TableCell { sum: sum.get(), sign, title, is_thrown }
    };
    Sum::ALL.map(entry)
}
