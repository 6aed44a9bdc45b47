//! Two players and a spectator at the example server, who go by their views alone.

use std::io::{BufRead, BufReader, Write};
use std::net::{Shutdown, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use xadrez_sorte::session::{Dice, Task};
use xadrez_sorte::{Color, Ending, Outcome, View};

struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

struct Client(BufReader<TcpStream>);

impl Client {
    fn next(&mut self) -> View {
        let mut line = String::new();
        self.0.read_line(&mut line).unwrap();
        serde_json::from_str(&line).unwrap()
    }

    fn send(&mut self, line: impl ToString) -> View {
        self.0.get_mut().write_all((line.to_string() + "\n").as_bytes()).unwrap();
        self.next()
    }
}

/// White, Black and a spectator, with White's first view.
fn table() -> (Server, [Client; 3], View) {
    let program = std::env::current_exe().unwrap().parent().unwrap().join("../examples/server");
    let mut server = Server(Command::new(program).stdout(Stdio::piped()).spawn().unwrap());
    let address = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let mut views = Vec::new();
    let clients = [(); 3].map(|()| {
        let stream = TcpStream::connect(&address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        let mut client = Client(BufReader::new(stream));
        views.push(client.next());
        client
    });
    (server, clients, views.remove(0))
}

#[test]
fn two_seats_play_a_whole_game_by_clicks() {
    let (_server, mut clients, first) = table();
    assert_eq!((first.dice, first.can_act), (Dice::Host, true));
    let (mut view, mut clicks) = (first, 0_usize);
    let mut any = |squares: &[_]| {
        clicks += 1;
        squares[clicks.wrapping_mul(2_654_435_761) / 7 % squares.len()]
    };
    while let Some(side) = view.side {
        let (own, other) = (side as usize, !side as usize);
        let refusal = clients[other].send("roll").refusal.unwrap();
        assert_eq!(refusal.code(), "not-your-turn");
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
    }
    assert_eq!(view.outcome, view.position.outcome());
}

#[test]
fn a_side_resigns_in_the_others_turn() {
    let (_server, [mut white, mut black, _], _) = table();
    assert_eq!(black.send("resign").status, "White wins: you resigned.");
    assert_eq!(white.next().outcome, Some(Outcome::new(Color::White, Ending::Resigned)));
}

#[test]
fn a_spectator_only_watches_and_a_player_who_left_comes_back() {
    let (_server, [mut white, _black, mut spectator], first) = table();
    assert_eq!(spectator.send("resign").revision, first.revision);
    let (thrown, address) = (white.send("roll"), white.0.get_ref().peer_addr().unwrap());
    white.0.get_ref().shutdown(Shutdown::Write).unwrap();
    // The server closes its end only after it has freed the seat.
    assert_eq!(white.0.read_line(&mut String::new()).unwrap(), 0);
    assert_eq!(Client(BufReader::new(TcpStream::connect(address).unwrap())).next(), thrown);
}
