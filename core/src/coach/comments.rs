//! A review written into its game's comments, in place of any earlier review.

use super::Review;
use crate::game::{Comment, Game, NoteError};
use crate::text::{Language, Localize, sentence};

/// The tag that lists the fingerprints of a review's comments. A comment that a person has edited
/// no longer matches its fingerprint, so the next review keeps it.
const TAG: &str = "ReviewComments";

impl Review {
    /// The game with the review as comments: each moment at its step, and the answer at the end.
    /// They replace the comments of an earlier review, which the tag `ReviewComments` identifies.
    /// It fails only if the game has no room for more text.
    pub fn annotated(&self, language: Language) -> Result<Game, NoteError> {
        let (old, steps) = (&self.game, self.steps().len());
        let is_reviews = written_by_a_review(old);
        let moments = self.moments();
        let told = moments.iter().map(|it| (it.step.index + 1, it.describe(language).to_string()));
        // The last comment names the turn of the review, since the game may go on or be taken back.
        let (turn, answer) =
            (self.steps().last().map_or(1, |it| it.turn), self.conclusion(language).join(" "));
        let answer = sentence!(language,
            en: "Review made at turn {turn}: {answer}", pt: "Análise feita no lance {turn}: {answer}");
        let own: Vec<_> = told.chain([(steps, answer)]).collect();
        let is_again = |text: &str| own.iter().any(|it| it.1 == text);
        let kept = Vec::from_iter(
            old.comments().iter().filter(|it| !is_reviews(it) && !is_again(&it.text)),
        );
        let prints: Vec<_> = own.iter().map(|it| fingerprint(&it.1)).collect();
        let mut comments: Vec<_> =
            kept.iter().map(|it| (it.after, it.text.clone())).chain(own).collect();
        comments.sort_by_key(|it| it.0);
        let mut game = old.clone();
        game.replace_comments(comments)?;
        game.set_tag(TAG, &prints.join(" ")).map(|()| game)
    }
}

/// FNV-1a of the ASCII letters and digits, which survive new line breaks and another encoding.
fn fingerprint(text: &str) -> String {
    // "ã" may come back as "a" and a combining accent, and is left out either way.
    let is_accent = |it: char| ('\u{300}'..='\u{36f}').contains(&it);
    let with_next = text.chars().zip(text.chars().skip(1).chain([' ']));
    let plain = with_next.filter(|&(it, next)| it.is_ascii_alphanumeric() && !is_accent(next));
    let bytes = plain.map(|it| it.0 as u8);
    let hash = bytes
        .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    format!("{hash:08x}")
}

fn written_by_a_review(game: &Game) -> impl Fn(&Comment) -> bool {
    let prints: std::collections::HashSet<_> =
        game.tag(TAG).unwrap_or_default().split_whitespace().collect();
    let has_untagged =
        prints.is_empty() && game.comments().iter().any(|it| is_untagged_answer(&it.text));
    move |comment| match has_untagged {
        true => is_untagged_answer(&comment.text) || is_untagged_moment(comment, game),
        false => prints.contains(&*fingerprint(&comment.text)),
    }
}

/// Some saved records have a review but no `ReviewComments` tag. The last comment of such a review
/// has one of these phrases for each player.
fn is_untagged_answer(text: &str) -> bool {
    let judgements = [
        " out of 100).",
        ": no choice to make.",
        ": too few choices to judge.",
        " de 100).",
        ": nenhuma escolha para fazer.",
        ": poucas escolhas para avaliar.",
    ];
    judgements.iter().map(|it| text.matches(it).count()).sum::<usize>() == 2
}

/// The other comments of a review without the tag begin like "Turn 12: White throws" or "Lance 12
/// (uma casa na vertical): as pretas jogam".
fn is_untagged_moment(comment: &Comment, game: &Game) -> bool {
    let turn = comment.after.checked_sub(1).and_then(|step| game.turn_at(step));
    let Some(((head, rest), turn)) = comment.text.split_once(": ").zip(turn) else { return false };
    let head = head.split(" (").next().unwrap_or(head);
    let verb = ["White ", "Black ", "as brancas ", "as pretas "]
        .iter()
        .find_map(|it| rest.strip_prefix(it));
    let verbs = ["throws ", "plays the ", "puts the ", "tiram ", "jogam ", "põem "];
    [format!("Turn {turn}"), format!("Lance {turn}")].iter().any(|it| it == head)
        && verb.is_some_and(|rest| verbs.iter().any(|it| rest.starts_with(it)))
}
