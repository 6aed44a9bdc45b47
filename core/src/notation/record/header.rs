//! A table's header row, and the role that each heading gives its column.

use super::cells::{cells, trimmed};
use super::prose::names;
use super::start::names_rules;
use super::word::{Word, words};
use crate::game::NAME_TAGS;
use crate::notation::vocabulary::sheet::{
    BOARD_COLUMNS, DICE_COLUMNS, GAME_COLUMNS, HEADINGS, LABEL_WORDS, NOTE_COLUMNS, NUMBER_COLUMNS,
    OTHER_COLUMNS, PIECE_COLUMNS, PLAY_COLUMNS, REASON_COLUMNS, SIDE_COLUMNS, SQUARE_COLUMNS,
};
use crate::notation::vocabulary::{Words, is_among, look_up};

/// Later columns get no role of their own and are read as play, as when a whole game is on one line.
pub(super) const MAX_COLUMNS: usize = 256;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Role {
    Tag(&'static str),
    Number,
    Dice,
    Moves,
    Side,
    Piece,
    /// Notes or times, which are kept as comments.
    Notes,
    /// No heading tells. If it holds words they are kept too, but one may be a smudged step.
    #[default]
    Unknown,
}

/// The words of headings, besides the labels of tags. If a heading has words of several lists, as
/// `Move number` does, the earliest list decides.
const ROLES: [(Words, Role); 12] = [
    (NOTE_COLUMNS, Role::Notes),
    (GAME_COLUMNS, Role::Tag("Game")),
    (BOARD_COLUMNS, Role::Tag("Board")),
    (DICE_COLUMNS, Role::Dice),
    (NUMBER_COLUMNS, Role::Number),
    (PLAY_COLUMNS, Role::Moves),
    (REASON_COLUMNS, Role::Tag("Termination")),
    (SIDE_COLUMNS, Role::Side),
    (PIECE_COLUMNS, Role::Piece),
    (SQUARE_COLUMNS, Role::Unknown),
    (LABEL_WORDS, Role::Unknown),
    (OTHER_COLUMNS, Role::Unknown),
];

fn is_known(heading: &str) -> bool {
    names(heading).all(|name| label(name).is_some() || ROLES.iter().any(|it| is_among(name, it.0)))
}

fn label(heading: &str) -> Option<&'static str> {
    names(heading).find_map(|it| look_up(it, &HEADINGS)).map(|it| it.0)
}

fn role(heading: &str) -> Role {
    let found = ROLES.iter().find(|it| names(heading).any(|name| is_among(name, it.0)));
    match (found.map_or(Role::Unknown, |it| it.1), label(heading)) {
        _ if names_rules(heading) => Role::Tag("Rules"),
        (role @ (Role::Notes | Role::Dice | Role::Number), _) => role,
        (Role::Moves, Some("White" | "Black") | None) => Role::Moves,
        (Role::Unknown, None) if is_among(heading, SQUARE_COLUMNS) => Role::Moves,
        (_, Some(tag @ ("Rules" | "Result"))) => Role::Tag(tag),
        // `White's class`, `Captured piece`
        _ if !is_known(heading) => Role::Unknown,
        (role, tag) => tag.map_or(role, Role::Tag),
    }
}

/// The headings of a header row, each with the role that it gives there.
pub(super) fn roles(header: &str, separator: char) -> Vec<(&str, Role)> {
    let headings = cells(header, separator).take(MAX_COLUMNS).map(trimmed);
    let all: Vec<_> = headings.map(|it| (it, role(it))).collect();
    let count = |role| all.iter().filter(|it| it.1 == role).count();
    let lists_games = count(Role::Tag("White")) * count(Role::Moves) > 0 && count(Role::Dice) == 0;
    let is_form = count(Role::Moves) == 1 && count(Role::Dice) + count(Role::Number) == 0;
    let settle = |at: usize| match (all[at].1, label(all[at].0), all.get(at + 1).map(|it| it.1)) {
        // A form asks in its own words: `Child with the white pieces`.
        (Role::Unknown, Some(tag @ ("White" | "Black" | "Start")), _)
            if is_form && count(Role::Tag(tag)) == 0 =>
        {
            Role::Tag(tag)
        }
        (Role::Side, ..) if is_form && all[at].0.ends_with('1') => Role::Tag("Player1"),
        (Role::Side, ..) if is_form && all[at].0.ends_with('2') => Role::Tag("Player2"),
        // In `Nº;Brancas;Pretas` they hold the turns.
        (Role::Tag("White" | "Black"), ..) if count(Role::Moves) == 0 => Role::Unknown,
        // Elsewhere `Rodada` numbers the turns, and `Placar` counts points.
        (Role::Number, Some("Round"), _) if lists_games || count(Role::Number) > 1 => {
            Role::Tag("Round")
        }
        (Role::Notes, Some("Result"), _) if lists_games => Role::Tag("Result"),
        // In `Dados;Resultado;Jogada` it is the sum.
        (Role::Tag("Result"), _, Some(Role::Moves)) if !lists_games => Role::Dice,
        (role, ..) => role,
    };
    (0..all.len()).map(|at| (all[at].0, settle(at))).collect()
}

/// Whether a row names its columns: at least two of its cells are known headings, as in
/// `Nº;Dados;Jogada;Hora`. Other cells are allowed only if the known ones name play, so
/// `White;Class A;Black;Class B` is no header. `Game 1;Round 2` is a title, and `D1;a2 to b1;good` a turn.
pub(super) fn is_header(row: &str, separator: char) -> bool {
    let is_heading = |cell: &&str| {
        cell.split(|c: char| !c.is_ascii_digit()).all(|it| matches!(it, "" | "1" | "2"))
            && cell.contains(|c: char| c.is_alphabetic() || c == '#')
            && is_known(cell)
    };
    let filled = cells(row, separator).map(trimmed).filter(|it| !it.is_empty());
    let known = filled.clone().filter(is_heading);
    let is_action = |cell: &str| matches!(words(cell).next(), Some((Word::Action(_), _)));
    let is_word = |cell: &str| names(cell).any(|name| name.len() > 2) && !is_action(cell);
    let has = |kind| known.clone().any(|it| role(it) == kind);
    let names_play = || {
        has(Role::Dice)
            || has(Role::Moves)
            || (has(Role::Number) && (has(Role::Notes) || has(Role::Tag("Result"))))
    };
    let is_of_turns = |cell| {
        is_heading(&cell) && !matches!(role(cell), Role::Tag(it) if !NAME_TAGS.contains(&it))
    };
    // `Dice;Move;Notes:` is a header, but `White: A;Black: B` and `White:;Black:` are headings.
    let is_value = |cell: &str| {
        cell.trim_end_matches(':').contains([':', '{', '['])
            || cell.starts_with(char::is_numeric) && !is_heading(&cell)
    };
    row.contains(separator)
        && known.clone().nth(1).is_some()
        && (known.clone().any(is_word)
            || (filled.clone().any(is_word) && !filled.clone().any(is_action)))
        && !filled.clone().any(is_value)
        && (names_play() || !row.contains(':') && filled.clone().all(is_of_turns))
}
