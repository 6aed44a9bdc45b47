//! The code and the sentence of each error of the dice, the rules and the game.

use core::fmt::{self, Formatter};

use super::names::the;
use super::{Language, Localize};
use crate::dice::DiceError;
#[cfg(feature = "std")]
use crate::game::{Game, GameError, NoteError, RollOff, RollOffError, StartError};
use crate::rules::{IllegalAction, Reason, RollError, SetupError};

in_english!(Reason, IllegalAction, DiceError, RollError, SetupError);
#[cfg(feature = "std")]
in_english!(GameError, NoteError, RollOffError, StartError);

impl DiceError {
    /// Its stable name: `no-such-die` or `no-such-sum`.
    pub const fn code(&self) -> &'static str {
        match self {
            DiceError::NoSuchDie(_) => "no-such-die",
            DiceError::NoSuchSum(_) => "no-such-sum",
        }
    }
}

impl Localize for DiceError {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        match self {
            DiceError::NoSuchDie(n) => say!(f, language,
                en: "A die shows 1 to 6, not {n}.",
                pt: "Um dado mostra de 1 a 6, não {n}."),
            DiceError::NoSuchSum(n) => say!(f, language,
                en: "Two dice add up to between 2 and 12, not {n}.",
                pt: "Dois dados somam de 2 a 12, não {n}."),
        }
    }
}

impl RollError {
    /// Its stable name: `action-owed` or `game-over`.
    pub const fn code(&self) -> &'static str {
        match self {
            RollError::ActionOwed => "action-owed",
            RollError::GameOver => Reason::GameOver.code(),
        }
    }
}

impl Localize for RollError {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        match self {
            RollError::ActionOwed => say!(f, language,
                en: "It is not time to throw: first move, put the new piece down, or pass.",
                pt: "Não é hora de jogar os dados: antes é preciso mover, colocar uma peça ou passar."),
            RollError::GameOver => Reason::GameOver.write_in(f, language),
        }
    }
}

impl SetupError {
    /// Its stable name, such as `too-many-pieces`.
    pub const fn code(&self) -> &'static str {
        match self {
            SetupError::TooMany(_) => "too-many-pieces",
            SetupError::EmptyBoard => "empty-board",
            SetupError::TwoWinners => "two-winners",
            SetupError::AlreadyOver(_) => "already-over",
            SetupError::PromotionDue => "promotion-due",
            SetupError::NoPromotionDue => "no-promotion-due",
            SetupError::CannotPlacePawn => "cannot-place-pawn",
            SetupError::NoSuchEnding(_) => "no-such-ending",
        }
    }
}

impl Localize for SetupError {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        match *self {
            SetupError::TooMany(piece) => {
                let most = crate::board::Tray::CHESS_SET[piece.role as usize];
                let piece = the(piece, language);
                say!(f, language,
                    en: "On the board and in reserve {piece} appears too often: a chess set has {most}.",
                    pt: "No tabuleiro e na reserva {piece} aparece vezes demais: um jogo de xadrez tem {most}.")
            }
            SetupError::EmptyBoard => {
                say!(f, language, en: "The board is empty.", pt: "O tabuleiro está vazio.")
            }
            SetupError::TwoWinners => {
                say!(f, language, en: "Both sides have won.", pt: "Os dois lados venceram.")
            }
            SetupError::AlreadyOver(ending) => {
                let why = ending.describe(language);
                say!(f, language,
                    en: "The phase goes on with a game that is over: {why}.",
                    pt: "A fase continua um jogo que já acabou: {why}.")
            }
            SetupError::PromotionDue => say!(f, language,
                en: "The phase is a throw to move, but a promotion is due.",
                pt: "A fase é de movimentação, mas há uma promoção pendente."),
            SetupError::NoPromotionDue => say!(f, language,
                en: "The phase is a promotion, but none is due.",
                pt: "A fase é de promoção, mas não há promoção pendente."),
            SetupError::CannotPlacePawn => say!(f, language,
                en: "The phase places a pawn, which needs one in reserve and a free home square.",
                pt: "A fase coloca um peão, o que exige um na reserva e uma casa livre na primeira fileira."),
            SetupError::NoSuchEnding(ending) => say!(f, language,
                en: "The board does not show the ending {ending} for the side named.",
                pt: "O tabuleiro não mostra o final {ending} para o lado indicado."),
        }
    }
}

#[cfg(feature = "std")]
impl GameError {
    /// Its stable name, such as `action-owed`. An illegal action has its reason's.
    pub const fn code(&self) -> &'static str {
        match self {
            GameError::Illegal(illegal) => illegal.reason.code(),
            GameError::ActionOwed => RollError::ActionOwed.code(),
            GameError::GameOver => RollError::GameOver.code(),
            GameError::NoSeed => "no-seed",
            GameError::TooManySteps => "too-many-steps",
            GameError::RollOff(error) => error.code(),
            GameError::NotAForfeit => "not-a-forfeit",
        }
    }
}

#[cfg(feature = "std")]
impl Localize for GameError {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        let most = Game::MAX_STEPS;
        match self {
            GameError::Illegal(illegal) => illegal.write_in(f, language),
            GameError::ActionOwed => RollError::ActionOwed.write_in(f, language),
            GameError::GameOver => RollError::GameOver.write_in(f, language),
            GameError::NoSeed => say!(f, language,
                en: "This game has no seed: give it one, a generator, or the dice.",
                pt: "Este jogo não tem dados próprios: informe um número (seed), um gerador ou quanto saiu nos dados."),
            GameError::TooManySteps => say!(f, language,
                en: "A game has at most {most} steps.",
                pt: "Um jogo tem no máximo {most} passos."),
            GameError::RollOff(error) => error.write_in(f, language),
            GameError::NotAForfeit => say!(f, language,
                en: "The reason for a forfeit is time-forfeit or abandoned.",
                pt: "O motivo de uma derrota fora do tabuleiro é time-forfeit ou abandoned."),
        }
    }
}

#[cfg(feature = "std")]
impl NoteError {
    /// Its stable name, such as `derived-tag`.
    pub const fn code(&self) -> &'static str {
        match self {
            NoteError::InvalidName => "invalid-tag-name",
            NoteError::DerivedTag => "derived-tag",
            NoteError::TooManyTags => "too-many-tags",
            NoteError::TooMuchText => "too-much-text",
        }
    }
}

#[cfg(feature = "std")]
impl Localize for NoteError {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        let most = Game::MAX_TAGS;
        match self {
            NoteError::InvalidName => say!(f, language,
                en: "A tag's name is 1 to 255 bytes of letters, digits, _ and -.",
                pt: "O nome de uma etiqueta tem de 1 a 255 bytes de letras, algarismos, _ e -."),
            NoteError::DerivedTag => say!(f, language,
                en: "FEN, First, RollOff and Result follow from the game, so they cannot be set.",
                pt: "FEN, First, RollOff e Result decorrem do jogo, então não podem ser definidas."),
            NoteError::TooManyTags => say!(f, language,
                en: "A game has at most {most} tags.",
                pt: "Um jogo tem no máximo {most} etiquetas."),
            NoteError::TooMuchText => say!(f, language,
                en: "A game's tags and comments take at most 48 MiB.",
                pt: "As etiquetas e os comentários de um jogo ocupam no máximo 48 MiB."),
        }
    }
}

#[cfg(feature = "std")]
impl RollOffError {
    /// Its stable name, such as `roll-off-undecided`.
    pub const fn code(&self) -> &'static str {
        match self {
            RollOffError::Undecided => "roll-off-undecided",
            RollOffError::AlreadyDecided => "roll-off-already-decided",
            RollOffError::OnlyTies => "roll-off-only-ties",
        }
    }
}

#[cfg(feature = "std")]
impl Localize for RollOffError {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        let most = RollOff::MAX_PAIRS;
        match self {
            RollOffError::Undecided => say!(f, language,
                en: "A roll-off is pairs of throws, White's then Black's, and the last is no tie.",
                pt: "No sorteio inicial as brancas e as pretas jogam os dados, nessa ordem, até não empatar."),
            RollOffError::AlreadyDecided => say!(f, language,
                en: "The roll-off goes on after a pair of throws has decided it.",
                pt: "O sorteio inicial continua depois que os dados já decidiram quem começa."),
            RollOffError::OnlyTies => say!(f, language,
                en: "The roll-off tied {most} times in a row: the dice are stuck.",
                pt: "O sorteio inicial empatou {most} vezes seguidas: os dados estão viciados."),
        }
    }
}

#[cfg(feature = "std")]
impl StartError {
    /// Its stable name, such as `several-starts`.
    pub const fn code(&self) -> &'static str {
        match self {
            StartError::SeveralStarts => "several-starts",
            StartError::RulesContradicted => "rules-contradicted",
            StartError::AlreadyBegun => "already-begun",
            StartError::NotAStart => "not-a-start",
        }
    }
}

#[cfg(feature = "std")]
impl Localize for StartError {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        match self {
            StartError::SeveralStarts => say!(f, language,
                en: "Give only one of a position, a first player and a roll-off.",
                pt: "Indique só um destes: uma posição, quem começa ou um sorteio inicial."),
            StartError::RulesContradicted => say!(f, language,
                en: "The choice of house rules differs from the position's own.",
                pt: "As regras da casa escolhidas diferem das da posição."),
            StartError::AlreadyBegun => say!(f, language,
                en: "This game has begun, so its start cannot change.",
                pt: "Este jogo já começou, e o começo dele não pode mudar."),
            StartError::NotAStart => say!(f, language,
                en: "A start is a position before a throw, not in the middle of a turn or after the end.",
                pt: "Um começo é uma posição antes dos dados, não no meio de um lance nem depois do fim."),
        }
    }
}
