//! Reading position text: FEN with a reserve in brackets, then the side, the phase and the house rules.

use core::str::FromStr;

use super::error::Token;
use super::{Cause, NotationError, is_blank, is_dash, values, words};
use crate::board::{Board, Color, Square};
use crate::rules::{HouseRules, Phase, Position, ReserveCounts, Setup};

impl Position {
    /// The most bytes that a position text can have.
    pub const MAX_TEXT_BYTES: usize = 1024;
}

/// What is wrong, and the slice of the text where it is.
type Fault<'a> = (&'a str, Cause);

impl FromStr for Position {
    type Err = NotationError;

    fn from_str(source: &str) -> Result<Position, NotationError> {
        let locate = |(part, cause): Fault<'_>| Token::within(source, part).error(cause);
        if source.len() > Position::MAX_TEXT_BYTES {
            return Err(locate((source, Cause::PositionTooLong)));
        }
        let text = source.trim_matches(is_blank);
        let board_end = text.find(|c| c == '[' || is_blank(c)).unwrap_or(text.len());
        let (board_text, rest) = text.split_at(board_end);
        let board = board(board_text).map_err(locate)?;
        let (reserves, rest) = reserves(rest.trim_start_matches(is_blank)).map_err(locate)?;

        let mut fields = words(rest).peekable();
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
            let looks_like_rules = field.len() > 3 && field.contains(['-', '_', ',']);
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

/// The counts by colour and role, if the text starts with a reserve, and the text after them.
fn reserves(text: &str) -> Result<(Option<ReserveCounts>, &str), Fault<'_>> {
    let Some(opened) = text.strip_prefix('[') else { return Ok((None, text)) };
    let (inside, rest) = opened.split_once(']').ok_or((text, Cause::BadReserve))?;
    let mut counts = [[0_u8; 6]; 2];
    for (letter, part) in letters(inside).filter(|&(c, _)| !is_blank(c) && inside != "-") {
        let piece = values::piece(letter).ok_or((part, Cause::NotAPiece))?;
        let count = &mut counts[piece.color as usize][piece.role as usize];
        *count = count.saturating_add(1);
    }
    Ok((Some(counts), rest))
}
