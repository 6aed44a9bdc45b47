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
    pub(crate) fn write<H: Host>(host: &mut H, home: &mut Home, random: u64) -> String {
        for child in home.family.children.iter_mut().filter(|it| it.passports.is_empty()) {
            child.passports.insert(format!("{random}-{}", child.id));
        }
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
        // Those who have been here go first, since one may give up a name that a new child has.
        let (returning, others): (Vec<_>, Vec<_>) =
            self.children.into_iter().partition(|it| holder(home, &it.0).is_some());
        let known = home.family.children.len();
        for (child, shelf) in returning.into_iter().chain(others) {
            // A child who got her name elsewhere may be one who has that name here.
            let holder = holder(home, &child);
            let named_holder = holder.filter(|&it| !home.family.children[it].name.is_empty());
            let same = named_holder.or(home.family.named(&child.name)).or(holder);
            if let Some(place) = same.filter(|&it| it < known) {
                join(home, place, child, shelf);
            } else {
                let place = home.family.add(child, random);
                home.away.insert(home.family.children[place].id.clone(), shelf);
            }
        }
        home.seat(host, place, random)
    }
}

/// The place of the child here who has one of this child's passports.
fn holder(home: &Home, child: &Child) -> Option<usize> {
    home.family.children.iter().position(|it| !it.passports.is_disjoint(&child.passports))
}

/// Gives the child at this place all that she has in the file, with her newer name if it is free.
fn join(home: &mut Home, place: usize, filed: Child, mut filed_shelf: Shelf) {
    let is_free = home.family.named(&filed.name).is_none();
    let child = &mut home.family.children[place];
    let shelf = home.away.entry(child.id.clone()).or_default();
    let old = child.clone();
    if is_free && (old.name.is_empty() || filed.renames > old.renames) {
        child.name = filed.name.clone();
        shelf.sign(child, &old);
    }
    if child.is_called(&filed.name) {
        child.renames = old.renames.max(filed.renames);
    } else {
        filed_shelf.sign(child, &filed);
    }
    shelf.merge(filed_shelf);
    child.done.extend(filed.done.into_iter().filter(|it| !old.done.contains(it)));
    child.passports.extend(filed.passports);
    (child.puzzles, child.rung) = (old.puzzles.max(filed.puzzles), old.rung.max(filed.rung));
    if old.choices == Choices::default() {
        child.choices = filed.choices;
    }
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
