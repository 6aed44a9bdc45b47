//! What an action gains and risks, by the rules alone.

use super::{Fact, chess};
use crate::board::bitboard::squares;
use crate::board::{Color, Piece, Role, Square};
use crate::rules::{Action, Phase, Position, throws_where};

/// The most facts of one action, which is C's `XDS_MAX_FACTS`. No real position comes near it.
const MOST_FACTS: usize = 64;

/// The facts of a legal action: its gains and then its risks, each with the weightiest first, and
/// then the facts of no weight.
pub(super) fn facts(before: &Position, action: Action) -> Vec<Fact> {
    let in_chess =
        action.origin().zip(action.target()).filter(|it| chess::allows(before, it.0, it.1));
    let it =
        Change { before, after: before.played(action), action, color: before.turn(), in_chess };
    let mut facts = Vec::from_iter((before.legal_actions().len() == 1).then_some(Fact::Forced));
    facts.extend(captured(before, action).map(Fact::Captures));
    facts.extend(it.progress());
    if !it.after.is_over() {
        it.safety(&mut facts);
        it.attacks(&mut facts);
        it.runners(&mut facts);
        facts.extend([it.trade(), it.room(), it.centre()].into_iter().flatten());
    }
    facts.sort_by_key(|fact| (fact.weight() <= 0, -fact.weight().abs()));
    facts.truncate(MOST_FACTS);
    facts
}

/// The piece that a legal action captures.
pub(super) fn captured(position: &Position, action: Action) -> Option<Piece> {
    position.piece_at(action.target()?)
}

/// Whether the piece would win or be promoted on its far rank.
pub(super) fn gains_by_arriving(position: &Position, piece: Piece) -> bool {
    let can_promote = position.free_home_squares(piece.color) != 0
        && Role::ALL.iter().any(|role| position.can_promote_to(role.of(piece.color)));
    piece.role == Role::King || (piece.role == Role::Pawn && can_promote)
}

struct Change<'a> {
    before: &'a Position,
    after: Position,
    action: Action,
    color: Color,
    /// The move's two squares, if chess would allow it.
    in_chess: Option<(Square, Square)>,
}

impl Change<'_> {
    /// Where the mover's piece on this square stood before the action, unless it is new.
    fn came_from(&self, square: Square) -> Option<Square> {
        if self.action.target() == Some(square) { self.action.origin() } else { Some(square) }
    }

    fn progress(&self) -> Option<Fact> {
        let (after, to) = (&self.after, self.action.target()?);
        let (piece, far_rank) = (after.piece_at(to)?, self.color.far_rank());
        if let Some(outcome) = after.outcome() {
            return Some(outcome.winner().map_or(Fact::Draws, |_| Fact::Wins(outcome.reason())));
        }
        let Some(from) = self.action.origin() else { return Some(Fact::Places(piece)) };
        let goes_forward = (to.rank() as i8 - from.rank() as i8) * self.color.forward() > 0;
        if after.phase() == Phase::PlacePawn {
            Some(Fact::BringsPawnBack)
        } else if piece.role.is_class_piece() || !goes_forward {
            None
        } else if far_rank & to.bit() != 0 {
            after.promotion_due(self.color).then_some(Fact::Promotes)
        } else {
            match after.reach_from(to, far_rank) {
                0 => Some(Fact::Advances(piece)),
                throws => (throws > self.before.reach_from(from, far_rank))
                    .then_some(Fact::NearsFarRank(piece, throws)),
            }
        }
    }

    fn safety(&self, facts: &mut Vec<Fact>) {
        let [was, is] = [self.before, &self.after].map(|it| it.reach_map(!self.color));
        for (square, piece) in self.after.pieces().filter(|it| it.1.color == self.color) {
            let (from, now) = (self.came_from(square), is[square.index()]);
            let earlier = from.map_or(0, |it| was[it.index()]);
            facts.extend((now < earlier).then_some(Fact::Saves(piece, square, earlier, now)));
            if now == 0 {
                facts.extend((from != Some(square)).then_some(Fact::Safe(piece, square)));
                continue;
            }
            facts.push(Fact::Leaves(piece, square, now));
            // Cover is no use to the king, whose capture ends the game. Nor is it counted on the
            // home rank, where an enemy pawn that captures may be promoted and leave the board.
            if piece.role != Role::King && self.color.home_rank() & square.bit() == 0 {
                self.cover(piece, square, facts);
            }
        }
    }

    fn cover(&self, piece: Piece, square: Square, facts: &mut Vec<Fact>) {
        let [mut was, mut is] = [*self.before, self.after];
        [&mut was, &mut is].into_iter().for_each(|it| it.board.remove(square));
        let has_acted = self.action.target() == Some(square);
        // While a promotion is due the reach is 0, which says nothing of the cover.
        let had_cover = self.before.promotion_due(self.color) || was.reach(self.color, square) > 0;
        let throws = is.reach(self.color, square);
        if throws == 0 || (had_cover && !has_acted) {
            return;
        }
        let guards = |by| chess::attacks(&is, by, square) && is.reach_from(by, square.bit()) > 0;
        let is_guarded = self.in_chess.is_some_and(|(from, to)| match has_acted {
            true => squares(is.board.side(self.color)).any(guards),
            false => guards(to) && !chess::attacks(&was, from, square),
        });
        facts.push(Fact::Covers(piece, square, throws));
        facts.extend(is_guarded.then_some(Fact::Guards(piece, square, throws)));
    }

    /// Whether the piece on `from` can then capture on `to`, both here and in chess.
    fn attacks_in_both(&self, from: Square, to: Square) -> bool {
        chess::attacks(&self.after, from, to) && self.after.reach_from(from, to.bit()) > 0
    }

    fn attacks(&self, facts: &mut Vec<Fact>) {
        let Some(to) = self.action.target() else { return };
        let [had, has] = [self.before, &self.after].map(|it| it.reach_map(self.color));
        let mut forked = Vec::new();
        let enemies = self.after.pieces().filter(|it| it.1.color != self.color);
        for (square, piece) in enemies.filter(|it| has[it.0.index()] > 0) {
            let (throws, own) = (has[square.index()], self.after.reach_from(to, square.bit()));
            let has_grown = throws > had[square.index()];
            facts.extend((has_grown && own > 0).then_some(Fact::Threatens(piece, square, throws)));
            let Some((from, _)) = self.in_chess else { continue };
            let is_new = |by, was_on| {
                self.attacks_in_both(by, square) && !chess::attacks(self.before, was_on, square)
            };
            if is_new(to, from) {
                let is_prize = piece.role == Role::King || chess::hangs(&self.after, square);
                forked.extend(is_prize.then_some(Fact::Forks(piece, square, own)));
                let is_check = has_grown && piece.role == Role::King;
                facts.extend(is_check.then_some(Fact::Checks(piece, square, throws)));
            }
            let mut others = squares(self.after.board.side(self.color) & !to.bit());
            let is_opened = has_grown && others.any(|by| is_new(by, by));
            facts.extend(is_opened.then_some(Fact::OpensLine(piece, square, throws)));
        }
        forked.sort_by_key(|fact| -fact.weight());
        facts
            .extend(forked.get(..2).filter(|_| !chess::hangs(&self.after, to)).unwrap_or_default());
    }

    fn trade(&self) -> Option<Fact> {
        let (from, to) = self.in_chess?;
        let (own, won) = (self.before.piece_at(from)?, self.before.piece_at(to)?);
        let captures_back = |by| self.attacks_in_both(by, to) && chess::allows(&self.after, by, to);
        let is_even = chess::value(own.role) == chess::value(won.role);
        (is_even && squares(self.after.board.side(!self.color)).any(captures_back))
            .then_some(Fact::Trades(won))
    }

    fn runners(&self, facts: &mut Vec<Fact>) {
        let far_rank = (!self.color).far_rank();
        let enemies = self.before.pieces().filter(|it| it.1.color != self.color);
        for (square, piece) in enemies.filter(|it| far_rank & it.0.bit() == 0) {
            let [earlier, now] = [self.before, &self.after].map(|it| {
                let runs = it.piece_at(square) == Some(piece) && gains_by_arriving(it, piece);
                if runs { it.reach_from(square, far_rank) } else { 0 }
            });
            facts.extend((now < earlier).then_some(Fact::Stops(piece, square, earlier, now)));
            facts.extend((now > 0).then_some(Fact::LetsRun(piece, square, now)));
        }
    }

    fn centre(&self) -> Option<Fact> {
        let (from, to) = self.action.origin().zip(self.action.target())?;
        let is_central = |it: Square| (2..6).contains(&it.file()) && (2..6).contains(&it.rank());
        let piece = self.after.piece_at(to).filter(|it| it.role != Role::Pawn)?;
        (is_central(to) && !is_central(from)).then_some(Fact::Centres(piece))
    }

    fn room(&self) -> Option<Fact> {
        let [earlier, now] = [self.before, &self.after].map(|it| {
            let targets = it.targets_by_sum(self.color);
            throws_where(|sum| targets[sum.movement() as usize] != 0)
        });
        // `earlier` is 0 when a promotion was due, which does not mean that the pieces lacked room.
        (0 < earlier && earlier < now).then_some(Fact::UsesMoreThrows(earlier, now))
    }
}
