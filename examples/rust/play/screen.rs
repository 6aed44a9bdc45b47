//! What the player sees: the board, the list of actions and the review.

use std::time::{Duration, Instant};

use xadrez_sorte::{Action, Color, Localize, Moment, Player, Position, Session, TextStyle, Wait};

use crate::console::{Console, Flow};

/// Only a game of tens of thousands of turns takes longer to review.
const REVIEW_PATIENCE: Duration = Duration::from_secs(60);

/// The legal actions as they are listed: by square, which is easier to scan than by direction.
pub(crate) fn listed_actions(position: &Position) -> Vec<Action> {
    let mut actions: Vec<_> = position.legal_actions().iter().collect();
    actions.sort_by_cached_key(Action::to_string);
    actions
}

pub(crate) fn show(console: &Console, session: &Session, style: TextStyle) -> Flow {
    const ENTRY_WIDTH: usize = 16;
    let (picture, view) = (session.picture(console.language), session.view(console.language));
    console.draw(format_args!("\n{}\n", picture.ansi(console.has_color).text(style)))?;
    console.print(&view.status)?;
    let actions = listed_actions(&view.position).into_iter();
    let entry = |(action, number)| {
        let risk =
            view.position.risk(action).ok().filter(|&risk| risk > 0 && view.danger.is_some());
        let risk = risk.map(|risk| format!(" {risk}!")).unwrap_or_default();
        format!(
            "{number:>4}) {:<10}",
            format!("{}{risk}", view.position.spell_in(action, console.language))
        )
    };
    let entries: Vec<_> =
        actions.filter(|_| view.waiting_for == Wait::Action).zip(1..).map(entry).collect();
    let per_line = (console.width() / ENTRY_WIDTH).clamp(1, 5);
    entries.chunks(per_line).try_for_each(|line| console.draw(line.concat().trim_end()))
}

pub(crate) fn danger_map(console: &Console, session: &Session, style: TextStyle) -> Flow {
    let mut asked = session.clone();
    asked.show_danger(true);
    let picture = asked.picture(console.language).danger(asked.view(console.language).danger);
    console.draw(format_args!("\n{}\n", picture.ansi(console.has_color).text(style)))
}

/// Prints each person's own review. Returns, for each moment that it shows, the number of steps before it.
pub(crate) fn review(console: &Console, session: &Session) -> Flow<Vec<usize>> {
    let (language, start) = (console.language, Instant::now());
    console
        .print(tr!(language, en: "\nLet us look through the game.", pt: "\nVamos rever o jogo."))?;
    let must_stop = || start.elapsed() > REVIEW_PATIENCE || console.is_interrupted();
    let Some(review) = session.review_until(must_stop) else {
        if !console.is_interrupted() {
            console.print(tr!(language,
                en: "This game is too long to review.",
                pt: "Este jogo é longo demais para analisar."))?;
        }
        return Ok(Vec::new());
    };
    let people =
        Vec::from_iter(Color::ALL.into_iter().filter(|&it| session.player(it) == Player::Person));
    if people.is_empty() {
        return console.tell(&review).map(|()| Vec::new());
    }
    let (names, mut steps) = (session.view(language).names, Vec::new());
    for &player in &people {
        if people.len() > 1 {
            let side = player.describe(language).to_string();
            console.print(format_args!(
                "\n== {} ==",
                names[player as usize].as_ref().unwrap_or(&side)
            ))?;
        }
        let own = review.for_player(player);
        console.tell(&own)?;
        steps.extend(own.moments().iter().map(Moment::steps));
    }
    Ok(steps)
}
