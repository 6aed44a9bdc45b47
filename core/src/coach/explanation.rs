//! An action's facts, in words for a child.

use core::fmt::{self, Formatter};

use super::Fact;
use super::facts::facts;
use crate::board::{Color, Piece, Role, Square};
use crate::rules::{Action, ActionKind, Ending, IllegalAction, Position};
use crate::text::names::{a, ending, the, the_plain};
use crate::text::{Language, Localize, say, sentence};

/// A fact that weighs less than this is told only when there is no other.
pub(super) const NOTABLE: i32 = 18;

/// What a legal action gains and risks. Describing it gives one or two short sentences.
///
/// ```
/// use xadrez_sorte::{Fact, Language, Localize, Position};
///
/// let position: Position = "8/8/3p4/8/3p4/8/3P4/7P[] w V2".parse()?;
/// let explanation = position.explain("d2d4".parse()?)?;
/// assert!(matches!(explanation.facts(), [Fact::Captures(_), .., Fact::Leaves(_, _, 6)]));
/// assert!(explanation.describe(Language::English).to_string().starts_with("It captures a pawn"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Explanation {
    action: Action,
    facts: Vec<Fact>,
}

impl Position {
    /// What an action gains and risks, or why it is illegal.
    pub fn explain(&self, action: Action) -> Result<Explanation, IllegalAction> {
        self.check(action).map(|()| Explanation::new(self, action))
    }
}

impl Explanation {
    pub(super) fn new(position: &Position, action: Action) -> Explanation {
        Explanation { action, facts: facts(position, action) }
    }

    /// Its gains, the most important first, then its risks likewise, then the rest.
    pub fn facts(&self) -> &[Fact] {
        &self.facts
    }

    /// The one or two gains that are worth telling.
    pub(super) fn gains(&self) -> Vec<Fact> {
        let mut gains = self.facts.iter().copied().filter(|fact| fact.weight() > 0);
        let first = gains.next();
        let is_whole = matches!(first, Some(Fact::Wins(_) | Fact::Draws));
        let second = gains.find(|it| {
            !is_whole && it.weight() >= NOTABLE && first.map(|it| it.code()) != Some(it.code())
        });
        first.into_iter().chain(second).collect()
    }

    /// What is told after the gains: the risk to the king, or else to the piece that acted, or else
    /// that this piece is safe. A gain that lowers a piece's danger has said what is left of it.
    fn afterthought(&self, gains: &[Fact]) -> Option<Fact> {
        let is_saved =
            |at| gains.iter().any(|it| matches!(it, Fact::Saves(..)) && it.square() == at);
        let mut risks = self.facts.iter().filter(|fact| fact.weight() < 0);
        let to_king = risks.clone().find(|it| it.piece().is_some_and(|it| it.role == Role::King));
        let risk = to_king.or_else(|| risks.find(|it| it.square() == self.action.target()));
        let safe = self.facts.iter().find(|fact| matches!(fact, Fact::Safe(..)));
        risk.into_iter().chain(safe).copied().find(|fact| !is_saved(fact.square()))
    }

    /// The facts that a hint tells, in its order.
    pub(crate) fn told(&self) -> Vec<Fact> {
        let (forced, gains) = (self.facts.iter().find(|&&it| it == Fact::Forced), self.gains());
        let afterthought = self.afterthought(&gains).filter(|_| self.action != Action::PASS);
        forced.copied().into_iter().chain(gains).chain(afterthought).collect()
    }
}

impl Localize for Explanation {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        let gains = self.gains();
        let first = listed(&gains, self.action, language)
            .map(|gains| sentence!(language, en: "It {gains}.", pt: "Essa jogada {gains}."));
        let second = match self.afterthought(&gains) {
            _ if self.action == Action::PASS => Some(sentence!(language,
                en: "With this throw you can only pass.",
                pt: "Com estes dados só dá para passar a vez.")),
            Some(Fact::Leaves(piece, square, throws)) => {
                let (piece, ending) = (standing(piece, square, language), ending(piece.role));
                let but = match (
                    &first,
                    self.facts.contains(&Fact::Promotes) && Some(square) == self.action.target(),
                ) {
                    (_, true) => {
                        language.pick("If it has to wait there,", "Se tiver de esperar ali,")
                    }
                    (Some(_), _) => language.pick("But", "Mas"),
                    (None, _) => language.pick("After it,", "Depois dessa jogada,"),
                };
                let chances = chances(throws, language);
                Some(sentence!(language,
                    en: "{but} {piece} can be captured, {chances}.",
                    pt: "{but} {piece} pode ser capturad{ending}, {chances}."))
            }
            Some(Fact::Safe(piece, _)) => {
                let piece = the_plain(piece.role, language);
                Some(sentence!(language,
                    en: "Nothing can capture {piece} there next turn.",
                    pt: "Ali, nenhuma peça captura {piece} no próximo lance."))
            }
            _ => None,
        };
        f.write_str(&first.into_iter().chain(second).collect::<Vec<_>>().join(" "))
    }
}

/// "Try the pawn from e1 to e3." and why.
pub(crate) fn suggestion(position: &Position, action: Action, language: Language) -> String {
    let (explanation, what) =
        (Explanation::new(position, action), named(position, action, language));
    let why = explanation.describe(language);
    match action.kind() {
        ActionKind::Pass => why.to_string(),
        _ if explanation.facts.contains(&Fact::Forced) => {
            sentence!(language, en: "The only move is {what}. {why}", pt: "A única jogada é {what}. {why}")
        }
        _ if explanation.gains().is_empty() => sentence!(language,
            en: "Try {what}: it is the best for the turns to come. {why}",
            pt: "Tente {what}: é o melhor para os próximos lances. {why}"),
        _ => sentence!(language, en: "Try {what}. {why}", pt: "Tente {what}. {why}"),
    }
}

/// "the rook from d4 to d6", "the new knight on e1".
pub(super) fn named(position: &Position, action: Action, language: Language) -> String {
    let acting =
        action.origin().and_then(|from| position.piece_at(from)).or(position.piece_to_place());
    let piece = the_plain(acting.map_or(Role::Pawn, |piece| piece.role), language);
    match action.kind() {
        ActionKind::Move { from, to } => {
            sentence!(language, en: "{piece} from {from} to {to}", pt: "{piece} de {from} para {to}")
        }
        ActionKind::Place(to) => sentence!(language, en: "{piece} on {to}", pt: "{piece} em {to}"),
        ActionKind::Pass => sentence!(language, en: "passing", pt: "passar a vez"),
    }
}

/// "captures a rook and gets out of danger".
pub(super) fn listed(facts: &[Fact], action: Action, language: Language) -> Option<String> {
    let phrases = facts.iter().map(|fact| match *fact {
        Fact::Saves(piece, square, _, 0)
            if action.target() == Some(square) && piece.role != Role::King =>
        {
            language.pick("gets out of danger", "foge do perigo").into()
        }
        _ => fact.describe(language).to_string(),
    });
    phrases.reduce(|one, other| {
        let comma = if one.contains(',') { "," } else { "" };
        sentence!(language, en: "{one}{comma} and {other}", pt: "{one}{comma} e {other}")
    })
}

/// "the white king", "the black pawn on d6".
fn standing(piece: Piece, square: Square, language: Language) -> String {
    let name = the(piece, language);
    match piece.role {
        Role::King | Role::Queen => name.to_string(),
        _ => sentence!(language, en: "{name} on {square}", pt: "{name} de {square}"),
    }
}

/// "with 11 chances in 36", "com 11 chances em 36".
fn chances(throws: u8, language: Language) -> String {
    let plural = if throws == 1 { "" } else { "s" };
    sentence!(language, en: "with {throws} chance{plural} in 36", pt: "com {throws} chance{plural} em 36")
}

/// What the action does, without a subject: "captures a rook".
impl Localize for Fact {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        let (piece, square) = (
            self.piece().unwrap_or(Role::Pawn.of(Color::White)),
            self.square().unwrap_or(Square::A1),
        );
        let (one, own, there) =
            (a(piece.role, language), the(piece, language), standing(piece, square, language));
        let (chances, ending) = (chances(self.throws().unwrap_or(0), language), ending(piece.role));
        match *self {
            Fact::Wins(Ending::KingCaptured) => say!(f, language,
                en: "captures the king and wins the game",
                pt: "captura o rei e vence o jogo"),
            Fact::Wins(Ending::KingPromoted) => say!(f, language,
                en: "takes the king to the far rank and wins the game",
                pt: "leva o rei à última fileira e vence o jogo"),
            Fact::Wins(_) => say!(f, language,
                en: "captures the last piece and wins the game",
                pt: "captura a última peça e vence o jogo"),
            Fact::Draws => {
                say!(f, language, en: "ends the game with no winner", pt: "termina o jogo sem vencedor")
            }
            Fact::Captures(_) => say!(f, language, en: "captures {one}", pt: "captura {one}"),
            Fact::Promotes => say!(f, language,
                en: "reaches the far rank for a promotion",
                pt: "chega à última fileira para uma promoção"),
            Fact::BringsPawnBack => say!(f, language,
                en: "brings a pawn back from the reserve",
                pt: "traz um peão de volta da reserva"),
            Fact::Places(_) => {
                say!(f, language, en: "brings {own} into the game", pt: "põe {own} no jogo")
            }
            Fact::Saves(.., 0) => {
                say!(f, language, en: "takes {there} out of danger", pt: "tira {there} do perigo")
            }
            Fact::Saves(_, _, before, now) => say!(f, language,
                en: "lowers the danger to {own} from {before} chances in 36 to {now}",
                pt: "baixa o perigo que {own} corre, de {before} chances em 36 para {now}"),
            Fact::Threatens(..) => {
                say!(f, language, en: "threatens {there}, {chances}", pt: "ameaça {there}, {chances}")
            }
            Fact::NearsFarRank(..) => say!(f, language,
                en: "gets close enough to reach the far rank next",
                pt: "prepara a chegada à última fileira"),
            Fact::Advances(_) => say!(f, language,
                en: "brings {own} closer to the far rank",
                pt: "leva {own} para mais perto da última fileira"),
            Fact::Leaves(..) => say!(f, language,
                en: "leaves {there} in danger, {chances} of being captured",
                pt: "deixa {there} em perigo, {chances} de ser capturad{ending}"),
            Fact::Safe(..) => say!(f, language,
                en: "puts {own} where nothing can capture it next turn",
                pt: "põe {own} fora do alcance do adversário"),
            Fact::Forced => say!(f, language, en: "is the only move", pt: "é a única jogada"),
        }
    }
}
