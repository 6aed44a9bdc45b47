//! What the script asks for only when it is to be shown: the review and the score sheet.

use serde_json::{Value, json};
use xadrez_sorte::coach::{Moment, MomentKind, Review};
use xadrez_sorte::render::Picture;
use xadrez_sorte::rules::Phase;
use xadrez_sorte::{Color, Language, Localize, Session};

use crate::scene::viewer;
use crate::shelf::Shelf;
use crate::{Sentence, both, pick};

/// The review for the only person, or else one for each side.
pub(crate) fn review(session: &Session, review: &Review, computer: Option<&Sentence>) -> Value {
    let sides = viewer(session).side().map_or(Color::ALL.to_vec(), |it| vec![it]);
    let bottom = session.view(Language::English).bottom;
    let for_player = |side: Color| {
        let told = review.for_player(side);
        let named = |language| match computer {
            Some(name) => told.clone().with_computer_name(pick(name, language)),
            None => told.clone(),
        };
        let moment = |(at, it): (usize, &Moment)| {
            let throw = match session.game().position_at(it.steps()).map(|it| it.phase()) {
                Some(Phase::Move(way)) => {
                    Some(both(|language| format!("{}: {}", way.sum(), way.describe(language))))
                }
                _ => None,
            };
            json!({
                "kind": it.kind.code(),
                "heading": both(|language| it.heading(language)),
                "text": both(|language| named(language).moments()[at].describe(language).to_string()),
                "throw": throw,
                "steps": it.steps(),
                "svg": it.picture(Language::English).caption("").bottom(bottom).svg(),
                "can_try": it.kind == MomentKind::Lesson && it.step.color == side,
            })
        };
        json!({
            "side": side,
            "verdict": both(|it| named(it).verdict(it)),
            "moments": Value::from_iter(told.moments().iter().enumerate().map(moment)),
            "tip": both(|it| told.tip(it).unwrap_or_default()),
            "accuracy": both(|it| review.totals(side).describe(it).to_string()),
            "page": both(|it| named(it).html(it)),
        })
    };
    json!({
        "players": Value::from_iter(sides.into_iter().map(for_player)),
        "record": both(|it| review.annotated(it).ok().map(|game| game.to_record())),
    })
}

/// The game to print: where it stands, and its turns.
pub(crate) fn score_sheet(session: &Session, shelf: &Shelf, language: Language) -> Value {
    let game = session.game();
    let turns = game.turns().map(|it| game.spell_steps(it.steps, language));
    json!({
        "svg": Picture::of_game(game).language(language).roll(None).svg(),
        "turns": Value::from_iter(turns),
        "mistake": shelf.about(game).mistake,
    })
}
