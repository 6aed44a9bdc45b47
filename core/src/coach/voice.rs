//! Facts in words for a child.

use core::fmt::{self, Formatter};

use super::Fact;
use crate::board::{Color, Piece, Role, Square};
use crate::rules::{Action, ActionKind, Ending, Position};
use crate::text::names::{a, chances, ending, the_plain};
use crate::text::{Language, Localize, People, sentence};

/// Who is told about which action.
#[derive(Clone, Copy)]
pub(super) struct Voice<'a> {
    pub(super) people: People<'a>,
    mover: Color,
    /// Where the action ends, and the position after it, once they are known.
    target: Option<Square>,
    after: Option<Position>,
}

/// What the action does, without a subject: "captures a rook".
impl Localize for Fact {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        f.write_str(&Voice::new(People::sides(language), Color::White).phrase(*self))
    }
}

impl<'a> Voice<'a> {
    pub(super) fn new(people: People<'a>, mover: Color) -> Voice<'a> {
        Voice { people, mover, target: None, after: None }
    }

    /// Speaks to the side that may play this action, as "you".
    pub(super) fn to_mover(position: &Position, action: Action, language: Language) -> Voice<'a> {
        let people = People { reader: Some(position.turn()), ..People::sides(language) };
        Voice::new(people, position.turn()).about(position, action)
    }

    pub(super) fn about(self, position: &Position, action: Action) -> Voice<'a> {
        Voice { target: action.target(), after: position.after(action).ok(), ..self }
    }

    pub(super) fn only_pass(language: Language) -> &'static str {
        language
            .pick("With this throw you can only pass.", "Com estes dados só dá para passar a vez.")
    }

    /// "your king", "the black pawn".
    pub(super) fn piece(self, piece: Piece) -> String {
        self.people.of(piece.color).piece(piece.role).to_string()
    }

    /// "your king", "the black pawn on d6".
    pub(super) fn standing(self, piece: Piece, square: Square) -> String {
        let name = self.piece(piece);
        match piece.role {
            Role::King | Role::Queen => name,
            _ => {
                sentence!(self.people.language, en: "{name} on {square}", pt: "{name} de {square}")
            }
        }
    }

    /// "the rook from d4 to d6", "the knight on e1".
    pub(super) fn named(self, position: &Position, action: Action) -> String {
        let acting =
            action.origin().and_then(|from| position.piece_at(from)).or(position.piece_to_place());
        let language = self.people.language;
        let piece = the_plain(acting.map_or(Role::Pawn, |piece| piece.role), language);
        match action.kind() {
            ActionKind::Move { from, to } => {
                sentence!(language, en: "{piece} from {from} to {to}", pt: "{piece} de {from} para {to}")
            }
            ActionKind::Place(to) => {
                sentence!(language, en: "{piece} on {to}", pt: "{piece} em {to}")
            }
            ActionKind::Pass => sentence!(language, en: "passing", pt: "passar a vez"),
        }
    }

    /// What a reason says that the action does: "captures the black rook". `None` if it is empty.
    pub(super) fn does(self, reason: &[Fact]) -> Option<String> {
        let &[Fact::Forks(piece, square, _), Fact::Forks(other, there, _)] = reason else {
            return reason.first().map(|&it| self.phrase(it));
        };
        let [one, other] = [self.standing(piece, square), self.standing(other, there)];
        Some(sentence!(self.people.language,
            en: "attacks both {one} and {other}, which chess calls a fork",
            pt: "ataca {one} e {other}, o que no xadrez é um garfo"))
    }

    /// [`Voice::does`] as a sentence.
    pub(super) fn that(self, reason: &[Fact]) -> Option<String> {
        let does = self.does(reason)?;
        Some(sentence!(self.people.language, en: "That {does}.", pt: "Isso {does}."))
    }

    /// A risk of losing the game on the next throw, as a sentence for the mover.
    pub(super) fn alarm(self, risk: Fact) -> String {
        let (language, king) = (self.people.language, self.piece(Role::King.of(!self.mover)));
        match risk {
            Fact::LetsRun(..) => sentence!(language,
                en: "Careful: {king} could reach the other end and win!",
                pt: "Cuidado: {king} pode chegar à última fileira e vencer!"),
            _ if risk.is_grave() => sentence!(language,
                en: "Careful: after this move, your king could be captured!",
                pt: "Cuidado: depois desta jogada, o seu rei pode ser capturado!"),
            _ => sentence!(language,
                en: "Careful: after this move, your last piece could be captured!",
                pt: "Cuidado: depois desta jogada, a sua última peça pode ser capturada!"),
        }
    }

    pub(super) fn phrase(self, fact: Fact) -> String {
        let language = self.people.language;
        let piece = fact.piece().unwrap_or(Role::Pawn.of(self.mover));
        let (own, o) = (self.piece(piece), ending(piece.role));
        let has_acted = self.target.is_some() && fact.square() == self.target;
        let elsewhere = fact.square().filter(|_| !has_acted || fact.weight() < 0);
        let there = elsewhere.map_or(own.clone(), |square| self.standing(piece, square));
        let chances = chances(fact.throws().unwrap_or(0), language);
        let goal = match piece.role {
            Role::King => language.pick("the other end", "à última fileira"),
            _ => language.pick("its promotion", "à promoção"),
        };
        let acted = match self.after.zip(self.target).and_then(|(after, to)| after.piece_at(to)) {
            Some(piece) => self.piece(piece),
            None if fact == Fact::Promotes => a(Role::Pawn, language).to_string(),
            None => language.pick("a piece", "uma peça").into(),
        };
        macro_rules! words {
            ($en:literal, $pt:literal) => { sentence!(language, en: $en, pt: $pt) };
        }
        match fact {
            Fact::Wins(Ending::KingCaptured) if self.people.reader == Some(!self.mover) => {
                words!("captures your king and wins the game", "captura o seu rei e vence o jogo")
            }
            Fact::Wins(Ending::KingCaptured) => {
                words!("captures the king and wins the game", "captura o rei e vence o jogo")
            }
            Fact::Wins(Ending::KingPromoted) => words!(
                "takes the king to the other end and wins the game",
                "leva o rei à última fileira e vence o jogo"
            ),
            Fact::Wins(_) => words!(
                "captures the last piece and wins the game",
                "captura a última peça e vence o jogo"
            ),
            Fact::Draws => words!("ends the game with no winner", "termina o jogo sem vencedor"),
            Fact::Captures(_) if self.target.is_some() => words!("captures {own}", "captura {own}"),
            Fact::Captures(_) => {
                let one = a(piece.role, language);
                words!("captures {one}", "captura {one}")
            }
            Fact::Promotes => words!(
                "takes {acted} to the other end for a promotion",
                "leva {acted} à última fileira para uma promoção"
            ),
            Fact::BringsPawnBack => words!(
                "takes {acted} to the other end to bring a pawn back",
                "leva {acted} à última fileira para trazer um peão de volta"
            ),
            Fact::Places(_) => words!("brings {own} into the game", "põe {own} no jogo"),
            Fact::Saves(.., 0) => words!("gets {there} out of danger", "tira {there} do perigo"),
            Fact::Saves(..) => words!("makes {there} safer", "deixa {there} mais segur{o}"),
            Fact::Threatens(..) => {
                words!("threatens to capture {there}", "ameaça capturar {there}")
            }
            Fact::Checks(..) => words!(
                "attacks {own}, which chess calls check",
                "ataca {own}, o que no xadrez é xeque"
            ),
            Fact::Forks(..) => {
                words!("attacks {there} and another piece", "ataca {there} e mais uma peça")
            }
            Fact::OpensLine(..) => words!(
                "lets another piece attack {there}, which chess calls a discovered attack",
                "deixa outra peça atacar {there}, o que no xadrez é ataque descoberto"
            ),
            Fact::Trades(_) => words!(
                "captures {own} and offers {acted}, which chess calls a trade",
                "captura {own} e oferece {acted}, o que no xadrez é uma troca"
            ),
            Fact::Covers(..) => words!(
                "makes it possible to capture back if {there} is captured",
                "permite capturar de volta, se {there} for capturad{o}"
            ),
            Fact::Guards(..) if has_acted => words!(
                "puts {own} where another piece guards it",
                "põe {own} onde outra peça {o} defende"
            ),
            Fact::Guards(..) => words!(
                "guards {there}, ready to capture back",
                "defende {there}, para poder capturar de volta"
            ),
            Fact::Stops(.., 0) => words!(
                "keeps {there} from reaching {goal} next turn",
                "não deixa {there} chegar {goal} no próximo lance"
            ),
            Fact::Stops(..) => words!(
                "makes it harder for {there} to reach {goal}",
                "atrapalha {there}, que quer chegar {goal}"
            ),
            Fact::NearsFarRank(..) => words!(
                "gives {own} {chances} of reaching the other end next turn",
                "deixa {own} com {chances} de chegar à última fileira no próximo lance"
            ),
            Fact::Advances(_) => words!(
                "takes {own} closer to the other end",
                "leva {own} para mais perto da última fileira"
            ),
            Fact::Centres(_) => words!(
                "brings {own} towards the middle of the board",
                "leva {own} para o meio do tabuleiro"
            ),
            Fact::UsesMoreThrows(..) => {
                words!("makes it less likely to lose a turn", "diminui a chance de perder a vez")
            }
            Fact::Leaves(..) => words!("leaves {there} in danger", "deixa {there} em perigo"),
            Fact::LetsRun(..) => words!(
                "leaves {there} free to reach {goal}",
                "deixa {there} livre para chegar {goal}"
            ),
            Fact::Safe(..) => words!(
                "puts {own} on a square that is safe for now",
                "põe {own} numa casa segura por enquanto"
            ),
            Fact::Safer(0) => {
                let pieces = self.people.of(self.mover).pieces();
                words!(
                    "leaves none of {pieces} in danger",
                    "não deixa nenhuma das {pieces} em perigo"
                )
            }
            Fact::Safer(_) => words!("risks less", "arrisca menos"),
            Fact::Forced => words!("is the only move", "é tudo o que os dados permitem"),
            Fact::SomeAsGood => words!("is not the only good move", "não é a única jogada boa"),
            Fact::AllAsGood => words!(
                "is about as good as any other move",
                "vale mais ou menos o mesmo que as outras jogadas"
            ),
        }
    }
}
