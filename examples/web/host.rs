//! The session behind the web page, as one function from a request to a reply. The page keeps the
//! state, so that it can store it, share it between tabs, and drop a worker that is busy.

use std::cell::RefCell;

use serde::Deserialize;
use serde_json::{Value, json};
use xadrez_sorte::{
    Action, Color, Game, HouseRules, Ink, Language, Level, Localize, Picture, Position, Roll,
    Session, SessionError, Square, Viewer, sums_svg,
};

/// The pictures of the rules: a position and the action to point at.
const LESSONS: [(&str, &str); 4] = [
    ("pppppppp/8/8/8/8/8/8/PPPPPPPP w V2", "e1e3"),
    ("pp4pp/8/3p4/2P2p2/8/8/8/PP3PPP w H3", "c5f5"),
    ("pp1P2pp/8/8/8/8/8/8/PP3PPP w =R", "@d1"),
    ("p6p/5k2/8/3B4/8/8/8/P6P w D2", "d5f7"),
];

#[derive(Deserialize)]
struct Request {
    /// The `state` of the last reply, if there was one.
    state: Option<String>,
    language: Language,
    seed: u64,
    #[serde(flatten)]
    command: Command,
}

#[derive(Deserialize)]
#[serde(tag = "command", content = "value", rename_all = "snake_case")]
enum Command {
    Start { names: [String; 2], levels: [Option<Level>; 2], real_dice: bool, rules: u8 },
    Open(Vec<u8>),
    Roll(Option<(u8, u8)>),
    Touch(Square),
    Advance(u64),
    LookAt(usize),
    ShowMoment(usize, Option<Action>),
    ShowDanger(bool),
    RealDice(bool),
    Pass,
    PutDown,
    Hint,
    Undo,
    Redo,
    Resign(Option<Color>),
    Flip,
    Review,
    Rules,
    Hello,
}

type Failure = Box<dyn std::error::Error>;

fn reply(request: &[u8]) -> Result<Value, Failure> {
    let Request { state, language, seed, command } = serde_json::from_slice(request)?;
    let mut session = match state {
        Some(state) => serde_json::from_str(&state)?,
        None => Session::new(None, Some(Level::new(1)?), HouseRules::NONE, seed),
    };
    let more = obey(&mut session, command, language, seed)?;
    let scene: Value = serde_json::from_str(&session.scene(language))?;
    Ok(json!({"state": serde_json::to_string(&session)?, "scene": scene, "more": more}))
}

/// Returns what the scene lacks. A session's own refusals are in its scene.
fn obey(
    session: &mut Session,
    command: Command,
    language: Language,
    seed: u64,
) -> Result<Value, Failure> {
    let ignore = |_: Result<(), SessionError>| ();
    match command {
        Command::Start { names, levels: [white, black], real_dice, rules } => {
            let rules = HouseRules::from_bits(rules).ok_or("no such house rules")?;
            let mut game = Session::new(white, black, rules, seed).save(true)?;
            for (side, name) in Color::ALL.into_iter().zip(names).filter(|it| !it.1.is_empty()) {
                game.set_name(side, &name)?;
            }
            session.load(game)?;
            session.set_real_dice(real_dice);
        }
        Command::Open(bytes) => {
            let game = Game::from_record(bytes).map_err(|it| it.describe(language).to_string());
            let load = |game| session.load(game).map_err(|it| it.describe(language).to_string());
            if let Err(refusal) = game.and_then(load) {
                return Ok(json!({"refusal": refusal}));
            }
        }
        Command::Roll(Some((a, b))) => ignore(session.enter_roll(Roll::new(a, b)?)),
        Command::Roll(None) => ignore(session.roll()),
        Command::Touch(square) => session.touch(square),
        // Each open tab asks for the computer's step, and only one may get it.
        Command::Advance(revision) => {
            _ = revision == session.view(language).revision && session.advance()
        }
        Command::LookAt(steps) => session.look_at(steps),
        Command::ShowMoment(steps, action) => session.show_moment(steps, action),
        Command::ShowDanger(shown) => session.show_danger(shown),
        Command::RealDice(real) => session.set_real_dice(real),
        Command::Pass => ignore(session.play(Action::PASS)),
        Command::PutDown => session.put_down(),
        Command::Hint => ignore(session.hint()),
        Command::Undo => ignore(session.undo()),
        Command::Redo => ignore(session.redo()),
        Command::Resign(side) => {
            ignore(session.seat(side.map_or(Viewer::Table, Viewer::Side)).resign())
        }
        Command::Flip => session.flip(),
        Command::Review => {
            return Ok(
                json!({"review": serde_json::from_str::<Value>(&session.review().scene())?}),
            );
        }
        Command::Rules => return Ok(json!({"lessons": lessons(language)?})),
        Command::Hello => {}
    }
    Ok(Value::Null)
}

fn lessons(language: Language) -> Result<Vec<String>, Failure> {
    let draw = |(position, action): (&str, &str)| {
        let picture = Picture::new(&position.parse::<Position>()?).language(language);
        Ok(picture.board_only(true).targets(false).action(action.parse()?, Ink::Green).svg())
    };
    LESSONS.into_iter().map(draw).chain([Ok(sums_svg(language))]).collect()
}

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Where a request of this length is to be written, and then where the reply is to be read.
#[unsafe(no_mangle)]
pub extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the request with its reply, and returns the length of that.
#[unsafe(no_mangle)]
pub extern "C" fn answer() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        let reply = reply(buffer).unwrap_or_else(|error| json!({"error": error.to_string()}));
        *buffer = reply.to_string().into_bytes();
        buffer.len()
    })
}
