//! Two players and a spectator at the example server, who go by their views alone.

use std::io::{BufRead, BufReader, Write};
use std::net::{Shutdown, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::Value;
use sha2::{Digest, Sha256};
use xadrez_sorte::session::{Dice, Task};
use xadrez_sorte::{Color, Ending, Event, Game, Outcome, View, Viewer};

/// The process, which dropping kills as `kill -9` does, and its address.
struct Server(Child, String);

impl Server {
    fn start(file: Option<&Path>) -> Server {
        let mut child = command().args(file).stdout(Stdio::piped()).spawn().unwrap();
        let address = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Server(child, address)
    }

    fn connect(&self) -> Client {
        let stream = TcpStream::connect(&self.1).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        let mut client = Client(BufReader::new(stream), Value::Null);
        client.next();
        client
    }

    /// A client's new connection, on which it has shown its key.
    fn reconnect(&self, old: &Client) -> Client {
        let mut client = self.connect();
        client.send(format!("key {}", old.text("key")));
        client
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

fn command() -> Command {
    let program = std::env::current_exe().unwrap().parent().unwrap().join("../examples/server");
    let mut command = Command::new(program);
    command.arg("127.0.0.1:0");
    command
}

/// A connection, and the last line that it was sent.
struct Client(BufReader<TcpStream>, Value);

impl Client {
    fn view(&self) -> View {
        serde_json::from_value(self.1.clone()).unwrap()
    }

    fn text(&self, key: &str) -> &str {
        self.1[key].as_str().unwrap()
    }

    fn next(&mut self) -> View {
        let mut line = String::new();
        self.0.read_line(&mut line).unwrap();
        self.1 = line.parse().unwrap();
        let view = self.view();
        assert_eq!(self.1["secret"].is_null(), view.outcome.is_none());
        view
    }

    fn send(&mut self, line: impl ToString) -> View {
        self.0.get_mut().write_all((line.to_string() + "\n").as_bytes()).unwrap();
        self.next()
    }
}

/// White, Black and a spectator.
fn table(file: Option<&Path>) -> (Server, [Client; 3]) {
    let server = Server::start(file);
    let clients = [(); 3].map(|()| server.connect());
    (server, clients)
}

/// What a player does with the secret, as the manual tells it.
fn check_dice(commitment: &str, secret: &str, throws: &[[u8; 2]]) {
    assert_eq!(hex::encode(Sha256::digest(secret)), commitment);
    for (number, dice) in throws.iter().enumerate() {
        let mut bytes = Sha256::digest(format!("{secret}:{number}")).to_vec();
        bytes.retain(|&byte| byte < 252);
        assert_eq!([bytes[0] % 6 + 1, bytes[1] % 6 + 1], *dice, "throw {number}");
    }
}

#[test]
fn a_whole_game_by_clicks_outlives_crashes_and_its_dice_can_be_checked() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.json");
    let (mut server, mut clients) = table(Some(&file));
    let (mut view, mut clicks, mut throws) = (clients[0].view(), 0_usize, Vec::new());
    let commitment = clients[0].text("commitment").to_owned();
    assert_eq!((view.dice, view.can_act), (Dice::Host, true));
    let mut any = |squares: &[_]| {
        clicks += 1;
        squares[clicks.wrapping_mul(2_654_435_761) / 7 % squares.len()]
    };
    while let Some(side) = view.side {
        let (own, other) = (side as usize, !side as usize);
        let refusal = clients[other].send("roll").refusal.unwrap();
        assert_eq!(refusal.code(), "not-your-turn");
        assert_eq!(clients[other].send("undo").refusal.unwrap().code(), "undo-off");
        let client = &mut clients[own];
        let mut after = match view.task {
            Task::Pass => client.send("--"),
            Task::Place => client.send(any(&view.targets)),
            Task::Move => {
                let targets = client.send(any(&view.movable)).targets;
                client.send(any(&targets))
            }
            _ => {
                assert!(client.send("12").refusal.is_some());
                client.send("roll")
            }
        };
        // Each of the others is sent one view for the step, and so none for a piece picked up.
        let [opponent, spectator] = [other, 2].map(|it| clients[it].next());
        for seen in [&opponent, &spectator] {
            assert_eq!((seen.revision, &seen.events), (view.revision + 1, &after.events));
        }
        assert!(!spectator.can_act && spectator.movable.is_empty());
        if opponent.can_act {
            after = opponent;
        }
        view = after;
        if let [Event::Threw { roll, .. } | Event::RolledOff { roll, .. }] = view.events[..] {
            throws.push(roll.dice().unwrap());
        }
        if view.revision % 50 < 3 || view.side.is_none() {
            drop(server);
            server = Server::start(Some(&file));
            // The spectator and Black come back first, and take nobody's seat.
            for client in clients.iter_mut().rev() {
                let before = client.view();
                *client = server.reconnect(client);
                assert_eq!(client.view(), before);
            }
        }
    }
    assert!(view.outcome == view.position.outcome() && throws.len() > 4);
    check_dice(&commitment, clients[1].text("secret"), &throws);
    assert_eq!(Game::from_record(clients[2].text("record")).unwrap().position(), &view.position);
}

#[test]
fn a_side_resigns_in_the_others_turn() {
    let (_server, [mut white, mut black, _]) = table(None);
    assert_eq!(black.send("resign").status, "White wins: you resigned.");
    assert_eq!(white.next().outcome, Some(Outcome::new(Color::White, Ending::Resigned)));
}

#[test]
fn a_spectator_only_watches_and_a_seat_is_kept_for_its_key() {
    let (server, [mut white, _black, mut spectator]) = table(None);
    assert_eq!(spectator.send("resign").revision, 0);
    let thrown = white.send("roll");
    assert_eq!(white.send("key mistyped"), thrown);
    white.0.get_ref().shutdown(Shutdown::Write).unwrap();
    // The server closes its end only after it has let the client go.
    assert_eq!(white.0.read_line(&mut String::new()).unwrap(), 0);
    let mut stranger = server.connect();
    for key in ["", "0", spectator.text("key")] {
        assert_eq!(stranger.send(format!("key {key}")).viewer, Viewer::Spectator);
    }
    assert_eq!(server.reconnect(&white).view(), thrown);
}

#[test]
fn a_file_that_holds_something_else_is_left_alone() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "1. 5+6").unwrap();
    let output = command().arg(file.path()).output().unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    assert_eq!(std::fs::read_to_string(&file).unwrap(), "1. 5+6");
}
