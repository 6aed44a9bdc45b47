//! Where a game stands: what the side to act must do, or how it ended.

use core::fmt::{self, Display, Formatter};

use super::names::a;
use super::people::Called;
use super::stuck::why_turn_is_lost;
use super::{Language, Localize, People, phrase};
use crate::board::{Color, Role};
use crate::dice::Movement;
use crate::rules::{Action, Ending, Outcome, Phase, Position};

/// "the king was captured", "o rei foi capturado".
impl Localize for Ending {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        f.write_str(match self {
            Ending::KingCaptured => language.pick("the king was captured", "o rei foi capturado"),
            Ending::KingPromoted => {
                language.pick("the king reached the other end", "o rei chegou à última fileira")
            }
            Ending::AllCaptured => language.pick(
                "every enemy piece on the board was captured",
                "todas as peças adversárias do tabuleiro foram capturadas",
            ),
            Ending::Dead => language.pick(
                "only bishops that can never meet are left",
                "só restam bispos que nunca se encontram",
            ),
            Ending::Resigned => language.pick("one side resigned", "um dos lados desistiu"),
            Ending::TimeForfeit => {
                language.pick("one side ran out of time", "um dos lados ficou sem tempo")
            }
            Ending::Abandoned => {
                language.pick("one side left the game", "um dos lados deixou a partida")
            }
            Ending::DrawAgreed => {
                language.pick("the players agreed to a draw", "os jogadores combinaram o empate")
            }
        })
    }
}

/// "White wins: the black king was captured."
impl Localize for Outcome {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        write!(f, "{}", People::sides(language).outcome(*self))
    }
}

/// What the side to act must do, such as "White to move with 7: two squares sideways." For a
/// finished game it is the outcome's sentence.
impl Localize for Position {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        write!(f, "{}", People::sides(language).situation(self))
    }
}

impl People<'_> {
    pub(crate) fn outcome(self, outcome: Outcome) -> impl Display {
        let (language, why) = (self.language, self.ending(outcome));
        phrase(move |f| match outcome.winner().map(|winner| self.of(winner).first()) {
            Some((who, s)) => {
                say!(f, language, en: "{who} win{s}: {why}.", pt: "{who} vence{s}: {why}.")
            }
            None => say!(f, language, en: "Nobody wins: {why}.", pt: "Ninguém vence: {why}."),
        })
    }

    /// "your king was captured", or what the loser did: "you resigned".
    pub(crate) fn ending(self, outcome: Outcome) -> impl Display {
        let (language, winner) = (self.language, outcome.winner().unwrap_or(Color::White));
        let loser = self.of(!winner);
        let [fallen, arrived] = [loser, self.of(winner)].map(|it| it.piece(Role::King));
        let last = match (loser.called, winner) {
            (Called::You, _) => language.pick("your last piece", "a sua última peça"),
            (_, Color::Black) => language.pick("the last white piece", "a última peça branca"),
            (_, Color::White) => language.pick("the last black piece", "a última peça preta"),
        };
        phrase(move |f| {
            let did = match outcome.reason() {
                Ending::KingCaptured => {
                    return say!(f, language, en: "{fallen} was captured", pt: "{fallen} foi capturado");
                }
                Ending::AllCaptured => {
                    return say!(f, language, en: "{last} was captured", pt: "{last} foi capturada");
                }
                Ending::KingPromoted => {
                    return say!(f, language,
                        en: "{arrived} reached the other end", pt: "{arrived} chegou à última fileira");
                }
                Ending::Resigned => loser.past("resigned", ["desistiu", "desistiram"]),
                Ending::TimeForfeit => {
                    loser.past("ran out of time", ["ficou sem tempo", "ficaram sem tempo"])
                }
                Ending::Abandoned => {
                    loser.past("left the game", ["deixou a partida", "deixaram a partida"])
                }
                other => return other.write_in(f, language),
            };
            write!(f, "{} {did}", loser.within().0)
        })
    }

    pub(crate) fn situation(self, position: &Position) -> impl Display {
        let (person, language) = (self.of(position.turn()), self.language);
        let ((who, s), why) = (person.first(), why_turn_is_lost(position, person));
        let must_pass = position.check(Action::PASS).is_ok();
        phrase(move |f| match position.phase() {
            Phase::Over(ending) => {
                write!(f, "{}", self.outcome(Outcome::new(position.turn(), ending)))
            }
            Phase::Roll if position.promotion_due(position.turn()) => {
                let throws = person.asked_to("throw", ["joga", "jogue"]);
                say!(f, language,
                    en: "{throws} the dice to promote the pawn at the other end.",
                    pt: "{throws} os dados para promover o peão da última fileira.")
            }
            Phase::Roll => {
                let throws = person.asked_to("throw", ["joga", "jogue"]);
                say!(f, language, en: "{throws} the dice.", pt: "{throws} os dados.")
            }
            Phase::Move(way) if must_pass => {
                let (sum, how) = (way.sum(), way.describe(language));
                say!(f, language,
                    en: "{who} cannot use {sum} ({how}) and lose{s} the turn: {why}.",
                    pt: "{who} não pode{s} usar {sum} ({how}) e perde{s} a vez: {why}.")
            }
            Phase::Move(way) => {
                let (sum, how, (mover, _)) = (way.sum(), way.describe(language), person.within());
                match person.called {
                    Called::You => say!(f, language, en: "Your move,", pt: "É a sua vez,"),
                    _ => say!(f, language, en: "{who} to move", pt: "Joga{s} {mover}"),
                }?;
                match way {
                    Movement::JL => say!(f, language,
                        en: " with {sum}, {how}: whatever any other throw allows.",
                        pt: " com {sum}, {how}: vale o que qualquer outro número permite."),
                    _ => say!(f, language, en: " with {sum}: {how}.", pt: " com {sum}: {how}."),
                }
            }
            Phase::Promote(_) if must_pass => say!(f, language,
                en: "{who} lose{s} the turn: {why}. The pawn waits for the next throw.",
                pt: "{who} perde{s} a vez: {why}. O peão espera os próximos dados."),
            Phase::Promote(_) | Phase::PlacePawn => {
                let piece = a(position.piece_to_place().map_or(Role::Pawn, |it| it.role), language);
                let places = person.asked_to("place", ["coloca", "coloque"]);
                say!(f, language,
                    en: "{places} {piece} on a free square of the first row.",
                    pt: "{places} {piece} em uma casa livre da primeira fileira.")
            }
        })
    }
}
