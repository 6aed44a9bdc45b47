//! "Why not?", in words for a child.

use core::fmt::{self, Formatter};

use super::names::{a, the, way, your};
use super::{Language, Localize};
use crate::board::Role;
use crate::dice::Movement;
use crate::rules::{IllegalAction, Reason};

coded! {
    /// Its stable name, such as `not-your-piece` or `blocked`.
    Reason, f, language;
    Reason::GameOver, "game-over" => say!(f, language, en: "The game is over.", pt: "O jogo já acabou."),
    Reason::MustRoll, "must-roll" => {
        say!(f, language, en: "Throw the dice first.", pt: "Jogue os dados primeiro.")
    },
    Reason::PromotionWaiting, "promotion-waiting" => say!(f, language,
        en: "A promotion is waiting, so no piece moves now.",
        pt: "Há uma promoção esperando, então nenhuma peça anda agora."),
    Reason::MustPlace(piece), "must-place" => {
        let piece = a(piece.role, language);
        say!(f, language,
            en: "You have {piece} to place, so you may not pass.",
            pt: "Você tem {piece} para colocar, então não pode passar a vez.")
    },
    Reason::MustMove, "must-move" => say!(f, language,
        en: "You have a move, so you may not pass.",
        pt: "Você tem jogada, então não pode passar a vez."),
    Reason::NothingToPlace, "nothing-to-place" => say!(f, language,
        en: "There is no piece to place: this throw is for moving.",
        pt: "Não há peça para colocar: estes dados são para andar."),
    Reason::NotInReserve(piece), "not-in-reserve" => {
        let role = piece.role.describe(language);
        say!(f, language,
            en: "Your reserve has no {role}, so you lose this turn.",
            pt: "Não há {role} na sua reserva, então você perde a vez.")
    },
    Reason::NotHomeRank(square), "not-home-rank" => say!(f, language,
        en: "A new piece starts on your first row, and {square} is not on it.",
        pt: "A peça nova entra na sua primeira fileira, e {square} não fica nela."),
    Reason::Occupied(square), "occupied" => say!(f, language,
        en: "There is already a piece on {square}. Choose a free square.",
        pt: "Já há uma peça em {square}. Escolha uma casa livre."),
    Reason::EmptySquare(square), "empty-square" => say!(f, language,
        en: "There is no piece on {square}.",
        pt: "Não há peça em {square}."),
    Reason::NotYourPiece(piece, square), "not-your-piece" => {
        let piece = the(piece, language);
        say!(f, language,
            en: "That is not your piece: {piece} on {square} is your opponent's.",
            pt: "Essa peça não é sua: {piece} em {square} é do adversário.")
    },
    Reason::CannotUseThrow(piece, movement), "cannot-use-throw" => {
        let (piece, how) = (a(piece.role, language), movement.describe(language));
        say!(f, language,
            en: "This throw is {how}, and {piece} cannot use it.",
            pt: "Os dados dizem {how}, e {piece} não pode andar assim.")
    },
    Reason::PawnCannotGoBack, "pawn-cannot-go-back" => say!(f, language,
        en: "Pawns do not go back, except one square straight back on a 2 or a 12.",
        pt: "O peão não volta, a não ser uma casa reta quando sai 2 ou 12."),
    Reason::WrongDistanceOrDirection(piece, movement), "wrong-distance-or-direction" => {
        say!(f, language,
            en: "Wrong distance or direction: ",
            pt: "Distância ou direção errada: ")?;
        how_it_moves(f, piece.role, movement, language)
    },
    Reason::Blocked(square), "blocked" => say!(f, language,
        en: "The way is blocked on {square}. Only the knight jumps.",
        pt: "O caminho está bloqueado em {square}. Só o cavalo pula."),
    Reason::OwnPiece(piece, square), "own-piece" => {
        let piece = your(piece.role, language);
        say!(f, language,
            en: "Your own piece is there: {piece} is on {square}.",
            pt: "Já há uma peça sua lá: {piece} está em {square}.")
    },
}

fn how_it_moves(
    f: &mut Formatter<'_>,
    role: Role,
    movement: Movement,
    language: Language,
) -> fmt::Result {
    let (piece, how) = (a(role, language), way(movement, Some(role), language));
    let how_freely = match role {
        Role::Knight => {
            return say!(f, language,
                en: "a knight jumps in an L, two squares one way and then one to the side.",
                pt: "o cavalo pula em L, duas casas em linha reta e depois uma para o lado.");
        }
        _ if movement != Movement::JL => {
            return say!(f, language,
                en: "this throw moves exactly {how}.",
                pt: "os dados mandam andar exatamente {how}.");
        }
        Role::King => language.pick("one square", "uma casa"),
        Role::Bishop => {
            language.pick("up to three squares diagonally", "até três casas na diagonal")
        }
        Role::Rook => language.pick(
            "up to three squares forward, back or sideways",
            "até três casas na horizontal ou na vertical",
        ),
        Role::Pawn => language.pick(
            "up to three squares forward, sideways or diagonally forward, or one square back",
            "até três casas para a frente, para o lado ou na diagonal para a frente, ou uma para trás",
        ),
        Role::Queen => language.pick(
            "up to three squares forward, back, sideways or diagonally",
            "até três casas na horizontal, na vertical ou na diagonal",
        ),
    };
    say!(f, language,
        en: "on a free move {piece} goes {how_freely}.",
        pt: "na jogada livre {piece} anda {how_freely}.")
}

in_english!(IllegalAction);

/// The reason's sentence.
impl Localize for IllegalAction {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        let is_an_l = self.action.origin().zip(self.action.target()).is_some_and(|(from, to)| {
            from.file().abs_diff(to.file()) * from.rank().abs_diff(to.rank()) == 2
        });
        match self.reason {
            // Under `free-knight` no L is refused for this reason, so this sentence is never shown there.
            Reason::WrongDistanceOrDirection(piece, movement)
                if piece.role == Role::Knight && is_an_l =>
            {
                let how = way(movement, Some(Role::Knight), language);
                say!(f, language,
                    en: "The knight jumps in an L, but on this throw one leg of the L must be {how}.",
                    pt: "O cavalo pula em L, mas com estes dados uma perna do L tem de ser {how}.")
            }
            reason => reason.write_in(f, language),
        }
    }
}
