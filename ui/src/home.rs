//! Who is playing, and every child's games. A command reaches only the playing child's.

use std::collections::BTreeMap;
use std::mem::take;

use serde::{Deserialize, Serialize};
use xadrez_sorte::Session;

use crate::family::{Child, Family};
use crate::lesson::Lesson;
use crate::shelf::Shelf;
use crate::{Host, read, write};

/// What a board remembers besides its session. The page stores it, so it only ever gains fields.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Home {
    /// It is stored apart, since the boards of a notebook share it.
    #[serde(skip)]
    pub(crate) family: Family,
    /// The id of the child whose session and shelf these are. It is `None` until the family has come.
    playing: Option<String>,
    #[serde(flatten)]
    pub(crate) shelf: Shelf,
    /// By id, the other children's shelves.
    pub(crate) away: BTreeMap<String, Shelf>,
}

impl Home {
    /// Puts a session's game among the earlier games, if it has begun. Returns whether it did.
    ///
    /// The host has another game to offer, which every child gets who has not begun her own.
    pub fn put_aside(&mut self, session: &Session) -> bool {
        self.away.values_mut().for_each(|it| it.left = it.begun());
        self.shelf.put_aside(session)
    }

    /// The playing child's place in the family.
    pub(crate) fn place(&self) -> usize {
        self.playing.as_ref().and_then(|it| self.family.find(it)).unwrap_or(self.family.learner)
    }

    pub(crate) fn child(&mut self) -> &mut Child {
        let place = self.place();
        &mut self.family.children[place]
    }

    /// Sees that every game has a child, once the family is known.
    pub(crate) fn settle<H: Host>(&mut self, host: &mut H, random: u64) -> Result<(), H::Error> {
        let learner = self.family.learner;
        if self.playing.is_none() {
            self.playing = Some(host.with(|it| self.claim(it)));
            let (games, lesson) = (take(&mut self.shelf.games), self.shelf.lesson.take());
            self.hand_out(games);
            // An open lesson is the learner's, whoever's game waits under it.
            if lesson.is_some() {
                self.choose(host, learner, random)?;
                self.shelf.lesson = lesson;
            }
        }
        // Another board may have removed a child.
        self.away.retain(|id, _| !self.family.removed.contains(id));
        if self.playing.as_ref().is_some_and(|it| self.family.removed.contains(it)) {
            self.seat(host, learner, random)?;
        }
        // Any other child who is missing was lost with the browser's storage, and her games stay.
        for id in self.playing.iter().chain(self.away.keys()) {
            if self.family.find(id).is_none() {
                self.family.children.push(Child { id: id.clone(), ..Child::default() });
            }
        }
        Ok(())
    }

    /// Gives each game of a shelf that the whole family shared to its child.
    pub(crate) fn hand_out(&mut self, games: Vec<String>) {
        for text in games {
            let mut session = read(&text);
            let owner = session.as_mut().map(|it| self.claim(it));
            let shelf = match owner.filter(|it| Some(it) != self.playing.as_ref()) {
                Some(id) => self.away.entry(id).or_default(),
                None => &mut self.shelf,
            };
            shelf.take_in(session.as_ref().map_or(text, write));
        }
    }

    /// The id of the child whose game this was: by its lesson's tag, or else by a player's name.
    fn claim(&self, session: &mut Session) -> String {
        let (game, own) = (session.game(), &self.family.children[self.place()]);
        let tagged = game.tag(Lesson::TAG).and_then(|it| Some(it.split_once(' ')?.1));
        let is_theirs = |it: &&Child| tagged.map_or(it.side(game).is_some(), |id| id == it.id);
        let owner = [own].into_iter().chain(&self.family.children).find(is_theirs);
        if owner.is_none() && tagged.is_some() {
            // A removed child's game must not earn another the star.
            session.edit(|game| game.remove_tag(Lesson::TAG));
        }
        owner.unwrap_or(own).id.clone()
    }

    /// Whether the only child has nothing yet, so that whoever comes can take that place.
    pub(crate) fn is_vacant(&self, session: &Session) -> bool {
        let [child] = &self.family.children[..] else { return false };
        (child.name.trim(), child.done.len(), child.puzzles) == ("", 0, 0)
            && !self.shelf.has_games(session)
    }

    /// The playing child's shelf, with what the host holds of hers.
    pub(crate) fn packed<H: Host>(&self, host: &mut H) -> Shelf {
        let (left, language) = (Some(host.with(|it| write(it))), Some(host.language()));
        Shelf { left, language, ..self.shelf.clone() }
    }

    /// Puts the playing child's things away, until [`Home::seat`] says who plays.
    pub(crate) fn leave<H: Host>(&mut self, host: &mut H) {
        let id = self.child().id.clone();
        self.away.insert(id, self.packed(host));
    }

    pub(crate) fn seat<H: Host>(
        &mut self,
        host: &mut H,
        place: usize,
        random: u64,
    ) -> Result<(), H::Error> {
        let id = self.family.children[place].id.clone();
        self.shelf = self.away.remove(&id).unwrap_or_default();
        (self.playing, self.family.learner) = (Some(id), place);
        self.shelf.language.take().into_iter().for_each(|it| host.set_language(it));
        let next = self.shelf.left.take().as_deref().and_then(read);
        let next = next.unwrap_or_else(|| host.first_game(random));
        host.replace(next)
    }

    pub(crate) fn choose<H: Host>(
        &mut self,
        host: &mut H,
        place: usize,
        random: u64,
    ) -> Result<(), H::Error> {
        if place == self.place() {
            return Ok(());
        }
        self.leave(host);
        self.seat(host, place, random)
    }

    /// Removes the playing child. If that was the last, a new one without a name plays.
    pub(crate) fn remove<H: Host>(&mut self, host: &mut H, random: u64) -> Result<(), H::Error> {
        let child = self.family.children.remove(self.place());
        self.family.removed.push(child.id);
        if self.family.children.is_empty() {
            self.family.add(Child::default(), random);
        }
        self.seat(host, 0, random)
    }

    /// The child's games take the new name too.
    pub(crate) fn rename<H: Host>(&mut self, host: &mut H, name: String) {
        let old = self.child().rename(name);
        let child = self.child().clone();
        host.with(|it| child.sign(it, &old));
        self.shelf.sign(&child, &old);
    }
}
