//! A review written into its game's comments, in place of any earlier review.

use std::collections::HashSet;

use super::Review;
use crate::game::{Game, NoteError};
use crate::notation::vocabulary::is_accent;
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
        marks.remove(&*fingerprint(text, |_| true))
            || is_plain(text) && marks.remove(&*fingerprint(text, |it| it.is_ascii_alphanumeric()))
    };
    let kept = game.comments().iter().filter(|it| !take_mark(&it.text));
    kept.map(|it| (it.after, it.text.clone())).collect()
}

/// Version 0.1 marked only the letters and digits, so its marks miss an added "!!" or ":-)".
fn is_plain(text: &str) -> bool {
    let text = text.replace("skill?", "skill").replace("habilidade?", "habilidade");
    let is_word = |word: &str| word == "–" || word.contains(char::is_alphanumeric);
    let is_added = |it: char| "!?".contains(it) || it > '\u{36f}' && it != '–';
    text.ends_with('.') && text.split_whitespace().all(is_word) && !text.contains(is_added)
}

/// FNV-1a of the characters that `counts` accepts. An editor may change blanks unasked, and turn
/// "ã" into "a" and a combining accent. So blanks are left out, and accented letters are all alike.
fn fingerprint(text: &str, counts: fn(char) -> bool) -> String {
    let is_accented = |it: char| ('À'..='ÿ').contains(&it) && it.is_alphabetic();
    let with_next = text.chars().zip(text.chars().skip(1).chain([' ']));
    let hash = with_next
        .map(|(it, next)| if is_accented(it) || is_accent(next) { 'ã' } else { it })
        .filter(|&it| counts(it) && !it.is_whitespace() && !is_accent(it))
        .fold(0x811c_9dc5_u32, |hash, it| (hash ^ u32::from(it)).wrapping_mul(0x0100_0193));
    format!("{hash:08x}")
}
