//! A server for two seats and any number of spectators, with dice of its own.
//!
//! The first to connect plays White and the second Black. A player sends a line at a time: `roll`,
//! `hint`, `resign`, a square to click, or an action such as `e1e3` or `--`. Everyone gets their
//! own view as a line of JSON whenever it changes, and whoever sent a line gets it in any case.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Mutex;
use std::thread;
use std::time::Duration;

use xadrez_sorte::session::Viewer;
use xadrez_sorte::{Color, HouseRules, Language, Session, View};

const LONGEST_LINE: u64 = 256;
/// A client that reads nothing for so long is dropped, so that it cannot hold up the others.
const PATIENCE: Duration = Duration::from_secs(2);

struct Client {
    stream: TcpStream,
    viewer: Viewer,
    /// The last view that it was sent.
    shown: Option<View>,
}

struct Table {
    session: Session,
    clients: Vec<Client>,
}

impl Table {
    fn obey(&mut self, side: Color, line: &str) {
        self.session.supply_dice(&mut rand::rng());
        let mut seat = self.session.seat(side);
        // A refusal is in that side's view.
        match (line, line.parse()) {
            ("roll", _) => _ = seat.roll(),
            ("hint", _) => _ = seat.hint(),
            ("resign", _) => _ = seat.resign(),
            (_, Ok(square)) => seat.touch(square),
            _ => _ = seat.play_text(line),
        }
        self.show(Some(side));
    }

    fn show(&mut self, sender: Option<Color>) {
        self.clients.retain_mut(|client| {
            let view = self.session.view_for(client.viewer, Language::English);
            let is_owed = sender.map(Viewer::Side) == Some(client.viewer);
            if !is_owed && client.shown.as_ref() == Some(&view) {
                return true;
            }
            let line = serde_json::json!(client.shown.insert(view)).to_string() + "\n";
            client.stream.write_all(line.as_bytes()).is_ok()
        });
    }
}

fn serve(table: &Mutex<Table>, stream: TcpStream, viewer: Viewer) -> io::Result<()> {
    stream.set_write_timeout(Some(PATIENCE))?;
    stream.set_nodelay(true)?;
    let mut lines = BufReader::new(stream.try_clone()?);
    let lock = || table.lock().expect("no call of a session panics");
    lock().clients.push(Client { stream, viewer, shown: None });
    lock().show(None);
    let mut line = Vec::new();
    while let Some(side) = viewer.side()
        && lines.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? > 0
    {
        lock().obey(side, String::from_utf8_lossy(&line).trim());
        line.clear();
    }
    Ok(())
}

fn main() -> io::Result<()> {
    let listener = TcpListener::bind(std::env::args().nth(1).unwrap_or("127.0.0.1:0".into()))?;
    println!("{}", listener.local_addr()?);
    let mut session = Session::new(None, None, HouseRules::NONE, 0);
    session.set_host_dice(true);
    let table = &Mutex::new(Table { session, clients: Vec::new() });
    let viewers =
        Color::ALL.map(Viewer::Side).into_iter().chain(std::iter::repeat(Viewer::Spectator));
    thread::scope(|scope| {
        for (stream, viewer) in listener.incoming().flatten().zip(viewers) {
            scope.spawn(move || serve(table, stream, viewer));
        }
    });
    Ok(())
}
