//! A step told in full: what happened, and why it led where it did.

use super::names::{side, side_first, the_first};
use super::stuck::why_turn_is_lost;
use super::{Language, Localize};
use crate::board::Role;
use crate::dice::Movement;
use crate::game::{Event, events};
use crate::rules::{Phase, Position, Step};

/// A legal step in a few sentences, without the end of the game.
pub(crate) fn narrate(before: &Position, step: Step, language: Language) -> String {
    let tell = |event: Event| match event {
        Event::GameOver(_) => None,
        Event::TurnLost { color } => {
            let (who, why) = (side_first(color, language), why_turn_is_lost(before, language));
            Some(
                sentence!(language, en: "{who} loses the turn: {why}.", pt: "{who} perdem a vez: {why}."),
            )
        }
        _ => Some(event.describe(language).to_string()),
    };
    let told = events(before, step).into_iter().filter_map(tell);
    told.chain(consequence(before, step, language)).collect::<Vec<_>>().join(" ")
}

fn consequence(before: &Position, step: Step, language: Language) -> Option<String> {
    let (color, after) = (before.turn(), before.stepped(step));
    let Step::Action(action) = step else {
        return (after.phase() == Phase::Move(Movement::JL)).then(|| {
            sentence!(language,
                en: "Any piece may move as it would on any other throw.",
                pt: "Qualquer peça pode andar como andaria com qualquer outro número.")
        });
    };
    let (from, to) = action.origin().zip(action.target()).filter(|_| !after.is_over())?;
    let piece = before.piece_at(from)?;
    let arrives = crate::rules::play::arrives_on_far_rank(color, from, to);
    let who = side(color, language);
    let throws = match after.turn() == color {
        true => sentence!(language, en: "{who} throws again", pt: "{who} jogam os dados de novo"),
        false => {
            sentence!(language, en: "{who} throws next turn", pt: "{who} jogam os dados na próxima vez")
        }
    };
    let result = if after.phase() == Phase::PlacePawn {
        sentence!(language, en: "so a pawn comes back from the reserve", pt: "então um peão volta da reserva")
    } else if piece.role == Role::Pawn && after.promotion_due(color) {
        sentence!(language,
            en: "so {throws} to see which piece comes in",
            pt: "então {throws} para ver qual peça entra")
    } else if after.free_home_squares(color) == 0 {
        sentence!(language,
            en: "but nothing comes in: the home rank is full",
            pt: "mas nada entra: a primeira fileira está cheia")
    } else if piece.role == Role::Pawn {
        sentence!(language,
            en: "but nothing comes in: the reserve is empty",
            pt: "mas nada entra: a reserva está vazia")
    } else {
        sentence!(language,
            en: "but no pawn comes back: there is none in reserve",
            pt: "mas nenhum peão volta: não há peão na reserva")
    };
    let piece = the_first(piece, language);
    let arrival = arrives.then(|| {
        sentence!(language,
        en: "{piece} has reached the far rank, {result}.",
        pt: "{piece} chegou à última fileira, {result}.")
    });
    // A pawn that was waiting on the far rank needed only the square that this move left.
    let makes_room = before.waiting_pawns(color) != 0 && before.free_home_squares(color) == 0;
    arrival.or_else(|| (makes_room && after.promotion_due(color)).then(|| sentence!(language,
        en: "Now the home rank has a free square, so {throws} to promote the waiting pawn.",
        pt: "Agora há casa livre na primeira fileira, então {throws} para promover o peão que esperava.")))
}
