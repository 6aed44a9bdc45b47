//! What the script asks for only when it is to be shown: the review and the score sheet.

use serde::Serialize;
use ts_rs::TS;
use xadrez_sorte::coach::{self, MomentKind};
use xadrez_sorte::render::{Ink, Picture};
use xadrez_sorte::rules::Phase;
use xadrez_sorte::{Color, Language, Localize, Session};

use crate::scene::viewer;
use crate::{Sentence, both, pick, said};

#[derive(Debug, Serialize, TS)]
pub(crate) struct Review {
    players: Vec<PlayerReview>,
    record: [Option<String>; 2],
}

#[derive(Debug, Serialize, TS)]
struct PlayerReview {
    side: Color,
    verdict: [[String; 2]; 2],
    moments: Vec<Moment>,
    tip: [&'static str; 2],
    accuracy: Sentence,
    page: Sentence,
}

#[derive(Debug, Serialize, TS)]
struct Moment {
    kind: MomentKind,
    heading: Sentence,
    text: Sentence,
    throw: Option<Sentence>,
    steps: usize,
    turn: usize,
    svg: String,
    /// For a mistake that can be tried again: the board with no answer, to show until then.
    riddle: Option<String>,
}

/// The game to print: where it stands, and its turns.
#[derive(Debug, Serialize, TS)]
pub(crate) struct Sheet {
    svg: String,
    turns: Vec<String>,
    mistake: Option<Sentence>,
}

/// The review for the only person, or else one for each side.
pub(crate) fn review(
    session: &Session,
    review: &coach::Review,
    computer: Option<&Sentence>,
) -> Review {
    let sides = viewer(session).side().map_or(Color::ALL.to_vec(), |it| vec![it]);
    let bottom = session.view(Language::English).bottom;
    let for_player = |side: Color| {
        let told = review.for_player(side);
        let named = |language| match computer {
            Some(name) => told.clone().with_computer_name(pick(name, language)),
            None => told.clone(),
        };
        let moment = |(at, it): (usize, &coach::Moment)| {
            let position = session.game().position_at(it.steps());
            let throw = match position.map(|it| it.phase()) {
                Some(Phase::Move(way)) => {
                    Some(both(|language| format!("{}: {}", way.sum(), way.describe(language))))
                }
                _ => None,
            };
            let can_try = it.kind == MomentKind::Lesson && it.step.color == side;
            let played = it.step.step.action().filter(|_| can_try);
            Moment {
                kind: it.kind,
                heading: both(|language| it.heading(language)),
                text: both(|language| named(language).moments()[at].describe(language).to_string()),
                throw,
                steps: it.steps(),
                turn: it.step.turn,
                svg: it.picture(Language::English).caption("").bottom(bottom).svg(),
                riddle: played.zip(position).map(|(played, position)| {
                    let board = Picture::new(&position).targets(false).bottom(bottom);
                    board.board_only(true).action(played, Ink::Red).svg()
                }),
            }
        };
        PlayerReview {
            side,
            verdict: both(|it| named(it).verdict(it)),
            moments: told.moments().iter().enumerate().map(moment).collect(),
            tip: both(|it| told.tip(it).unwrap_or_default()),
            accuracy: said(review.totals(side)),
            page: both(|it| named(it).html(it)),
        }
    };
    Review {
        players: sides.into_iter().map(for_player).collect(),
        record: both(|it| review.annotated(it).ok().map(|game| game.to_record())),
    }
}

pub(crate) fn score_sheet(
    session: &Session,
    mistake: Option<&Sentence>,
    language: Language,
) -> Sheet {
    let game = session.game();
    Sheet {
        svg: Picture::of_game(game).language(language).roll(None).svg(),
        turns: game.turns().filter_map(|it| game.spell_steps(it.steps, language)).collect(),
        mistake: mistake.cloned(),
    }
}
