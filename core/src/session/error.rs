use crate::board::{Piece, Role, Square};
use crate::game::{GameError, NoteError};
use crate::notation::{Cause, NotationError};
use crate::rules::IllegalAction;
use crate::text::names::the_first;
use crate::text::{Language, Localize, coded, say};

/// Why a session refused a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SessionError {
    /// The game refused.
    Game(GameError),
    /// What was typed cannot be read, or fits no single action.
    Typed(NotationError),
    /// The game has no room for a session's tags.
    Note(NoteError),
    /// The piece on the first square has no move. The piece on the second square is in its way or,
    /// with `None`, the edge of the board is.
    Stuck(Piece, Square, Option<Square>),
    /// A person tried to play for the computer.
    ComputersTurn,
    /// An earlier moment is being looked at.
    LookingBack,
    /// The session was asked to throw, but the dice are real.
    RealDice,
    /// A resignation for no side in particular, before the roll-off has decided.
    NotStarted,
    /// A resignation for no side in particular, where only computers play.
    NoPerson,
    /// No person has done anything that could be taken back.
    NothingToUndo,
    /// Nothing has been taken back since the game last changed.
    NothingToRedo,
    /// A saved session's tag of this name has a value that no session writes.
    BadTag(&'static str),
    /// A saved game cannot be read.
    Unreadable(NotationError),
    /// A [seat](super::Seat) tried to play in the other side's turn.
    NotYourTurn,
    /// A spectator's seat tried anything at all.
    Spectator,
    /// A seat tried to undo or redo what the other side or the host decided.
    NotYourDecision,
    /// A seat tried to enter a throw, but the dice are not real.
    NotRealDice,
    /// The dice are the host's, and it has [supplied](super::Session::supply_dice) no throw.
    NoDiceSupplied,
    /// The seeds were to be saved, but the dice are the host's.
    NoSeedToSave,
    /// A click on this square, to which no piece or more than one can go, while none is picked up.
    ChoosePiece(Square),
    /// A click on an empty square, while the turn is lost.
    MustPass,
    /// A moment was to be [tried again](super::Session::try_again), but it had no choice.
    NoChoiceThen,
    /// An undo or a redo, while they are [switched off](super::Session::allow_undo).
    UndoOff,
}

macro_rules! wrap {
    ($($type:ty => $wrap:expr;)*) => {$(
        impl From<$type> for SessionError {
            fn from(error: $type) -> SessionError {
                $wrap(error)
            }
        }
    )*};
}

wrap! {
    GameError => SessionError::Game;
    IllegalAction => |illegal| SessionError::Game(GameError::Illegal(illegal));
    NoteError => SessionError::Note;
    NotationError => |error: NotationError| match error.cause() {
        Cause::Illegal(illegal) => illegal.into(),
        _ => SessionError::Typed(error),
    };
}

impl SessionError {
    /// The square that it is about, such as the one that blocks the way, if it names one.
    pub fn square(&self) -> Option<Square> {
        match self {
            SessionError::Game(GameError::Illegal(illegal)) => illegal.reason.square(),
            SessionError::Stuck(.., obstacle) => *obstacle,
            SessionError::ChoosePiece(square) => Some(*square),
            SessionError::Typed(error) => match error.cause() {
                Cause::NoSuchMove(_, square) => Some(square),
                _ => None,
            },
            _ => None,
        }
    }
}

coded! {
    /// Its stable name, such as `computers-turn`. An error that wraps another has the inner error's code.
    SessionError, f, language;
    SessionError::Game(error), error.code() => error.write_in(f, language),
    SessionError::Typed(error), error.cause().code() => error.cause().write_in(f, language),
    SessionError::Note(error), error.code() => error.write_in(f, language),
    SessionError::Stuck(piece, square, obstacle), "stuck" => {
        let (jumps, piece) = (piece.role == Role::Knight, the_first(piece, language));
        say!(f, language,
            en: "{piece} on {square} cannot move on this throw: ",
            pt: "{piece} em {square} não pode andar com estes dados: ")?;
        match obstacle {
            Some(at) if jumps => say!(f, language,
                en: "it would land on your own piece on {at}.",
                pt: "ele cairia em cima da sua peça em {at}."),
            Some(at) => say!(f, language,
                en: "the piece on {at} is in the way.",
                pt: "a peça em {at} está no caminho."),
            None => {
                say!(f, language, en: "it would leave the board.", pt: "sairia do tabuleiro.")
            }
        }
    },
    SessionError::ComputersTurn, "computers-turn" => say!(f, language,
        en: "Wait: it is the computer's turn.",
        pt: "Espere: é a vez do computador."),
    SessionError::LookingBack, "looking-back" => say!(f, language,
        en: "This is an earlier moment. Go back to the game first.",
        pt: "Este momento já passou. Volte ao jogo primeiro."),
    SessionError::RealDice, "real-dice" => say!(f, language,
        en: "This game uses real dice: throw yours, and enter what they show.",
        pt: "Este jogo usa dados de verdade: jogue os seus e diga quanto saiu."),
    SessionError::NotStarted, "not-started" => say!(f, language,
        en: "The game has not started: throw the dice to see who begins.",
        pt: "O jogo ainda não começou: jogue os dados para ver quem começa."),
    SessionError::NoPerson, "no-person" => say!(f, language,
        en: "The computer plays both sides, and does not resign.",
        pt: "O computador joga dos dois lados, e não desiste."),
    SessionError::NothingToUndo, "nothing-to-undo" => say!(f, language,
        en: "There is nothing to undo.",
        pt: "Não há nada para desfazer."),
    SessionError::NothingToRedo, "nothing-to-redo" => say!(f, language,
        en: "There is nothing to redo.",
        pt: "Não há nada para refazer."),
    SessionError::BadTag(name), "bad-session-tag" => say!(f, language,
        en: "The value of the tag {name} is not one that a saved session has. Correct the tag or remove it.",
        pt: "O valor da etiqueta {name} não é o de um jogo salvo. Corrija a etiqueta ou apague-a."),
    SessionError::Unreadable(error), error.cause().code() => error.write_in(f, language),
    SessionError::NotYourTurn, "not-your-turn" => say!(f, language,
        en: "Wait: it is not your turn.",
        pt: "Espere: não é a sua vez."),
    SessionError::Spectator, "spectator" => say!(f, language,
        en: "You are only watching this game.",
        pt: "Você está só assistindo a este jogo."),
    SessionError::NotYourDecision, "not-your-decision" => say!(f, language,
        en: "You can undo or redo only what you decided yourself.",
        pt: "Você só pode desfazer ou refazer o que você decidiu."),
    SessionError::UndoOff, "undo-off" => say!(f, language,
        en: "In this game nothing can be taken back.",
        pt: "Neste jogo não vale voltar atrás."),
    SessionError::NotRealDice, "not-real-dice" => say!(f, language,
        en: "This game throws the dice for you, so you cannot enter a throw.",
        pt: "Neste jogo os dados são jogados para você, então não dá para dizer quanto saiu."),
    SessionError::NoDiceSupplied, "no-dice-supplied" => say!(f, language,
        en: "The dice are the program's own, and it has supplied no throw.",
        pt: "Os dados são do próprio programa, e ele não os forneceu."),
    SessionError::NoSeedToSave, "no-seed-to-save" => say!(f, language,
        en: "The dice come from a generator, so no seed can repeat them. Save without seeds.",
        pt: "Os dados vêm de um gerador, então nenhum número (seed) os repete. Salve sem ele."),
    SessionError::ChoosePiece(_), "choose-piece" => say!(f, language,
        en: "Choose your piece first, and then where it goes.",
        pt: "Escolha primeiro a sua peça, e depois para onde ela vai."),
    SessionError::MustPass, "must-pass" => say!(f, language,
        en: "No piece can move on this throw, so you can only pass.",
        pt: "Nenhuma peça anda com estes dados, então só dá para passar a vez."),
    SessionError::NoChoiceThen, "no-choice-then" => say!(f, language,
        en: "Nobody chose a move at that moment, so there is nothing to try again.",
        pt: "Naquele momento ninguém escolheu uma jogada, então não há o que tentar de novo."),
}
