//! What the script draws after every message.

use serde_json::{Value, json};
use xadrez_sorte::board::Role;
use xadrez_sorte::dice::Sum;
use xadrez_sorte::game::Event;
use xadrez_sorte::render::{Ink, Picture};
use xadrez_sorte::rules::{Phase, Step};
use xadrez_sorte::session::{Promotion, Task, Viewer};
use xadrez_sorte::text::printable;
use xadrez_sorte::{Action, Color, Language, Localize, Player, Session, Square, View, Wait};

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

pub(crate) fn scene(session: &Session, background: Background<'_>, language: Language) -> Value {
    let mut view = session.view_for(viewer(session), language);
    let mut picture = session.picture_for(view.viewer, language).board_only(true);
    let lesson = Lesson::of_game(session.game());
    if lesson.is_some() && view.can_act && view.viewer == Color::White.into() {
        picture = help_learner(&mut view, picture, language);
    }
    let mistake = background.mistake.filter(|_| !view.is_looking_back);
    // The session's tags may have no room in the game.
    let record = session.save(false).unwrap_or_else(|_| session.game().clone()).to_record();
    json!({
        "revision": view.revision,
        "language": language,
        "task": task(&view, session.real_dice(), mistake.is_some()),
        "is_won": is_won(&view),
        "is_over": session.game().is_over(),
        "is_played_out": session.game().position().is_over(),
        "trial": view.trial,
        "turn": view.turn,
        "status": view.status,
        "log": log(session, &view, language),
        "refusal": view.refusal.as_ref().map(|it| it.describe(language).to_string()),
        "advice": view.advice,
        "mistake": mistake,
        "svg": picture.svg(),
        "squares": Value::from_iter(Square::all().map(|it| square(&view, it, language))),
        "marks": {
            "selected": Vec::from_iter(view.selected),
            "movable": view.movable,
            "target": view.targets,
            "star": [],
            "hinted": view.hint.map_or([None; 2], |it| [it.origin(), it.target()]),
        },
        "cues": cues(&view),
        "forced": forced(&view, session.real_dice()).filter(|_| !background.is_as_opened),
        "heading": heading(session, &view),
        "trays": Color::ALL.map(|color| trays(&view, color)),
        "bottom": view.bottom,
        "side": view.side,
        "danger": view.danger,
        "dice": view.roll.and_then(|it| it.dice()),
        "sum": view.roll.map(|it| it.sum().get()),
        "thrower": thrower(session, &view),
        "is_spent": view.side.is_none() || (view.position.needs_roll() && view.turn > 0),
        "table": table(&view, language),
        "step": view.step,
        "steps": view.steps,
        "can_undo": view.can_undo,
        "can_redo": view.can_redo,
        "real_dice": session.real_dice(),
        "rules": Vec::from_iter(view.position.rules().names()),
        "start": Start::of(session.game().start()),
        "game_lesson": lesson.map(|(lesson, child)| json!({"id": lesson.id, "child": child})),
        "is_under_way": view.steps > 0 && !session.game().is_over(),
        "has_shelf": background.has_other_games,
        "record": record,
    })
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

/// Someone has won, and not the computer against the only person.
fn is_won(view: &View) -> bool {
    view.outcome.and_then(|it| it.winner()).is_some_and(|it| view.viewer.side() != Some(!it))
}

/// What has just happened, for the script to give a motion and a sound.
fn cues(view: &View) -> Vec<Value> {
    let cue = |event: &Event| {
        Some(match *event {
            Event::Threw { .. } | Event::RolledOff { .. } => json!({"kind": "throw"}),
            Event::Moved { from, to, .. } => json!({"kind": "move", "from": from, "square": to}),
            Event::Captured { piece, square } => {
                json!({"kind": "capture", "piece": piece, "square": square})
            }
            Event::Placed { square, .. } => json!({"kind": "place", "square": square}),
            Event::TurnLost { .. } => json!({"kind": "pass"}),
            Event::GameOver(_) => json!({"kind": if is_won(view) { "win" } else { "loss" }}),
            _ => return None,
        })
    };
    let promotion = match view.to_place {
        Some(piece) => Some(json!({"kind": "promotion", "piece": piece})),
        None => (view.promotion == Some(Promotion::Due)).then(|| json!({"kind": "arrival"})),
    };
    let promotion = promotion.filter(|_| !view.events.is_empty());
    // A capture is heard after its move.
    let mut events = view.events.clone();
    events.sort_by_key(|it| !matches!(it, Event::Moved { .. }));
    events.iter().filter_map(cue).chain(promotion).collect()
}

pub(crate) fn only_action(view: &View) -> Option<Action> {
    view.legal_actions.first().copied().filter(|_| view.legal_actions.len() == 1)
}

/// A person's next step if it holds no choice, which the script makes for them at a quick pace. It
/// is `None` after an undo, which the step would cancel, and for a promotion throw, which is too
/// much fun to miss. `scene` also drops it for a file that has just been opened.
fn forced(view: &View, real_dice: bool) -> Option<&'static str> {
    match (view.task, only_action(view)) {
        _ if !view.can_act || view.can_redo || view.trial.is_some() => None,
        (Task::RollOff | Task::Roll, _) if !real_dice => Some("roll"),
        (_, Some(Action::PASS)) => Some("pass"),
        (_, only) => only.map(|_| "move"),
    }
}

/// Who plays, and when.
pub(crate) fn heading(session: &Session, view: &View) -> Value {
    let player = |color: Color| {
        let player = match session.player(color) {
            Player::Person => json!("person"),
            Player::Computer(level) => json!(level),
            Player::Bot => json!("bot"),
        };
        json!({"name": view.names[color as usize], "player": player})
    };
    let date = session.game().tag("Date").map(|it| String::from_iter(it.trim().chars().take(40)));
    json!({
        "white": player(Color::White),
        "black": player(Color::Black),
        "date": date.filter(|it| it.contains(char::is_alphanumeric)).map(|it| printable(&it).to_string()),
    })
}

/// What the large button offers.
fn task(view: &View, real_dice: bool, has_mistake: bool) -> &'static str {
    match view.waiting_for {
        Wait::Nothing if view.is_looking_back => "return",
        Wait::Nothing => "over",
        // The computer waits, or its move would take the file's mistake off the screen before it is read.
        Wait::Computer if has_mistake => "resume",
        Wait::Computer => "wait",
        Wait::RollOff | Wait::Roll if real_dice => "enter",
        Wait::RollOff | Wait::Roll => "roll",
        Wait::Action if view.must_pass => "pass",
        Wait::Action if view.movable.is_empty() => "place",
        Wait::Action if view.targets.is_empty() => "move",
        Wait::Action => "aim",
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

fn square(view: &View, square: Square, language: Language) -> (String, Value) {
    let piece = view.position.piece_at(square);
    let color = piece.map(|it| it.color);
    let moves = view.waiting_for == Wait::Action && matches!(view.position.phase(), Phase::Move(_));
    let danger = view.danger.filter(|_| view.outcome.is_none()).and_then(|side| {
        let risk = view.targets.iter().zip(&view.risks).find(|it| *it.0 == square).map(|it| *it.1);
        risk.or_else(|| (color == Some(side)).then(|| view.position.reach(!side, square)))
    });
    let facts = json!({
        "piece": piece.map(|it| it.describe(language).to_string()),
        "is_yours": moves && color == view.side,
        "danger": danger.unwrap_or(0),
    });
    (square.to_string(), facts)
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
