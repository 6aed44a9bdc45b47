//! The children who play on a device, each with a name, stars and choices.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;
use xadrez_sorte::{Color, Game, Level, Player, Session};

/// Browsers keep this between releases, and earlier pages read it, so it only ever gains fields.
#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct Family {
    /// At least one.
    pub(crate) children: Vec<Child>,
    /// The place of the child who was chosen last, with whom a new board begins.
    pub(crate) learner: usize,
    /// The ids of those who were removed, for other boards that still have their games.
    pub(crate) removed: Vec<String>,
    /// A stored family that could not all be read. It is kept, so that no star is overwritten.
    pub(crate) damaged: Option<String>,
}

#[derive(Clone, Debug, Default, Deserialize, Serialize, TS)]
pub(crate) struct Child {
    pub(crate) id: String,
    /// It is empty until someone gives one.
    pub(crate) name: String,
    /// The ids of the finished lessons, the latest last.
    pub(crate) done: Vec<String>,
    #[serde(default)]
    pub(crate) choices: Choices,
    /// How many puzzles are solved.
    #[serde(default)]
    pub(crate) puzzles: u32,
    /// How many of the new ones were solved at the first try, which sets how hard the next is.
    #[serde(default)]
    pub(crate) rung: u32,
    /// What another device knows her by, under any name. She gets one in her first family's file,
    /// and keeps all of them when two children are joined.
    #[serde(default)]
    pub(crate) passports: BTreeSet<String>,
    /// The oldest first. Of her names on two devices, the one with more of these is the newer.
    #[serde(default)]
    pub(crate) former_names: Vec<String>,
}

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize, TS)]
#[serde(default)]
pub(crate) struct Choices {
    /// The last that the child chose for the computer.
    pub(crate) level: Option<Level>,
    pace: Pace,
    is_muted: bool,
    is_read_aloud: bool,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
enum Pace {
    #[default]
    Calm,
    Quick,
    Fastest,
}

impl Default for Family {
    fn default() -> Family {
        Family::read("")
    }
}

impl Family {
    pub(crate) fn read(text: &str) -> Family {
        let kept: Value = serde_json::from_str(text).unwrap_or_default();
        let listed = kept["children"].as_array();
        let child = |it: &Value| {
            // In version 1 the family had one set of choices.
            let choices = Choices::deserialize(it.get("choices").unwrap_or(&kept));
            Some(Child { choices: choices.unwrap_or_default(), ..Child::deserialize(it).ok()? })
        };
        let children = Vec::from_iter(listed.into_iter().flatten().filter_map(child));
        let is_whole = text.is_empty() || listed.is_some_and(|it| it.len() == children.len());
        let damaged = if is_whole { kept["damaged"].as_str() } else { Some(text) };
        let learner = usize::deserialize(&kept["learner"]).ok().filter(|&it| it < children.len());
        let removed = Vec::deserialize(&kept["removed"]).unwrap_or_default();
        let damaged = damaged.map(String::from);
        let mut family = Family { children, learner: learner.unwrap_or(0), removed, damaged };
        if family.children.is_empty() {
            family.add(Child::default(), 0);
        }
        family
    }

    pub(crate) fn find(&self, id: &str) -> Option<usize> {
        self.children.iter().position(|it| it.id == id)
    }

    pub(crate) fn named(&self, name: &str) -> Option<usize> {
        self.children.iter().position(|it| it.is_called(name))
    }

    /// Gives the child an id that no other has, and returns the child's place.
    pub(crate) fn add(&mut self, child: Child, random: u64) -> usize {
        let is_free = |id: &String| self.find(id).is_none() && !self.removed.contains(id);
        let id = (random..).map(|it| it.to_string()).find(is_free);
        self.children.push(Child { id: id.unwrap_or_default(), ..child });
        self.children.len() - 1
    }
}

impl Child {
    pub(crate) fn is_called(&self, name: &str) -> bool {
        is_same_name(&self.name, name)
    }

    /// Returns her as she was, for signing her games anew.
    pub(crate) fn rename(&mut self, name: String) -> Child {
        let old = self.clone();
        if !old.name.is_empty() && name != old.name {
            self.former_names.push(old.name.clone());
        }
        self.name = name;
        old
    }

    /// Whether both are one child, whom a file has carried. If she had no name then, and was given
    /// a different one on each device, those may be two children.
    pub(crate) fn is_copy_of(&self, other: &Child) -> bool {
        let names = |it: &Child| [&it.former_names[..], std::slice::from_ref(&it.name)].concat();
        let was_hers = |name: &String| names(self).iter().any(|it| is_same_name(it, name));
        !self.passports.is_disjoint(&other.passports)
            && (self.name.is_empty() || other.name.is_empty() || names(other).iter().any(was_hers))
    }

    /// The side that has this child's name.
    pub(crate) fn side(&self, game: &Game) -> Option<Color> {
        Color::ALL.into_iter().find(|&it| game.name(it).is_some_and(|it| self.is_called(it)))
    }

    /// The side that the child plays: the one with her name, or else the only person's.
    pub(crate) fn seat(&self, session: &Session) -> Option<Color> {
        self.side(session.game()).or(session.only_person())
    }

    /// The side that takes the child's name: the one with her old name, or else the person's that
    /// can only be hers. `people` has each person's name. She never takes her opponent's.
    pub(crate) fn side_to_sign(&self, old: &Child, people: [Option<&str>; 2]) -> Option<Color> {
        let name = |side: Color| people[side as usize];
        let is_others = |it: &str| !it.is_empty() && old.name.is_empty();
        let is_blank = |&it: &Color| name(it) == Some("") && name(!it).is_none_or(is_others);
        let side = Color::ALL.into_iter().find(|&it| name(it).is_some_and(|it| old.is_called(it)));
        let side = side.or(Color::ALL.into_iter().find(is_blank))?;
        let is_taken = name(!side).is_some_and(|it| self.is_called(it));
        (!is_taken && !self.name.trim().is_empty()).then_some(side)
    }

    pub(crate) fn sign(&self, session: &mut Session, old: &Child) {
        let name = |side| session.game().name(side).unwrap_or_default();
        let people = Color::ALL.map(|it| (session.player(it) == Player::Person).then(|| name(it)));
        if let Some(side) = self.side_to_sign(old, people) {
            _ = session.edit(|game| game.set_name(side, self.name.trim()));
        }
    }

    pub(crate) fn earn(&mut self, lesson: String) {
        self.done.retain(|it| *it != lesson);
        self.done.push(lesson);
    }
}

fn is_same_name(one: &str, other: &str) -> bool {
    !other.is_empty() && one.trim().to_lowercase() == other.trim().to_lowercase()
}
