//! A server for two strangers and any number of spectators.
//!
//! Whoever connects takes a free seat, White's first, or else watches. A client sends a line at a
//! time: `roll`, `hint`, `resign`, a square to click, or an action such as `e1e3` or `--`. It gets
//! its own view as a line of JSON in answer, and whenever that view changes.
//!
//! Each such line also has the client's `key`. Once a player has sent a line, their seat is kept
//! for whoever sends `key` and that key. `FILE` keeps the game and the seats through a crash.
//!
//! The dice come from a secret. Each line has its SHA-256 as `commitment` and, once the game is
//! over, the `secret` itself and the `record`, so that a player can check every [`throw`].

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;
use std::{fs, process, thread};

use clap::Parser;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use xadrez_sorte::{Color, DiceError, HouseRules, Language, Roll, Session, Viewer};

/// A client that sends a longer line is dropped.
const LONGEST_LINE: u64 = 256;
/// A client that reads nothing for this long is dropped, since it would hold up the others.
const PATIENCE: Duration = Duration::from_secs(2);

/// Serves one game to two players and any spectators, and prints its address.
#[derive(Parser)]
struct Arguments {
    /// Where to listen; port 0 takes any free one
    #[arg(default_value = "127.0.0.1:0")]
    address: String,
    /// Keeps the game through a crash. It tells the dice, so keep it private
    file: Option<PathBuf>,
}

/// All that must outlive the process. The file that holds it is for the server's eyes only.
#[derive(Serialize, Deserialize)]
struct Kept {
    session: Session,
    secret: String,
    /// How many throws the secret has given.
    drawn: u64,
    /// By colour, the key of the seat, once it is taken for good.
    keys: [Option<String>; 2],
}

struct Client {
    stream: TcpStream,
    viewer: Viewer,
    key: String,
    /// The last line that the client was sent, or null if it must be sent one even if nothing changed.
    shown: Value,
}

struct Table {
    kept: Kept,
    file: Option<PathBuf>,
    clients: BTreeMap<usize, Client>,
}

fn random_text() -> String {
    hex::encode(rand::random::<[u8; 32]>())
}

/// Throw `number`, counting from 0 and with the roll-off. Its dice are the first two bytes below 252
/// of the SHA-256 of `secret:number`, each modulo 6, plus 1. The higher bytes would bias them.
fn throw(secret: &str, number: u64) -> Result<Roll, DiceError> {
    let bytes = Sha256::digest(format!("{secret}:{number}"));
    let mut dice = bytes.into_iter().filter(|&byte| byte < 252).map(|byte| byte % 6 + 1);
    Roll::new(dice.next().unwrap_or(0), dice.next().unwrap_or(0))
}

impl Kept {
    fn new() -> Kept {
        let mut session = Session::new(None, None, HouseRules::NONE, 0);
        session.set_host_dice(true);
        session.allow_undo(false);
        Kept { session, secret: random_text(), drawn: 0, keys: [None, None] }
    }

    fn read(file: &Path) -> io::Result<Kept> {
        match fs::read(file) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Kept::new()),
            bytes => serde_json::from_slice(&bytes?).map_err(|error| {
                io::Error::other(format!(
                    "it is damaged, or this server did not write it ({error})"
                ))
            }),
        }
    }

    /// Replaces the file in one step, so that a crash leaves the old one or the new.
    fn write(&self, file: &Path) -> io::Result<()> {
        let mut draft = tempfile::NamedTempFile::new_in(file.parent().unwrap_or(file))?;
        draft.write_all(&serde_json::to_vec(self)?)?;
        draft.as_file().sync_all()?;
        Ok(draft.persist(file).map(drop)?)
    }
}

impl Table {
    /// Gives a client a free seat, or else a place to watch from.
    fn seat(&mut self, id: usize, stream: TcpStream) {
        let is_free = |&side: &Color| {
            self.kept.keys[side as usize].is_none()
                && self.clients.values().all(|it| it.viewer != side.into())
        };
        let viewer = Color::ALL.into_iter().find(is_free).map_or(Viewer::Spectator, Viewer::Side);
        self.clients.insert(id, Client { stream, viewer, key: random_text(), shown: Value::Null });
        self.show();
    }

    fn obey(&mut self, id: usize, line: &str) {
        let Some(client) = self.clients.get_mut(&id) else { return };
        client.shown = Value::Null;
        let Kept { session, secret, drawn, keys } = &mut self.kept;
        if let Some(key) = line.strip_prefix("key").map(str::trim) {
            // A key that opens no seat leaves the client where it is.
            if let Some(side) = keys.iter().position(|it| it.as_deref() == Some(key)) {
                (client.viewer, client.key) = (Color::ALL[side].into(), key.into());
            }
            return self.show();
        }
        _ = session.supply_dice_from(|| throw(secret, *drawn).inspect(|_| *drawn += 1));
        let mut seat = session.seat(client.viewer);
        // The results can be ignored, because a refusal shows in that side's view.
        match (line, line.parse()) {
            ("roll", _) => _ = seat.roll(),
            ("hint", _) => _ = seat.hint(),
            ("undo", _) => _ = seat.undo(),
            ("resign", _) => _ = seat.resign(),
            (_, Ok(square)) => seat.touch(square),
            _ => _ = seat.play_text(line),
        }
        if let Some(side) = client.viewer.side() {
            keys[side as usize] = Some(client.key.clone());
            self.keep();
        }
        self.show();
    }

    /// Nobody is shown what a crash could take back, so a failure here ends the server.
    fn keep(&self) {
        if let Some(file) = &self.file {
            self.kept.write(file).unwrap_or_else(|error| fail(file.display(), error));
        }
    }

    fn show(&mut self) {
        let Kept { session, secret, .. } = &self.kept;
        for client in self.clients.values_mut() {
            let mut line = json!(session.view_for(client.viewer, Language::English));
            line["key"] = json!(client.key);
            line["commitment"] = json!(hex::encode(Sha256::digest(secret)));
            if session.game().is_over() {
                line["secret"] = json!(secret);
                line["record"] = json!(session.game().to_record());
            }
            if client.shown != line
                && client.stream.write_all(format!("{line}\n").as_bytes()).is_err()
            {
                _ = client.stream.shutdown(Shutdown::Both);
            }
            client.shown = line;
        }
    }
}

fn fail(about: impl Display, error: io::Error) -> ! {
    eprintln!("{about}: {error}");
    process::exit(1)
}

fn serve(table: &Mutex<Table>, id: usize, stream: TcpStream) -> io::Result<()> {
    stream.set_write_timeout(Some(PATIENCE))?;
    stream.set_nodelay(true)?;
    let lock = || table.lock().expect("no call of a session panics");
    lock().seat(id, stream.try_clone()?);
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
    let Arguments { address, file } = Arguments::parse();
    let listener = TcpListener::bind(&address).unwrap_or_else(|error| fail(address, error));
    let file = file.map(std::path::absolute).transpose()?;
    let read = |file: &Path| Kept::read(file).unwrap_or_else(|error| fail(file.display(), error));
    let table = Table {
        kept: file.as_deref().map_or_else(Kept::new, read),
        file,
        clients: BTreeMap::new(),
    };
    table.keep();
    println!("{}", listener.local_addr()?);
    let table = &Mutex::new(table);
    thread::scope(|scope| {
        for (id, stream) in listener.incoming().flatten().enumerate() {
            scope.spawn(move || serve(table, id, stream));
        }
    });
    Ok(())
}
