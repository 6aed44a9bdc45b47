//! Where a game stands: what the side to act must do, or how it ended.

use core::fmt::{self, Formatter};

use super::names::{a, side, side_first};
use super::stuck::why_turn_is_lost;
use super::{Language, Localize};
use crate::dice::Movement;
use crate::rules::{Action, Ending, Outcome, Phase, Position};

/// "the king was captured", "o rei foi capturado".
impl Localize for Ending {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        f.write_str(match self {
            Ending::KingCaptured => language.pick("the king was captured", "o rei foi capturado"),
            Ending::KingPromoted => {
                language.pick("the king reached the far rank", "o rei foi promovido")
            }
            Ending::AllCaptured => language.pick(
                "every enemy piece on the board was captured",
                "todas as peças adversárias do tabuleiro foram capturadas",
            ),
            Ending::Dead => language.pick(
                "only bishops that can never meet are left",
                "só restam bispos que nunca se encontram",
            ),
            Ending::Resigned => language.pick("the opponent resigned", "o adversário desistiu"),
        })
    }
}

/// "White wins: the king was captured."
impl Localize for Outcome {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        let reason = self.reason();
        let why = reason.describe(language);
        match self.winner().map(|winner| side_first(winner, language)) {
            Some(who) => say!(f, language, en: "{who} wins: {why}.", pt: "{who} vencem: {why}."),
            None => say!(f, language, en: "Nobody wins: {why}.", pt: "Ninguém vence: {why}."),
        }
    }
}

/// What the side to act must do: "White moves two squares along the rank (H2)."
impl Localize for Position {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        let who = side_first(self.turn(), language);
        let (must_pass, why) = (self.check(Action::PASS).is_ok(), why_turn_is_lost(self, language));
        match self.phase() {
            Phase::Over(ending) => Outcome::new(self.turn(), ending).write_in(f, language),
            Phase::Roll if self.promotion_due(self.turn()) => say!(f, language,
                en: "{who} has a pawn on the far rank, and throws the dice to promote it.",
                pt: "{who} têm um peão na última fileira e jogam os dados para promovê-lo."),
            Phase::Roll => {
                say!(f, language, en: "{who} throws the dice.", pt: "{who} jogam os dados.")
            }
            Phase::Move(code) => {
                let (how, side) = (code.describe(language), side(self.turn(), language));
                if must_pass {
                    say!(f, language,
                        en: "{who} cannot use {code} ({how}) and loses the turn: {why}.",
                        pt: "{who} não podem usar {code} ({how}) e perdem a vez: {why}.")
                } else if code == Movement::JL {
                    say!(f, language,
                        en: "{who} to move with JL, {how}: whatever any other throw allows.",
                        pt: "Jogam {side} com JL, {how}: vale o que qualquer outro número permite.")
                } else {
                    say!(f, language,
                        en: "{who} to move with {code}: {how}.",
                        pt: "Jogam {side} com {code}: {how}.")
                }
            }
            Phase::Promote(_) if must_pass => say!(f, language,
                en: "{who} loses the turn: {why}. The pawn waits for the next throw.",
                pt: "{who} perdem a vez: {why}. O peão espera os próximos dados."),
            Phase::Promote(_) | Phase::PlacePawn => {
                let role =
                    self.piece_to_place().map_or(crate::board::Role::Pawn, |piece| piece.role);
                let piece = a(role, language);
                say!(f, language,
                    en: "{who} places {piece} on a free square of the home rank.",
                    pt: "{who} colocam {piece} em uma casa livre da sua primeira fileira.")
            }
        }
    }
}
