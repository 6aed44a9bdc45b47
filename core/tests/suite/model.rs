//! The rules once more, square by square and as plainly as possible, to compare the core with.
//! It reads a position through its accessors and answers in position text.

use xadrez_sorte::{Color, HouseRules, Phase, Piece, Position, Role, Square};

#[derive(Clone)]
pub(crate) struct Model {
    /// By rank, then file.
    board: [[Option<Piece>; 8]; 8],
    reserve: Vec<Piece>,
    turn: Color,
    rules: HouseRules,
}

/// A file and a rank.
pub(crate) type At = (i32, i32);

pub(crate) fn at(square: Square) -> At {
    (square.file().into(), square.rank().into())
}

fn name((file, rank): At) -> String {
    format!("{}{}", (b'a' + file as u8) as char, rank + 1)
}

fn every_square() -> impl Iterator<Item = At> {
    (0..64).map(|index| (index % 8, index / 8))
}

fn home(color: Color) -> i32 {
    if color == Color::White { 0 } else { 7 }
}

/// Whether the sum lets the piece go this way on an empty board.
pub(crate) fn fits(piece: Piece, sum: u8, (dx, dy): At, rules: HouseRules) -> bool {
    let ahead = if piece.color == Color::White { dy } else { -dy };
    if sum == 12 {
        return (2..12).any(|sum| fits(piece, sum, (dx, dy), rules));
    }
    if sum == 2 {
        return piece.role == Role::Pawn && dx == 0 && ahead == -1;
    }
    let (distance, line) = (i32::from(sum / 3), b"DHV"[usize::from(sum % 3)]);
    let size = (dx.abs(), dy.abs());
    let exact = size
        == match line {
            b'D' => (distance, distance),
            b'H' => (distance, 0),
            _ => (0, distance),
        };
    match piece.role {
        Role::Pawn => exact && ahead >= 0,
        Role::Rook => exact && line != b'D',
        Role::Bishop => exact && line == b'D',
        Role::Queen => exact,
        Role::King => exact && distance == 1,
        Role::Knight if rules.contains(HouseRules::FREE_KNIGHT) => {
            [4, 5, 7, 8].contains(&sum) && (size == (1, 2) || size == (2, 1))
        }
        Role::Knight => matches!((sum, size), (4 | 8, (1, 2)) | (5 | 7, (2, 1))),
    }
}

impl Model {
    pub(crate) fn new(position: &Position) -> Model {
        let mut board = [[None; 8]; 8];
        for square in Square::all() {
            board[square.rank() as usize][square.file() as usize] = position.piece_at(square);
        }
        let held = |color| position.reserve(color).iter().map(move |role| role.of(color));
        let reserve = Color::ALL.into_iter().flat_map(held).collect();
        Model { board, reserve, turn: position.turn(), rules: position.rules() }
    }

    fn get(&self, (file, rank): At) -> Option<Piece> {
        self.board[rank as usize][file as usize]
    }

    fn set(&mut self, (file, rank): At, piece: Option<Piece>) {
        self.board[rank as usize][file as usize] = piece;
    }

    pub(crate) fn first_blocker(&self, from: At, to: At) -> Option<At> {
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        let jumps = self.get(from).is_some_and(|piece| piece.role == Role::Knight);
        let passed = (1..dx.abs().max(dy.abs()))
            .map(|n| (from.0 + n * dx.signum(), from.1 + n * dy.signum()));
        passed.filter(|_| !jumps).find(|&square| self.get(square).is_some())
    }

    pub(crate) fn moves(&self, color: Color, sum: u8) -> Vec<(At, At)> {
        let mut moves = Vec::new();
        for from in every_square() {
            let Some(piece) = self.get(from).filter(|piece| piece.color == color) else { continue };
            for to in every_square() {
                if fits(piece, sum, (to.0 - from.0, to.1 - from.1), self.rules)
                    && self.first_blocker(from, to).is_none()
                    && self.get(to).is_none_or(|other| other.color != color)
                {
                    moves.push((from, to));
                }
            }
        }
        moves
    }

    fn free_home(&self, color: Color) -> Vec<At> {
        (0..8).map(|file| (file, home(color))).filter(|&it| self.get(it).is_none()).collect()
    }

    fn waiting_pawn(&self, color: Color) -> Option<At> {
        let mut far_rank = (0..8).map(|file| (file, home(!color)));
        far_rank.find(|&it| self.get(it) == Some(Role::Pawn.of(color)))
    }

    fn available(&self, piece: Piece) -> bool {
        self.reserve.contains(&piece)
            || (piece.role == Role::Pawn && self.rules.contains(HouseRules::RETURNING_PAWN))
    }

    pub(crate) fn promotion_due(&self, color: Color) -> bool {
        self.waiting_pawn(color).is_some()
            && !self.free_home(color).is_empty()
            && Role::ALL.iter().any(|role| self.available(role.of(color)))
    }

    fn pieces(&self) -> impl Iterator<Item = (At, Piece)> {
        every_square().filter_map(|square| Some((square, self.get(square)?)))
    }

    fn is_dead(&self) -> bool {
        let shade = |(file, rank): At| (file + rank) % 2;
        let could_meet =
            |a: (At, Piece), b: (At, Piece)| a.1.color != b.1.color && shade(a.0) == shade(b.0);
        self.pieces().all(|it| it.1.role == Role::Bishop)
            && !self.pieces().any(|a| self.pieces().any(|b| could_meet(a, b)))
            && self.reserve.iter().all(|piece| piece.role != Role::Pawn)
    }

    fn text(&self, turn: Color, phase: &str) -> String {
        let rank = |rank: &[Option<Piece>; 8]| {
            let letters: String = rank.iter().map(|it| it.map_or('.', Piece::letter)).collect();
            (1..=8)
                .rev()
                .fold(letters, |text, run| text.replace(&".".repeat(run), &run.to_string()))
        };
        let ranks: Vec<_> = self.board.iter().rev().map(rank).collect();
        let mut reserve: Vec<_> = self.reserve.iter().map(|piece| piece.letter()).collect();
        reserve.sort_by_key(|&letter| "KQRBNPkqrbnp".find(letter));
        let (reserve, side) = (String::from_iter(reserve), &turn.to_string()[..1]);
        format!("{}[{reserve}] {side} {phase} {}", ranks.join("/"), self.rules).trim_end().into()
    }

    fn end_turn(&self) -> String {
        if self.is_dead() { self.text(self.turn, "dead") } else { self.text(!self.turn, "-") }
    }

    fn after_move(mut self, from: At, to: At) -> String {
        let (piece, taken, turn) = (self.get(from).unwrap(), self.get(to), self.turn);
        self.set(from, None);
        self.set(to, Some(piece));
        let arrives = to.1 == home(!turn) && from.1 != to.1;
        let phase = if taken.is_some_and(|it| it.role == Role::King) {
            "king-captured"
        } else if arrives && piece.role == Role::King {
            "king-promoted"
        } else if self.pieces().all(|it| it.1.color == turn) {
            "all-captured"
        } else if arrives
            && piece.role != Role::Pawn
            && self.reserve.contains(&Role::Pawn.of(turn))
            && !self.free_home(turn).is_empty()
        {
            "+P"
        } else if self.promotion_due(turn) && !self.rules.contains(HouseRules::LATE_PROMOTION) {
            "-"
        } else {
            return self.end_turn();
        };
        self.text(turn, phase)
    }

    fn after_placing(mut self, piece: Piece, square: At, promotes: bool) -> String {
        if promotes {
            self.set(self.waiting_pawn(self.turn).unwrap(), None);
            self.reserve.push(Role::Pawn.of(self.turn));
        }
        self.reserve.remove(self.reserve.iter().position(|&it| it == piece).unwrap());
        self.set(square, Some(piece));
        self.end_turn()
    }

    /// Each legal action's text with the text of the position after it, sorted.
    pub(crate) fn options(&self, phase: Phase) -> Vec<(String, String)> {
        let placements = |role: Role, promotes| -> Vec<_> {
            let piece = role.of(self.turn);
            let squares = self.free_home(self.turn).into_iter().filter(|_| self.available(piece));
            squares
                .map(|it| {
                    (format!("@{}", name(it)), self.clone().after_placing(piece, it, promotes))
                })
                .collect()
        };
        let mut options = match phase {
            Phase::Move(movement) => (self.moves(self.turn, movement.sum().get()).into_iter())
                .map(|(from, to)| (name(from) + &name(to), self.clone().after_move(from, to)))
                .collect(),
            Phase::Promote(role) => placements(role, true),
            Phase::PlacePawn => placements(Role::Pawn, false),
            _ => return Vec::new(),
        };
        if options.is_empty() {
            options.push(("--".into(), self.end_turn()));
        }
        options.sort();
        options
    }

    pub(crate) fn after_roll(&self, sum: u8) -> String {
        let codes = ["R1", "D1", "H1", "V1", "D2", "H2", "V2", "D3", "H3", "V3", "JL"];
        let pieces = ["=P", "=K", "=N", "=N", "=B", "=B", "=B", "=R", "=R", "=R", "=Q"];
        let table = if self.promotion_due(self.turn) { pieces } else { codes };
        self.text(self.turn, table[usize::from(sum) - 2])
    }
}
