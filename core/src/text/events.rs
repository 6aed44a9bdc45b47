use core::fmt::{self, Display, Formatter};

use super::names::{a, ending, the};
use super::people::Called;
use super::{Language, Localize, People, phrase};
use crate::board::{Color, Role};
use crate::dice::Roll;
use crate::game::{Event, RollOff};

/// One sentence: "The white rook moves from a1 to a4."
impl Localize for Event {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        write!(f, "{}", People::sides(language).event(*self))
    }
}

/// "White throws 6+3 and Black throws 2+2. White starts."
impl Localize for RollOff {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        let people = People::sides(language);
        for &pair in self.pairs() {
            let is_tie = pair[0].sum() == pair[1].sum();
            let end = if is_tie { language.pick(": a tie.", ": empate.") } else { "." };
            write!(f, "{}{end} ", people.roll_off_pair(pair))?;
        }
        write!(f, "{}", people.starter(self.winner()))
    }
}

impl People<'_> {
    pub(crate) fn event(self, event: Event) -> impl Display {
        let language = self.language;
        phrase(move |f| match event {
            Event::Threw { color, roll, promotion: true } => {
                let ((who, s), piece) =
                    (self.of(color).first(), a(roll.sum().promotion(), language));
                say!(f, language,
                    en: "{who} throw{s} {roll} for the promotion: {piece}.",
                    pt: "{who} tira{s} {roll} na promoção: {piece}.")
            }
            Event::Threw { color, roll, promotion: false } => {
                let ((who, s), way) = (self.of(color).first(), roll.sum().movement());
                let how = way.describe(language);
                say!(f, language,
                    en: "{who} throw{s} {roll}: {how}.",
                    pt: "{who} tira{s} {roll}: {how}.")
            }
            Event::Moved { piece, from, to } => {
                let piece = self.of(piece.color).piece_first(piece.role);
                say!(f, language,
                    en: "{piece} moves from {from} to {to}.",
                    pt: "{piece} vai de {from} para {to}.")
            }
            Event::Captured { piece, square } => {
                let (piece, ending) =
                    (self.of(piece.color).piece_first(piece.role), ending(piece.role));
                say!(f, language,
                    en: "{piece} on {square} is captured.",
                    pt: "{piece} em {square} é capturad{ending}.")
            }
            Event::PawnToReserve { color, square } => {
                let pawn = self.of(color).piece_first(Role::Pawn);
                say!(f, language,
                    en: "{pawn} on {square} is promoted and goes to the reserve.",
                    pt: "{pawn} em {square} é promovido e vai para a reserva.")
            }
            Event::Placed { piece, square } => {
                let ((who, s), one, own) =
                    (self.of(piece.color).first(), a(piece.role, language), the(piece, language));
                // "White places the white rook", but "Turma A places a rook": the colour is left
                // out for a name or "you".
                let piece: &dyn Display =
                    if self.of(piece.color).called == Called::BySide { &own } else { &one };
                say!(f, language,
                    en: "{who} place{s} {piece} on {square}.",
                    pt: "{who} coloca{s} {piece} em {square}.")
            }
            Event::TurnLost { color } => {
                let (who, s) = self.of(color).first();
                say!(f, language, en: "{who} lose{s} the turn.", pt: "{who} perde{s} a vez.")
            }
            Event::RolledOff { color, roll } => {
                let (who, s) = self.of(color).first();
                say!(f, language,
                    en: "{who} throw{s} {roll} to see who starts.",
                    pt: "{who} tira{s} {roll} para ver quem começa.")
            }
            Event::GameOver(outcome) => write!(f, "{}", self.outcome(outcome)),
        })
    }

    /// "White throws 6+3 and Black throws 2+2", without a full stop.
    pub(crate) fn roll_off_pair(self, [first, second]: [Roll; 2]) -> impl Display {
        let ((white, s), (black, z)) =
            (self.of(Color::White).first(), self.of(Color::Black).within());
        phrase(move |f| {
            say!(f, self.language,
                en: "{white} throw{s} {first} and {black} throw{z} {second}",
                pt: "{white} tira{s} {first} e {black} tira{z} {second}")
        })
    }

    /// "White starts."
    pub(crate) fn starter(self, color: Color) -> impl Display {
        let (who, s) = self.of(color).first();
        phrase(move |f| say!(f, self.language, en: "{who} start{s}.", pt: "{who} começa{s}."))
    }
}
