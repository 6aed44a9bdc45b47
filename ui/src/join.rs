//! Making one child of two, with the stars and games of both. It cannot be undone, so in doubt
//! they stay two.

use xadrez_sorte::Session;

use crate::chess::Chess;
use crate::family::{Child, Choices};
use crate::home::Home;
use crate::shelf::Shelf;
use crate::{Host, read, write};

impl Home {
    /// Adds the children of a file, or joins each to herself here. Every shelf must be put away.
    pub(crate) fn take_in(&mut self, filed: Vec<(Child, Shelf)>, random: u64) {
        let find_copy = |child: &Child| {
            let is_copy = |&it: &usize| self.family.children[it].is_copy_of(child);
            let namesake = self.family.named(&child.name).filter(is_copy);
            namesake.or((0..self.family.children.len()).find(is_copy))
        };
        let mut filed = Vec::from_iter(filed.into_iter().map(|it| (find_copy(&it.0), it)));
        // Those who have been here go first, since one may give up a name that a new child has.
        filed.sort_by_key(|it| it.0.is_none());
        // A name never joins two children whom the file tells apart.
        let mut claimed = Vec::from_iter(filed.iter().filter_map(|it| it.0));
        for (copy, (child, shelf)) in filed {
            // A copy without a name may just have become another child of the file.
            let copy = copy.filter(|&it| self.family.children[it].is_copy_of(&child));
            let named_copy = copy.filter(|&it| !self.family.children[it].name.is_empty());
            let namesake = self.family.named(&child.name).filter(|it| !claimed.contains(it));
            claimed.push(match named_copy.or(namesake).or(copy) {
                Some(place) => self.join(place, child, shelf),
                None => self.add_apart(child, shelf, random),
            });
        }
    }

    /// The playing child turns out to be the one of this name, who plays from now on.
    pub(crate) fn join_to<H: Host>(
        &mut self,
        host: &mut H,
        name: &str,
        random: u64,
    ) -> Result<(), H::Error> {
        let own = self.place();
        let Some(other) = self.family.named(name).filter(|&it| it != own) else { return Ok(()) };
        let (shelf, mut child) = (self.packed(host), self.family.children.remove(own));
        let place = other - usize::from(other > own);
        // She keeps the name that was typed, and other devices may still have her other names.
        let former = &mut self.family.children[place].former_names;
        former.extend(child.former_names.drain(..).chain([child.name.clone()]));
        self.join(place, child, shelf);
        self.seat(host, place, random)
    }

    /// Returns her place. A name that is taken gets a number.
    fn add_apart(&mut self, mut child: Child, mut shelf: Shelf, random: u64) -> usize {
        if self.family.named(&child.name).is_some() {
            let mut numbered = (2..).map(|it| format!("{} {it}", child.name));
            let free = numbered.find(|it| self.family.named(it).is_none()).unwrap_or_default();
            let old = child.rename(free);
            shelf.sign(&child, &old);
        }
        let place = self.family.add(child, random);
        self.away.insert(self.family.children[place].id.clone(), shelf);
        place
    }

    /// Gives the child at this place all that the other has, with the newer name if it is free.
    /// Returns that place.
    fn join(&mut self, place: usize, other: Child, mut other_shelf: Shelf) -> usize {
        let is_free = self.family.named(&other.name).is_none_or(|it| it == place);
        let child = &mut self.family.children[place];
        let shelf = self.away.entry(child.id.clone()).or_default();
        let old = child.clone();
        if is_free && (old.name.is_empty() || other.former_names.len() > old.former_names.len()) {
            (child.name, child.former_names) = (other.name, other.former_names);
            shelf.sign(child, &old);
        } else if !child.is_called(&other.name) {
            other_shelf.sign(child, &other);
        }
        shelf.merge(other_shelf);
        child.done.extend(other.done.into_iter().filter(|it| !old.done.contains(it)));
        child.passports.extend(other.passports);
        (child.puzzles, child.rung) = (old.puzzles.max(other.puzzles), old.rung.max(other.rung));
        if old.choices == Choices::default() {
            child.choices = other.choices;
        }
        place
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
