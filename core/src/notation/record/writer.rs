use std::fmt::Write;

use super::escape::{write_comment, write_tag_value};
use super::whole::{END, PROMISE, REASON};
use crate::game::{Game, NAME_TAGS};
use crate::notation::notes::VARIANT;
use crate::rules::{HouseRules, Position, Step};
use crate::text::Language;

impl Game {
    /// The game's record. It holds the throws and never the seed.
    ///
    /// Its last line shows that it is whole, so a reader refuses a copy that was cut short. Records
    /// can be written one after another to make a file of many games.
    pub fn to_record(&self) -> String {
        self.to_record_in(Language::English)
    }

    /// [`Game::to_record`] with a language's piece letters. Nothing else differs, and either is
    /// read without being told the language.
    pub fn to_record_in(&self, language: Language) -> String {
        let mut out = String::new();
        // Only the usual first line shows by itself that more must follow.
        if self.tag("Variant").is_none() {
            write_tag(&mut out, "Variant", VARIANT);
        }
        out.extend([PROMISE, "\n"]);
        self.write_tags(&mut out);
        if let Some(outcome) = self.outcome() {
            out.extend([REASON, " ", outcome.reason().code(), "\n"]);
        }
        out.push('\n');
        self.write_turns(&mut out, language);
        out + END + "\n"
    }

    fn write_tags(&self, out: &mut String) {
        let mut tag = |name: &str, value: &str| write_tag(out, name, value);
        let is_player = |tag: &(&str, &str)| NAME_TAGS.contains(&tag.0);
        let first = self.start().turn();
        self.tag("Variant").into_iter().for_each(|own| tag("Variant", own));
        self.tags().filter(is_player).for_each(|(name, value)| tag(name, value));
        tag("First", &first.to_string());
        if let Some(roll_off) = self.roll_off() {
            tag("RollOff", &roll_off.to_string());
        }
        tag("Result", &self.outcome().map_or("*".into(), |outcome| outcome.to_string()));
        if *self.start() != Position::start(first, HouseRules::NONE) {
            tag("FEN", &self.start().to_string());
        }
        let others = self.tags().filter(|it| !is_player(it) && it.0 != "Variant");
        others.for_each(|(name, value)| tag(name, value));
    }

    fn write_turns(&self, out: &mut String, language: Language) {
        let mut comments = self.comments().iter().peekable();
        let mut write_comments = |out: &mut String, after: usize| {
            while let Some(comment) = comments.next_if(|comment| comment.after == after) {
                out.push_str(if after == 0 { "{" } else { " {" });
                write_comment(out, &comment.text);
                out.push_str(if after == 0 { "}\n" } else { "}" });
            }
        };
        write_comments(out, 0);
        let (mut turns, mut side) = (0, None);
        for (index, (position, step)) in self.replay().enumerate() {
            if side.replace(position.turn()) != Some(position.turn()) {
                turns += 1;
                let _ = write!(out, "{}{turns}.", if turns > 1 { "\n" } else { "" });
            }
            let _ = match step {
                Step::Roll(roll) => write!(out, " {roll}"),
                Step::Action(action) => write!(out, " {}", position.spell_in(action, language)),
            };
            write_comments(out, index + 1);
        }
        if turns > 0 {
            out.push('\n');
        }
    }
}

fn write_tag(out: &mut String, name: &str, value: &str) {
    out.extend(["[", name, " \""]);
    write_tag_value(out, value);
    out.push_str("\"]\n");
}
