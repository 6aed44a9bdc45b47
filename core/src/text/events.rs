use core::fmt::{self, Formatter};

use super::names::{a, ending, side_first, the, the_first};
use super::{Language, Localize};
use crate::board::Role;
use crate::game::{Event, RollOff};

/// One sentence: "The white rook moves from a1 to a4."
impl Localize for Event {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        match *self {
            Event::Threw { color, roll, promotion: true } => {
                let (who, piece) =
                    (side_first(color, language), a(roll.sum().promotion(), language));
                say!(f, language,
                    en: "{who} throws {roll} for the promotion: {piece}.",
                    pt: "{who} tiram {roll} na promoção: {piece}.")
            }
            Event::Threw { color, roll, promotion: false } => {
                let (who, code) = (side_first(color, language), roll.sum().movement());
                let how = code.describe(language);
                say!(f, language,
                    en: "{who} throws {roll}: {how} ({code}).",
                    pt: "{who} tiram {roll}: {how} ({code}).")
            }
            Event::Moved { piece, from, to } => {
                let piece = the_first(piece, language);
                say!(f, language,
                    en: "{piece} moves from {from} to {to}.",
                    pt: "{piece} vai de {from} para {to}.")
            }
            Event::Captured { piece, square } => {
                let (piece, ending) = (the_first(piece, language), ending(piece.role));
                say!(f, language,
                    en: "{piece} on {square} is captured.",
                    pt: "{piece} em {square} é capturad{ending}.")
            }
            Event::PawnToReserve { color, square } => {
                let pawn = the_first(Role::Pawn.of(color), language);
                say!(f, language,
                    en: "{pawn} on {square} is promoted and goes to the reserve.",
                    pt: "{pawn} em {square} é promovido e vai para a reserva.")
            }
            Event::Placed { piece, square } => {
                let (who, piece) = (side_first(piece.color, language), the(piece, language));
                say!(f, language,
                    en: "{who} places {piece} on {square}.",
                    pt: "{who} colocam {piece} em {square}.")
            }
            Event::TurnLost { color } => {
                let who = side_first(color, language);
                say!(f, language, en: "{who} loses the turn.", pt: "{who} perdem a vez.")
            }
            Event::RolledOff { color, roll } => {
                let who = side_first(color, language);
                say!(f, language,
                    en: "{who} throws {roll} to see who starts.",
                    pt: "{who} tiram {roll} para ver quem começa.")
            }
            Event::GameOver(outcome) => outcome.write_in(f, language),
        }
    }
}

/// "White throws 6+3 and Black throws 2+2. White starts."
impl Localize for RollOff {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        for [white, black] in self.pairs() {
            say!(f, language,
                en: "White throws {white} and Black throws {black}",
                pt: "As brancas tiram {white} e as pretas tiram {black}")?;
            let is_tie = white.sum() == black.sum();
            f.write_str(if is_tie { language.pick(": a tie. ", ": empate. ") } else { ". " })?;
        }
        let who = side_first(self.winner(), language);
        say!(f, language, en: "{who} starts.", pt: "{who} começam.")
    }
}
