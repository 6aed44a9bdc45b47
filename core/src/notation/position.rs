//! Reading position text: FEN with a reserve in brackets, then the side, the phase and the house rules.
//! The name of a start can stand for the FEN and the reserve.

use core::str::FromStr;

use super::error::Fault;
use super::vocabulary::is_same_word;
use super::{Cause, NotationError, is_blank, is_dash, values};
use crate::board::{Board, Color, Role, Square, Tray};
use crate::rules::{HouseRules, LADDER, Phase, Position, ReserveCounts, STARTS, Setup};

impl Position {
    /// The most bytes that a position text can have.
    pub const MAX_TEXT_BYTES: usize = 1024;
}

impl FromStr for Position {
    type Err = NotationError;

    fn from_str(source: &str) -> Result<Position, NotationError> {
        let locate = |fault| NotationError::at(source, fault);
        if source.len() > Position::MAX_TEXT_BYTES {
            return Err(locate((source, Cause::PositionTooLong)));
        }
        let text = source.trim_matches(is_space);
        let board_end = text.find(|c| c == '[' || is_space(c)).unwrap_or(text.len());
        let (board_text, rest) = text.split_at(board_end);
        let rest = rest.trim_start_matches(is_space);
        let (board_text, ninth) = match board_text.rsplit_once('/') {
            Some((ranks, ninth)) if is_reserve(ranks, ninth, rest) => (ranks, Some(ninth)),
            _ => (board_text, None),
        };
        let named = named_start(board_text);
        let board = board(named.map_or(board_text, |it| it.0)).map_err(locate)?;
        let (reserves, rest) = match rest.strip_prefix('[').map(|it| it.split_once(']')) {
            Some(None) => return Err(locate((rest, Cause::BadReserve))),
            Some(Some((inside, rest))) => (Some(inside), rest),
            None => (ninth.or(named.map(|it| it.1)), rest),
        };
        let reserves = reserves.map_or(Ok(not_on(&board)), count_reserves).map_err(locate)?;

        let mut fields = rest.split(is_space).filter(|field| !field.is_empty()).peekable();
        let turn = fields.peek().and_then(|&field| values::color(field));
        fields.next_if(|_| turn.is_some());
        let phase_text = fields.next_if(|&it| values::phase(it).is_some() || is_castling(it));
        let phase = phase_text.and_then(values::phase).unwrap_or(Phase::Roll);
        if phase == Phase::Roll && phase_text.is_some() {
            fields.next_if(|&it| it.chars().all(is_dash) || values::square(it).is_some());
            for _counter in 0..2 {
                fields.next_if(|it| it.bytes().all(|digit| digit.is_ascii_digit()));
            }
        }
        let mut rules = HouseRules::NONE;
        for field in fields {
            let looks_like_rules = field.len() > 3 && field.contains(['-', ',']);
            rules = rules
                | values::house_rules(source, field).map_err(|error| match (turn, phase_text) {
                    (None, None) if !looks_like_rules => locate((field, Cause::NotAColor)),
                    (_, None) if rules == HouseRules::NONE && !resembles_a_rule(field) => {
                        locate((field, Cause::NotAPhase))
                    }
                    _ if looks_like_rules || resembles_a_rule(field) => error,
                    _ => locate((field, Cause::TrailingText)),
                })?;
        }

        let setup = Setup { board, reserves, turn: turn.unwrap_or(Color::White), phase, rules };
        setup.validate().map_err(|error| {
            use crate::rules::SetupError::{EmptyBoard, TooMany, TwoWinners};
            let blames_board = matches!(error, TooMany(_) | EmptyBoard | TwoWinners);
            let part = phase_text.filter(|_| !blames_board).unwrap_or(board_text);
            locate((part, Cause::Setup(error)))
        })
    }
}

/// The board and the reserves of the start with this name, in either language.
fn named_start(word: &str) -> Option<(&'static str, &'static str)> {
    let is_it = |name: &str| is_same_word(word, name);
    let (_, start) = STARTS.iter().zip(LADDER).find(|(name, it)| is_it(name) || is_it(it.0))?;
    Some((start.1, start.2))
}

/// A web address has `_` for a space.
fn is_space(c: char) -> bool {
    is_blank(c) || c == '_'
}

/// Whether the text after the last `/` is a reserve, as lichess writes it, rather than a rank.
fn is_reserve(ranks: &str, last: &str, rest: &str) -> bool {
    ranks.split('/').count() == 8 && !last.contains(char::is_numeric) && !rest.starts_with('[')
}

fn is_castling(field: &str) -> bool {
    field.len() <= 4 && field.chars().all(|c| "KQkq".contains(c))
}

/// Whether a mistyped field was more likely meant as a house rule than as a phase.
fn resembles_a_rule(field: &str) -> bool {
    HouseRules::NAMED.iter().any(|(_, name)| name.split('-').any(|word| field.contains(word)))
}

fn letters(text: &str) -> impl Iterator<Item = (char, &str)> {
    text.char_indices().map(move |(at, c)| (c, &text[at..at + c.len_utf8()]))
}

fn board(text: &str) -> Result<Board, Fault<'_>> {
    if text.split('/').count() != 8 {
        return Err((text, Cause::RankCount));
    }
    let mut board = Board::default();
    for (rank, row) in (0..8).rev().zip(text.split('/')) {
        let mut file: u8 = 0;
        for (letter, part) in letters(row) {
            let square = Square::new(file, rank).ok_or((row, Cause::RankLength))?;
            file += match letter {
                '1'..='9' => letter as u8 - b'0',
                _ => {
                    board.put(square, values::piece(letter).ok_or((part, Cause::NotAPiece))?);
                    1
                }
            };
        }
        if file != 8 {
            return Err((row, Cause::RankLength));
        }
    }
    Ok(board)
}

/// The reserves of a text that gives none: every piece but the pawns that is not on the board.
fn not_on(board: &Board) -> ReserveCounts {
    Color::ALL.map(|color| {
        Role::ALL.map(|role| {
            let in_set = if role == Role::Pawn { 0 } else { Tray::CHESS_SET[role as usize] };
            in_set.saturating_sub(board.pieces(role.of(color)).count_ones() as u8)
        })
    })
}

fn count_reserves(inside: &str) -> Result<ReserveCounts, Fault<'_>> {
    let mut counts = [[0_u8; 6]; 2];
    for (letter, part) in letters(inside).filter(|&(c, _)| !is_space(c) && inside != "-") {
        let piece = values::piece(letter).ok_or((part, Cause::NotAPiece))?;
        let count = &mut counts[piece.color as usize][piece.role as usize];
        *count = count.saturating_add(1);
    }
    Ok(counts)
}
