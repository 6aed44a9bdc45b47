//! Facts in words for a child.

use core::fmt::{self, Formatter};

use super::Fact;
use crate::board::{Color, Piece, Role, Square};
use crate::rules::{Action, ActionKind, Ending, Position};
use crate::text::names::{a, chances, ending, the, the_plain, your};
use crate::text::{Language, Localize, People, Person, sentence};

/// Who is told about which action.
#[derive(Clone, Copy)]
pub(super) struct Voice {
    language: Language,
    /// The side that is called "you".
    pub(super) reader: Option<Color>,
    mover: Color,
    /// Where the action ends, and the position after it, once they are known.
    target: Option<Square>,
    after: Option<Position>,
}

/// What the action does, without a subject: "captures a rook".
impl Localize for Fact {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        f.write_str(&Voice::new(language, None, Color::White).phrase(*self))
    }
}

impl Voice {
    pub(super) fn new(language: Language, reader: Option<Color>, mover: Color) -> Voice {
        Voice { language, reader, mover, target: None, after: None }
    }

    pub(super) fn about(self, position: &Position, action: Action) -> Voice {
        Voice { target: action.target(), after: position.after(action).ok(), ..self }
    }

    /// "6, 8 or 12": the sums that capture the piece of this fact, which a child can check.
    fn sums(self, fact: Fact) -> Option<String> {
        let (after, square) = (self.after?, fact.square()?);
        let sums: Vec<_> = match fact {
            // For an attack, only the sums of the piece that acted, since the child will try that piece.
            Fact::Threatens(..) => after.sums_from(self.target?, square.bit()).collect(),
            _ => after.reach_sums(!fact.piece()?.color, square).collect(),
        };
        let sums = Vec::from_iter(sums.iter().map(ToString::to_string));
        let (last, others) = sums.split_last()?;
        let or = if others.is_empty() { "" } else { self.language.pick(" or ", " ou ") };
        Some(format!("{}{or}{last}", others.join(", ")))
    }

    pub(super) fn person(self, color: Color) -> Person<'static> {
        People { reader: self.reader, ..People::sides(self.language) }.of(color)
    }

    /// "your king", "the black pawn".
    pub(super) fn piece(self, piece: Piece) -> String {
        match self.reader == Some(piece.color) {
            true => your(piece.role, self.language).to_string(),
            false => the(piece, self.language).to_string(),
        }
    }

    /// "your king", "the black pawn on d6".
    pub(super) fn standing(self, piece: Piece, square: Square) -> String {
        let name = self.piece(piece);
        match piece.role {
            Role::King | Role::Queen => name,
            _ => sentence!(self.language, en: "{name} on {square}", pt: "{name} de {square}"),
        }
    }

    /// "the rook from d4 to d6", "the knight on e1".
    pub(super) fn named(self, position: &Position, action: Action) -> String {
        let acting =
            action.origin().and_then(|from| position.piece_at(from)).or(position.piece_to_place());
        let language = self.language;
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

    /// "captures the black rook on d4 and attacks the black king", unless there is nothing to list.
    pub(super) fn listed(self, facts: &[Fact]) -> Option<String> {
        let language = self.language;
        let are_a_fork = |a: &Fact, b: &Fact| matches!((a, b), (Fact::Forks(..), Fact::Forks(..)));
        let phrases = facts.chunk_by(are_a_fork).map(|chunk| match *chunk {
            [Fact::Forks(piece, square, _), Fact::Forks(other, there, _)] => {
                let [one, other] = [self.standing(piece, square), self.standing(other, there)];
                sentence!(language,
                    en: "attacks both {one} and {other}",
                    pt: "ataca ao mesmo tempo {one} e {other}")
            }
            _ => self.phrase(chunk[0]),
        });
        phrases.reduce(|one, other| {
            let is_long = [&one, &other]
                .iter()
                .any(|it| it.contains(',') || it.contains(language.pick(" and ", " e ")));
            let comma = if is_long { "," } else { "" };
            sentence!(language, en: "{one}{comma} and {other}", pt: "{one}{comma} e {other}")
        })
    }

    /// "That captures…", and then what chess calls it, if chess has a word for it.
    pub(super) fn praise(self, gains: &[Fact]) -> Vec<String> {
        let does = self
            .listed(gains)
            .map(|it| sentence!(self.language, en: "That {it}.", pt: "Essa jogada {it}."));
        does.into_iter().chain(self.chess_word(gains)).collect()
    }

    /// A sentence that teaches the chess term, such as "fork", for the first of these facts that
    /// has a term.
    pub(super) fn chess_word(self, facts: &[Fact]) -> Option<String> {
        let word = |fact: &Fact| {
            Some(match fact {
                Fact::Forks(..) => (
                    "In chess, attacking two pieces at once is a fork.",
                    "No xadrez, atacar duas peças de uma vez é um garfo.",
                ),
                Fact::OpensLine(..) => (
                    "In chess, that is a discovered attack.",
                    "No xadrez, isso se chama ataque descoberto.",
                ),
                Fact::Threatens(piece, ..) if piece.role == Role::King => (
                    "In chess, attacking the king is called check.",
                    "No xadrez, atacar o rei se chama xeque.",
                ),
                Fact::Guards(..) => (
                    "To guard a piece is to be ready to capture back.",
                    "Defender uma peça é ficar pronto para capturar de volta.",
                ),
                _ => return None,
            })
        };
        facts.iter().find_map(word).map(|(en, pt)| self.language.pick(en, pt).into())
    }

    /// A risk as a clause: "Black can capture your king by throwing 7 (6 chances in 36)".
    pub(super) fn warning(self, risk: Fact) -> String {
        let (Some(piece), Some(square), Some(throws)) =
            (risk.piece(), risk.square(), risk.throws())
        else {
            return self.phrase(risk);
        };
        let language = self.language;
        let (there, chances) = (self.standing(piece, square), chances(throws, language));
        let (enemy, m) = self.person(!self.mover).within();
        let sums = self.sums(risk).unwrap_or_default();
        let may_leave = self.target == Some(square)
            && self.after.is_some_and(|it| it.needs_roll() && it.turn() == self.mover);
        let unless = if may_leave {
            language.pick("if no piece comes in, ", "se nenhuma peça entrar, ")
        } else {
            ""
        };
        match risk {
            Fact::Leaves(..) => sentence!(language,
                en: "{unless}{enemy} can capture {there} by throwing {sums} ({chances})",
                pt: "{unless}{enemy} pode{m} capturar {there} tirando {sums} ({chances})"),
            _ if piece.role == Role::King => sentence!(language,
                en: "{there} can reach the other end and win, with {chances}",
                pt: "{there} pode chegar à última fileira e vencer, com {chances}"),
            _ => sentence!(language,
                en: "{there} can reach its promotion, with {chances}",
                pt: "{there} pode chegar à promoção, com {chances}"),
        }
    }

    pub(super) fn phrase(self, fact: Fact) -> String {
        let language = self.language;
        let piece = fact.piece().unwrap_or(Role::Pawn.of(self.mover));
        let (own, o) = (self.piece(piece), ending(piece.role));
        let has_acted = self.target.is_some() && fact.square() == self.target;
        let there = fact.square().map_or(own.clone(), |square| self.standing(piece, square));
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
        let odds = match self.sums(fact) {
            Some(sums) => sentence!(language,
                en: "a throw of {sums} can capture it", pt: "dá para capturá-l{o} tirando {sums}"),
            None => chances.to_string(),
        };
        macro_rules! words {
            ($en:literal, $pt:literal) => { sentence!(language, en: $en, pt: $pt) };
        }
        match fact {
            Fact::Wins(Ending::KingCaptured) if self.reader == Some(!self.mover) => {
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
            Fact::Saves(.., 0) if has_acted => {
                words!("takes {own} out of danger", "tira {own} do perigo")
            }
            Fact::Saves(.., 0) => words!("ends the danger to {there}", "livra do perigo {there}"),
            Fact::Saves(..) if has_acted => {
                words!("makes {own} safer", "deixa {own} mais segur{o}")
            }
            Fact::Saves(..) => words!("makes {there} safer", "deixa {there} mais segur{o}"),
            Fact::Threatens(..) => {
                words!("attacks {there} ({odds})", "ataca {there} ({odds})")
            }
            Fact::Forks(..) => {
                words!("attacks {there} and another piece", "ataca {there} e mais uma peça")
            }
            Fact::OpensLine(..) => words!(
                "opens a line for another piece to attack {there} ({odds})",
                "abre caminho para outra peça atacar {there} ({odds})"
            ),
            Fact::Guards(..) if has_acted => words!(
                "puts {own} where another piece guards it",
                "põe {own} onde outra peça {o} defende"
            ),
            Fact::Guards(..) => words!("guards {there}", "defende {there}"),
            Fact::Stops(.., 0) if has_acted => {
                words!("stops it just before {goal}", "não o deixa chegar {goal}")
            }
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
            Fact::UsesMoreThrows(_, 36) => words!(
                "makes room to move with any throw next turn",
                "abre espaço para andar com qualquer número no próximo lance"
            ),
            Fact::UsesMoreThrows(..) => words!(
                "makes room to move with more of the throws",
                "abre espaço para andar com mais números dos dados"
            ),
            Fact::Leaves(..) => words!("leaves {there} in danger", "deixa {there} em perigo"),
            Fact::LetsRun(..) => words!(
                "leaves {there} free to reach {goal}",
                "deixa {there} livre para chegar {goal}"
            ),
            Fact::Safe(..) => words!(
                "puts {own} on a square that is safe for now",
                "põe {own} numa casa segura por enquanto"
            ),
            Fact::Safer(0) if self.reader == Some(self.mover) => words!(
                "leaves none of your pieces in danger",
                "não deixa nenhuma peça sua em perigo"
            ),
            Fact::Safer(0) => words!(
                "leaves none of its own pieces in danger",
                "não deixa nenhuma das suas peças em perigo"
            ),
            Fact::Safer(_) => words!("is among the safest moves", "está entre as mais seguras"),
            Fact::Forced => words!("is the only move", "é a única jogada"),
            Fact::SomeAsGood => words!("is not the only good move", "não é a única jogada boa"),
            Fact::AllAsGood => words!(
                "is about as good as any other move",
                "é tão boa quanto qualquer outra jogada"
            ),
        }
    }
}
