//! Every child's stars and games in one file, to carry to another device.

use serde::{Deserialize, Serialize};
use xadrez_sorte::Session;

use crate::chess::Chess;
use crate::family::{Child, Choices};
use crate::home::Home;
use crate::shelf::Shelf;
use crate::{Host, Sentence, read, sentence, write};

const MARK: &str = "\"xadrez_sorte_family\"";
const VERSION: u32 = 1;

/// Families keep it between releases.
#[derive(Deserialize, Serialize)]
pub(crate) struct FamilyFile {
    xadrez_sorte_family: u32,
    children: Vec<(Child, Shelf)>,
}

impl FamilyFile {
    pub(crate) fn write<H: Host>(host: &mut H, home: &Home) -> String {
        let own = home.packed(host);
        let with_shelf = |(place, child): (usize, &Child)| match place == home.place() {
            true => (child.clone(), own.clone()),
            false => (child.clone(), home.away.get(&child.id).cloned().unwrap_or_default()),
        };
        let children = home.family.children.iter().enumerate().map(with_shelf).collect();
        write(&FamilyFile { xadrez_sorte_family: VERSION, children })
    }

    /// `None` for any other kind of file.
    pub(crate) fn read(bytes: &[u8]) -> Option<Result<FamilyFile, Sentence>> {
        let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
        let file = text.contains(MARK).then(|| read::<FamilyFile>(&text))?;
        let file = file.filter(|it| it.xadrez_sorte_family == VERSION && !is_garbled);
        Some(file.filter(|it| !it.children.is_empty()).ok_or_else(|| {
            sentence(
                "this family's file is cut short, was changed, or comes from a later version.",
                "este arquivo de família está cortado, foi alterado ou vem de uma versão mais nova.",
            )
        }))
    }

    /// Adds its children to the family, and loses nothing: one who is there already gets the
    /// stars and games of both.
    pub(crate) fn open<H: Host>(
        self,
        host: &mut H,
        home: &mut Home,
        random: u64,
    ) -> Result<(), H::Error> {
        let place = home.place();
        if host.with(|it| home.is_vacant(it)) {
            home.family.children.clear();
        } else {
            home.leave(host);
        }
        let known = home.family.children.len();
        for (child, shelf) in self.children {
            let is_same = |it: &&mut Child| is_same([it, &child], home.away.get(&it.id), &shelf);
            if let Some(own) = home.family.children[..known].iter_mut().find(is_same) {
                let gained =
                    Vec::from_iter(child.done.into_iter().filter(|it| !own.done.contains(it)));
                own.done.extend(gained);
                if own.choices == Choices::default() {
                    own.choices = child.choices;
                }
                (own.puzzles, own.rung) =
                    (own.puzzles.max(child.puzzles), own.rung.max(child.rung));
                home.away.entry(own.id.clone()).or_default().merge(shelf);
            } else {
                let place = home.family.add(child, random);
                home.away.insert(home.family.children[place].id.clone(), shelf);
            }
        }
        home.seat(host, place, random)
    }
}

/// Each device has a first child without a name, who need not be the same child, even with the
/// same stars. Such a child is known by a game, and by her progress only if neither has a game.
fn is_same([own, other]: [&Child; 2], own_shelf: Option<&Shelf>, other_shelf: &Shelf) -> bool {
    if !own.name.is_empty() || !other.name.is_empty() {
        return own.is_called(&other.name);
    }
    let (ours, theirs) = (own_shelf.map(Shelf::courses).unwrap_or_default(), other_shelf.courses());
    if ours.is_empty() && theirs.is_empty() {
        return (&own.done, own.puzzles) == (&other.done, other.puzzles);
    }
    ours.iter().any(|one| theirs.iter().any(|it| it.starts_with(one) || one.starts_with(it)))
}

impl Shelf {
    /// Takes in all that the same child has played elsewhere, and keeps each game's later state. If
    /// she has no game here, or has played on there, she goes on as there.
    fn merge(&mut self, mut other: Shelf) {
        let is_behind = |game: &str, courses: &[String]| {
            let own = course(game);
            courses.iter().any(|it| it.len() > own.len() && it.starts_with(&own))
        };
        let theirs = other.courses();
        if self.courses().is_empty() || self.present().any(|it| is_behind(&it, &theirs)) {
            std::mem::swap(self, &mut other);
        }
        let (own, theirs) = (self.courses(), other.courses());
        self.games.retain(|it| !is_behind(it, &theirs));
        let games = other.present().chain(other.games.clone()).zip(&theirs);
        let is_new = |course: &str| !own.iter().any(|it| it.starts_with(course));
        self.games.extend(games.filter(|it| is_new(it.1)).map(|it| it.0));
        self.practised.extend(other.practised);
    }

    /// The begun games that were on the board when the child left it.
    fn present(&self) -> impl Iterator<Item = String> {
        let chess = self.chess.as_ref().filter(|it| !it.moves.is_empty()).map(write);
        chess.into_iter().chain(self.begun())
    }

    fn courses(&self) -> Vec<String> {
        self.present().chain(self.games.clone()).map(|it| course(&it)).collect()
    }
}

/// A stored game without its names. Any later state of it begins with this text.
fn course(text: &str) -> String {
    let Some(session) = read::<Session>(text) else {
        return read::<Chess>(text).map_or(text.into(), |it| it.course());
    };
    let game = session.game();
    let steps = String::from_iter(game.history().iter().map(|it| format!("{it};")));
    let end = game.outcome().map(|it| format!("{it:?}")).unwrap_or_default();
    format!("{:?};{};{steps}{end}", game.seed(), game.start())
}
