//! What the player sees: the board, the list of actions and the review.

use std::time::{Duration, Instant};

use xadrez_sorte::{Action, Position, Session, TextStyle, Wait};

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
        format!("{number:>4}) {:<10}", format!("{}{risk}", view.position.spell(action)))
    };
    let entries: Vec<_> =
        actions.filter(|_| view.waiting_for == Wait::Action).zip(1..).map(entry).collect();
    let per_line = (console.width() / ENTRY_WIDTH).clamp(1, 5);
    entries.chunks(per_line).try_for_each(|line| console.draw(line.concat().trim_end()))
}

pub(crate) fn review(console: &Console, session: &Session) -> Flow {
    let language = console.language;
    console
        .print(tr!(language, en: "\nWas it luck or skill? Let us look through the game.", pt: "\nFoi sorte ou habilidade? Vamos rever o jogo."))?;
    let start = Instant::now();
    match session.review_until(|| start.elapsed() > REVIEW_PATIENCE || console.is_interrupted()) {
        Some(review) => console.tell(&review),
        None if console.is_interrupted() => Ok(()),
        None => console.print(tr!(language,
            en: "This game is too long to tell.",
            pt: "Este jogo é longo demais para saber.")),
    }
}
