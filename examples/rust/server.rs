//! A server for two seats and any number of spectators, with dice of its own.
//!
//! Whoever connects takes a free seat, White's first, or else watches. A client sends a line at a
//! time: `roll`, `hint`, `resign`, a square to click, or an action such as `e1e3` or `--`. It gets
//! its own view as a line of JSON in answer, and whenever that view changes.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::Mutex;
use std::thread;
use std::time::Duration;

use xadrez_sorte::session::Viewer;
use xadrez_sorte::{Color, HouseRules, Language, Session, View};

/// A client that sends a longer line is dropped.
const LONGEST_LINE: u64 = 256;
/// A client that reads nothing for this long is dropped, since it would hold up the others.
const PATIENCE: Duration = Duration::from_secs(2);

struct Client {
    stream: TcpStream,
    viewer: Viewer,
    /// The last view that the client was sent, or `None` if it must be sent one even if nothing changed.
    shown: Option<View>,
}

struct Table {
    session: Session,
    clients: BTreeMap<usize, Client>,
}

impl Table {
    fn join(&mut self, id: usize, stream: TcpStream) {
        let is_free = |seat: &Viewer| self.clients.values().all(|it| it.viewer != *seat);
        let seat = Color::ALL.map(Viewer::Side).into_iter().find(is_free);
        let viewer = seat.unwrap_or(Viewer::Spectator);
        self.clients.insert(id, Client { stream, viewer, shown: None });
        self.show();
    }

    fn obey(&mut self, id: usize, line: &str) {
        let Some(client) = self.clients.get_mut(&id) else { return };
        self.session.supply_dice(&mut rand::rng());
        let mut seat = self.session.seat(client.viewer);
        // The results can be ignored, because a refusal shows in that side's view.
        match (line, line.parse()) {
            ("roll", _) => _ = seat.roll(),
            ("hint", _) => _ = seat.hint(),
            ("resign", _) => _ = seat.resign(),
            (_, Ok(square)) => seat.touch(square),
            _ => _ = seat.play_text(line),
        }
        client.shown = None;
        self.show();
    }

    fn show(&mut self) {
        for client in self.clients.values_mut() {
            let view = self.session.view_for(client.viewer, Language::English);
            if client.shown.as_ref() != Some(&view) {
                let line = serde_json::json!(client.shown.insert(view)).to_string() + "\n";
                if client.stream.write_all(line.as_bytes()).is_err() {
                    _ = client.stream.shutdown(Shutdown::Both);
                }
            }
        }
    }
}

fn serve(table: &Mutex<Table>, id: usize, stream: TcpStream) -> io::Result<()> {
    stream.set_write_timeout(Some(PATIENCE))?;
    stream.set_nodelay(true)?;
    let lock = || table.lock().expect("no call of a session panics");
    lock().join(id, stream.try_clone()?);
    let (mut lines, mut line) = (BufReader::new(stream), Vec::new());
    while lines.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).is_ok()
        && line.ends_with(b"\n")
    {
        lock().obey(id, String::from_utf8_lossy(&line).trim());
        line.clear();
    }
    lock().clients.remove(&id);
    Ok(())
}

fn main() -> io::Result<()> {
    let listener = TcpListener::bind(std::env::args().nth(1).unwrap_or("127.0.0.1:0".into()))?;
    println!("{}", listener.local_addr()?);
    let mut session = Session::new(None, None, HouseRules::NONE, 0);
    session.set_host_dice(true);
    let table = &Mutex::new(Table { session, clients: BTreeMap::new() });
    thread::scope(|scope| {
        for (id, stream) in listener.incoming().flatten().enumerate() {
            scope.spawn(move || serve(table, id, stream));
        }
    });
    Ok(())
}
