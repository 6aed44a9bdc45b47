//! What words say of a game's result.

use super::prose::names;
use super::word::{Claim, Word, claim, is_filler, words};
use crate::board::Color;
use crate::game::{Game, NAME_TAGS};
use crate::notation::error::offset;
use crate::notation::vocabulary::sheet::{
    ARTICLES, BARE_REASONS, BECAUSE, DRAW, ENDINGS, FOR, FORFEITS, HEADINGS, LOSES, MISSED, NOT,
    REASONS, RESIGNS, SPOILS, VICTORY, WINS,
};
use crate::notation::vocabulary::{WHOSE, Words, is_among, is_same_word, look_up, strip_word};
use crate::rules::Ending;

/// Where words stand, which decides how plain they must be to tell a result.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place {
    /// Among the steps, only a score or a resignation tells a result: `(Ana resigns)`, but not `(Ana almost won)`.
    InBrackets,
    /// Above the turns, naming a winner tells one too: `Winner: Ana`, `Vitória das pretas`, but not `Vitória`.
    Above,
    /// On a line below the turns, any word for an ending tells one too: `a draw was agreed`.
    Below,
    /// After a score on the same line, any words tell one: `1x0 Bia`.
    AfterScore,
}

pub(super) fn tells_result(text: &str, place: Place) -> bool {
    let says = |list| verb(text, list).is_some();
    let is_victory_of = |rest: &str| rest.starts_with(':') || strip_word(rest, ARTICLES).is_some();
    match place {
        Place::AfterScore => true,
        // `Winner: ____` is a blank to fill in.
        _ if text.trim_end_matches(|c| is_filler(c) || c == '_').ends_with(':') => false,
        Place::InBrackets => score(text).is_some() || says(RESIGNS),
        Place::Above => {
            tells_result(text, Place::InBrackets)
                || says(WINS)
                || strip_word(text, VICTORY).is_some_and(is_victory_of)
        }
        Place::Below => {
            tells_result(text, Place::Above)
                || [VICTORY, LOSES, DRAW, ENDINGS].into_iter().any(says)
        }
    }
}

/// The ending that the words of a result name: `time`, `por tempo`, `W.O.`, `king captured`. These
/// name none: `this time`, `para o time A`, `Time: 25`, `not on time` and `resigned, out of time`.
pub(super) fn reason(text: &str) -> Option<Ending> {
    if verb(text, RESIGNS).is_some_and(|it| !is_among(it, "forfeits")) {
        return None;
    }
    if names(text).last().is_some_and(|it| is_among(it, MISSED) && affirms(text, it)) {
        return Some(Ending::Abandoned);
    }
    let rest = score(text).map_or(text, |(_, it)| &text[offset(text, it) + it.len()..]);
    let is_bare = |words| {
        let all = names(rest).skip_while(|it| is_among(it, BECAUSE));
        all.map(|it| is_among(it, words)).eq([true]) && !rest.contains(char::is_numeric)
    };
    let has = |phrases: &[Words]| phrases.iter().any(|it| affirms(text, it));
    let bare = BARE_REASONS.iter().find(|it| is_bare(it.0)).map(|it| it.1);
    bare.or_else(|| REASONS.iter().find(|it| has(it.0)).map(|it| it.1))
}

/// Whether a text has this phrase, with no `not` before it.
fn affirms(text: &str, phrase: &str) -> bool {
    let starts_phrase = |first: &str| {
        let mut rest = names(&text[offset(text, first)..]);
        phrase.split(' ').all(|known| rest.next().is_some_and(|it| is_same_word(it, known)))
    };
    names(text).find(|it| starts_phrase(it) || is_among(it, NOT)).is_some_and(starts_phrase)
}

/// The first score in a text, even in brackets.
pub(super) fn score(text: &str) -> Option<(Claim, &str)> {
    text.split(['(', ')']).flat_map(words).find_map(|(word, text)| match word {
        Word::Result(claim) if text.contains(char::is_numeric) => Some((claim, text)),
        _ => None,
    })
}

/// The first word of `text` that is in `list` and is about the game. The `wins` of `wins a tempo`
/// is not about the game.
fn verb(text: &str, list: Words) -> Option<&str> {
    names(text).filter(|it| is_among(it, list)).find(|it| {
        let rest = &text[offset(text, it) + it.len()..];
        let object = strip_word(rest, WHOSE).or(strip_word(rest, "o um uma")).unwrap_or(rest);
        strip_word(object, SPOILS).is_none()
    })
}

/// The side that words give the game to, if they name one.
pub(super) fn winner(text: &str, game: &Game) -> Option<Color> {
    let text = claim(text).map_or(text, |it| it.1).trim_start_matches(|c: char| !c.is_alphabetic());
    let players: [String; 2] =
        NAME_TAGS.map(|tag| game.tag(tag).unwrap_or("").chars().take(64).collect());
    let side = |word: &str| side_named(word, &players);
    let before = |word| names(&text[..offset(text, word)]);
    // The `A` of `Turma A` is no article.
    let is_article = |it: &&str| is_among(it, ARTICLES) && (*it != "A" || offset(text, it) == 0);
    let mut all = names(text).filter(|it| !is_article(it));
    let subject = |verb| before(verb).filter(|it| !is_article(it)).filter_map(side).last();
    let forfeits = || reason(text).and(verb(text, FORFEITS));
    let loses = verb(text, RESIGNS).or(verb(text, LOSES)).or_else(forfeits);
    match (score(text), loses, verb(text, WINS)) {
        // `Bia 1 x 0 Ana`
        (Some((Claim::Win(point), score)), ..) => {
            let first = before(score).filter(|it| !is_article(it)).find_map(side)?;
            Some(if point == Color::White { first } else { !first })
        }
        // `Ana lost on time`
        (_, Some(loses), None) => subject(loses).map(|it| !it),
        // `Bia beat Ana`
        (.., Some(wins)) if subject(wins).is_some() => subject(wins),
        // `Winner: Bia`, `for Black`, `Bia Lima`, but not `Bia played well`.
        _ => {
            let leads = |word| [WINS, VICTORY, FOR].iter().any(|it| is_among(word, it));
            let first = all.find(|it| !leads(it) || side(it).is_some()).and_then(side)?;
            all.all(|it| is_part_of(it, &players[first as usize])).then_some(first)
        }
    }
}

/// The one side that a word stands for: by its colour, or as any part of its player's name.
fn side_named(word: &str, players: &[String; 2]) -> Option<Color> {
    let colour = look_up(word, &HEADINGS).map(|it| it.0);
    let mut sides = Color::ALL.into_iter().filter(|&side| {
        colour == Some(NAME_TAGS[side as usize]) || is_part_of(word, &players[side as usize])
    });
    sides.next().filter(|_| sides.next().is_none())
}

fn is_part_of(word: &str, name: &str) -> bool {
    names(name).any(|it| is_same_word(it, word))
}
