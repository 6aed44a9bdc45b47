//! Starting a game, and seating its players.

use xadrez_sorte::session::SessionError;
use xadrez_sorte::{Color, Game, HouseRules, Language, Localize, Player, Position, Session};

use crate::Host;
use crate::command::Players;
use crate::family::Child;
use crate::lesson::Lesson;
use crate::reply::Extra;
use crate::scene::viewer;
use crate::shelf::Shelf;

impl Players {
    pub(crate) fn note_level(&self, child: &mut Child) {
        let level = self.levels[!self.side as usize].filter(|_| !self.keeps_bot);
        child.choices.level = level.or(child.choices.level);
    }

    pub(crate) fn seat(&self, session: &mut Session) -> Result<(), SessionError> {
        for color in Color::ALL {
            let (name, level) = (self.names[color as usize].trim(), self.levels[color as usize]);
            // A side that stays the computer's keeps its name. A side that passes from a person to
            // the computer gets the script's empty name.
            let (was, chosen) = (session.player(color), Player::from(level));
            let keeps_name = was != Player::Person && chosen != Player::Person;
            let old = session.view(Language::English).names[color as usize].clone();
            if !keeps_name && old.unwrap_or_default() != name {
                session.edit(|game| match name {
                    "" => Ok(_ = game.remove_tag(["White", "Black"][color as usize])),
                    _ => game.set_name(color, name),
                })?;
            }
            let keeps_seat = was == chosen || (was == Player::Bot && keeps_name && self.keeps_bot);
            if !keeps_seat {
                session.set_player(color, chosen);
            }
        }
        session.set_real_dice(self.real_dice);
        Ok(())
    }
}

/// Starts a game with these players, rules and pieces, or else one like the last.
pub(crate) fn begin<H: Host>(
    host: &mut H,
    shelf: &mut Shelf,
    date: &str,
    choices: Option<(Players, HouseRules, Position)>,
    lesson_tag: Option<&str>,
) -> Result<Extra, H::Error> {
    let prepare = |mut next: Session| -> Result<Session, SessionError> {
        next.look_at(None);
        next.new_game()?;
        if let Some((players, rules, _)) = &choices {
            let mut game = Game::from_position(Position::start(Color::White, *rules));
            _ = game.begin_roll_off();
            next.set_game(game);
            players.seat(&mut next)?;
        }
        next.edit(|game| game.set_tag("Date", date))?;
        next.edit(|game| lesson_tag.map_or(Ok(()), |it| game.set_tag(Lesson::TAG, it)))?;
        Ok(next)
    };
    let mut next = match prepare(host.with(|it| it.clone())) {
        Ok(next) => next,
        Err(error) => return Ok(Extra::failed(error.describe(host.language()))),
    };
    if let Some(Err(error)) = choices.map(|(.., pieces)| next.set_start(pieces)) {
        return Ok(Extra::failed(error.describe(host.language())));
    }
    go_on_with(host, shelf, next)
}

/// Puts the present game on the shelf, and shows the next one the right way up.
pub(crate) fn go_on_with<H: Host>(
    host: &mut H,
    shelf: &mut Shelf,
    mut next: Session,
) -> Result<Extra, H::Error> {
    if next.view(Language::English).bottom != viewer(&next).side().unwrap_or(Color::White) {
        next.flip();
    }
    let is_put_aside = host.with(|it| shelf.is_in_progress(it));
    host.with(|it| shelf.put_aside(it));
    host.replace(next)?;
    Ok(Extra { is_put_aside, ..Extra::default() })
}
