//! The code and the sentence of each error of the dice, the rules and the game.

use super::names::the;
use super::{Language, Localize};
use crate::dice::DiceError;
#[cfg(feature = "std")]
use crate::game::{Game, GameError, NoteError, RollOff, RollOffError, StartError};
use crate::rules::{Reason, RollError, SetupError};

coded! {
    /// Its stable name: `no-such-die` or `no-such-sum`.
    DiceError, f, language;
    DiceError::NoSuchDie(n), "no-such-die" => say!(f, language,
        en: "A die shows 1 to 6, not {n}.",
        pt: "Um dado mostra de 1 a 6, não {n}."),
    DiceError::NoSuchSum(n), "no-such-sum" => say!(f, language,
        en: "Two dice add up to between 2 and 12, not {n}.",
        pt: "Dois dados somam de 2 a 12, não {n}."),
}

coded! {
    /// Its stable name: `action-owed` or `game-over`.
    RollError, f, language;
    RollError::ActionOwed, "action-owed" => say!(f, language,
        en: "It is not time to throw: first move, put the new piece down, or pass.",
        pt: "Não é hora de jogar os dados: antes é preciso mover, colocar uma peça ou passar."),
    RollError::GameOver, Reason::GameOver.code() => Reason::GameOver.write_in(f, language),
}

coded! {
    /// Its stable name, such as `too-many-pieces`.
    SetupError, f, language;
    SetupError::TooMany(piece), "too-many-pieces" => {
        let most = crate::board::Tray::CHESS_SET[piece.role as usize];
        let piece = the(piece, language);
        say!(f, language,
            en: "On the board and in reserve {piece} appears too often: a chess set has {most}.",
            pt: "No tabuleiro e na reserva {piece} aparece vezes demais: um jogo de xadrez tem {most}.")
    },
    SetupError::EmptyBoard, "empty-board" => {
        say!(f, language, en: "The board is empty.", pt: "O tabuleiro está vazio.")
    },
    SetupError::TwoWinners, "two-winners" => {
        say!(f, language, en: "Both sides have won.", pt: "Os dois lados venceram.")
    },
    SetupError::AlreadyOver(ending), "already-over" => {
        let why = ending.describe(language);
        say!(f, language,
            en: "The phase goes on with a game that is over: {why}.",
            pt: "A fase continua um jogo que já acabou: {why}.")
    },
    SetupError::PromotionDue, "promotion-due" => say!(f, language,
        en: "The phase is a throw to move, but a promotion is due.",
        pt: "A fase é de movimentação, mas há uma promoção pendente."),
    SetupError::NoPromotionDue, "no-promotion-due" => say!(f, language,
        en: "The phase is a promotion, but none is due.",
        pt: "A fase é de promoção, mas não há promoção pendente."),
    SetupError::CannotPlacePawn, "cannot-place-pawn" => say!(f, language,
        en: "The phase places a pawn, which needs one in reserve and a free home square.",
        pt: "A fase coloca um peão, o que exige um na reserva e uma casa livre na primeira fileira."),
    SetupError::NoSuchEnding(ending), "no-such-ending" => say!(f, language,
        en: "The board does not show the ending {ending} for the side named.",
        pt: "O tabuleiro não mostra o final {ending} para o lado indicado."),
}

#[cfg(feature = "std")]
coded! {
    /// Its stable name, such as `action-owed`. An illegal action has its reason's.
    GameError, f, language, most = Game::MAX_STEPS;
    GameError::Illegal(illegal), illegal.reason.code() => illegal.write_in(f, language),
    GameError::ActionOwed, RollError::ActionOwed.code() => RollError::ActionOwed.write_in(f, language),
    GameError::GameOver, RollError::GameOver.code() => RollError::GameOver.write_in(f, language),
    GameError::NoSeed, "no-seed" => say!(f, language,
        en: "This game has no seed: give it one, a generator, or the dice.",
        pt: "Este jogo não tem dados próprios: informe um número (seed), um gerador ou quanto saiu nos dados."),
    GameError::TooManySteps, "too-many-steps" => say!(f, language,
        en: "A game has at most {most} steps.",
        pt: "Um jogo tem no máximo {most} passos."),
    GameError::RollOff(error), error.code() => error.write_in(f, language),
    GameError::NotAForfeit, "not-a-forfeit" => say!(f, language,
        en: "The reason for a forfeit is time-forfeit or abandoned.",
        pt: "O motivo de uma derrota fora do tabuleiro é time-forfeit ou abandoned."),
}

#[cfg(feature = "std")]
coded! {
    /// Its stable name, such as `derived-tag`.
    NoteError, f, language, most = Game::MAX_TAGS;
    NoteError::InvalidName, "invalid-tag-name" => say!(f, language,
        en: "A tag's name is 1 to 255 bytes of letters, digits, _ and -.",
        pt: "O nome de uma etiqueta tem de 1 a 255 bytes de letras, algarismos, _ e -."),
    NoteError::DerivedTag, "derived-tag" => say!(f, language,
        en: "FEN, First, RollOff and Result follow from the game, so they cannot be set.",
        pt: "FEN, First, RollOff e Result decorrem do jogo, então não podem ser definidas."),
    NoteError::TooManyTags, "too-many-tags" => say!(f, language,
        en: "A game has at most {most} tags.",
        pt: "Um jogo tem no máximo {most} etiquetas."),
    NoteError::TooMuchText, "too-much-text" => say!(f, language,
        en: "A game's tags and comments take at most 48 MiB.",
        pt: "As etiquetas e os comentários de um jogo ocupam no máximo 48 MiB."),
}

#[cfg(feature = "std")]
coded! {
    /// Its stable name, such as `roll-off-undecided`.
    RollOffError, f, language, most = RollOff::MAX_PAIRS;
    RollOffError::Undecided, "roll-off-undecided" => say!(f, language,
        en: "A roll-off is pairs of throws, White's then Black's, and the last is no tie.",
        pt: "No sorteio inicial as brancas e as pretas jogam os dados, nessa ordem, até não empatar."),
    RollOffError::AlreadyDecided, "roll-off-already-decided" => say!(f, language,
        en: "The roll-off goes on after a pair of throws has decided it.",
        pt: "O sorteio inicial continua depois que os dados já decidiram quem começa."),
    RollOffError::OnlyTies, "roll-off-only-ties" => say!(f, language,
        en: "The roll-off tied {most} times in a row: the dice are stuck.",
        pt: "O sorteio inicial empatou {most} vezes seguidas: os dados estão viciados."),
}

#[cfg(feature = "std")]
coded! {
    /// Its stable name, such as `several-starts`.
    StartError, f, language;
    StartError::SeveralStarts, "several-starts" => say!(f, language,
        en: "Give only one of a position, a first player and a roll-off.",
        pt: "Indique só um destes: uma posição, quem começa ou um sorteio inicial."),
    StartError::RulesContradicted, "rules-contradicted" => say!(f, language,
        en: "The choice of house rules differs from the position's own.",
        pt: "As regras da casa escolhidas diferem das da posição."),
    StartError::AlreadyBegun, "already-begun" => say!(f, language,
        en: "This game has begun, so its start cannot change.",
        pt: "Este jogo já começou, e o começo dele não pode mudar."),
    StartError::NotAStart, "not-a-start" => say!(f, language,
        en: "A start is a position before a throw, not in the middle of a turn or after the end.",
        pt: "Um começo é uma posição antes dos dados, não no meio de um lance nem depois do fim."),
}
