//! A review written into its game's comments, in place of any earlier review.

use std::collections::HashSet;

use super::Review;
use crate::game::{Game, NoteError};
use crate::text::{Language, Localize, sentence};

/// The tag that lists the fingerprints of a review's comments. A comment that a person has edited
/// no longer matches its fingerprint, so the next review keeps it.
const TAG: &str = "ReviewComments";

impl Review {
    /// The game with the review as comments: each moment at its step, and the answer at the end.
    /// They replace the comments of an earlier review, which the tag `ReviewComments` identifies.
    /// It fails only if the game has no room for more text.
    pub fn annotated(&self, language: Language) -> Result<Game, NoteError> {
        let moments = self.moments();
        let told = moments.iter().map(|it| (it.step.index + 1, it.describe(language).to_string()));
        // The last comment names the turn of the review, since the game may go on or be taken back.
        let (turn, answer) =
            (self.steps().last().map_or(1, |it| it.turn), self.conclusion(language).join(" "));
        let answer = sentence!(language,
            en: "Review made at turn {turn}: {answer}", pt: "Análise feita no lance {turn}: {answer}");
        let own: Vec<_> = told.chain([(self.steps().len(), answer)]).collect();
        let prints: Vec<_> = own.iter().map(|it| fingerprint(&it.1, |_| true)).collect();
        let mut comments = [peoples_comments(&self.game), own].concat();
        comments.sort_by_key(|it| it.0);
        let mut game = self.game.clone();
        game.replace_comments(comments)?;
        game.set_tag(TAG, &prints.join(" ")).map(|()| game)
    }
}

/// The comments that no review has marked as its own. A mark stands for one comment, so a person's
/// copy of a review's comment stays too.
fn peoples_comments(game: &Game) -> Vec<(usize, String)> {
    let mut marks = HashSet::<_>::from_iter(game.tag(TAG).unwrap_or_default().split_whitespace());
    let mut take_mark = |text: &str| {
        // A record of version 0.1 has marks that cover only the letters and digits.
        marks.remove(&*fingerprint(text, |_| true))
            || marks.remove(&*fingerprint(text, |it| it.is_ascii_alphanumeric()))
    };
    let kept = game.comments().iter().filter(|it| !take_mark(&it.text));
    kept.map(|it| (it.after, it.text.clone())).collect()
}

/// FNV-1a of the characters that `counts` accepts. It leaves out what an editor may change unasked:
/// blanks, and accented letters, since "ã" may come back as "a" and a combining accent.
fn fingerprint(text: &str, counts: fn(char) -> bool) -> String {
    let is_accent = |it: char| ('\u{300}'..='\u{36f}').contains(&it);
    let is_stable = |it: char| !(it.is_whitespace() || is_accent(it) || ('À'..='ÿ').contains(&it));
    let with_next = text.chars().zip(text.chars().skip(1).chain([' ']));
    let counted = with_next.filter(|&(it, next)| counts(it) && is_stable(it) && !is_accent(next));
    let hash = counted
        .fold(0x811c_9dc5_u32, |hash, (it, _)| (hash ^ u32::from(it)).wrapping_mul(0x0100_0193));
    format!("{hash:08x}")
}
