//! What each command does.

use xadrez_sorte::session::{SessionError, Viewer};
use xadrez_sorte::{
    Action, Color, Game, HouseRules, Language, Localize, Player, Position, Session,
};

use crate::attempt::Attempt;
use crate::catalog::catalog;
use crate::command::{Command, Players};
use crate::lesson::{Goal, Lesson};
use crate::reply::Extra;
use crate::scene::{only_action, viewer};
use crate::shelf::Shelf;
use crate::{Host, file, pages, pick, sentence};

/// Obeys a command, and returns what the reply needs besides the scene. The session's errors are
/// dropped here, because the scene shows them as its refusal.
pub(crate) fn obey<H: Host>(
    host: &mut H,
    shelf: &mut Shelf,
    command: Command,
) -> Result<Extra, H::Error> {
    let language = host.language();
    let mut extra = Extra::default();
    if shelf.lesson.as_mut().is_some_and(|it| it.obey(&command)) {
        return Ok(extra);
    }
    match command {
        Command::Hello => extra.catalog = Some(catalog()),
        Command::Language(language) => host.set_language(language),
        Command::Roll(Some(roll)) => _ = host.with(|it| it.enter_roll(roll)),
        Command::Roll(None) => {
            host.supply_dice()?;
            _ = host.with(Session::roll);
        }
        Command::Touch(square) => host.with(|it| it.touch(square)),
        Command::Pass => _ = host.with(|it| it.play(Action::PASS)),
        Command::PutDown => host.with(Session::put_down),
        Command::Hint => _ = host.with(Session::hint),
        Command::Undo => _ = host.with(Session::undo),
        Command::Redo => _ = host.with(Session::redo),
        Command::Resign(side) => {
            _ = host.with(|it| it.seat(side.map_or(Viewer::Table, Viewer::Side)).resign());
        }
        // Each tab or view of the board asks for the computer's step, and only one may get it.
        Command::Advance(revision) => {
            if host.with(|it| it.view(language).revision) == revision {
                host.advance()?;
            }
        }
        Command::Forced(revision) => {
            let view = host.with(|it| it.view(language));
            match only_action(&view) {
                _ if view.revision != revision => {}
                Some(action) => _ = host.with(|it| it.play(action)),
                None => return obey(host, shelf, Command::Roll(None)),
            }
        }
        Command::LookAt(steps) => host.with(|it| it.look_at(steps)),
        Command::TryAgain(steps) => _ = host.with(|it| it.try_again(steps)),
        Command::ShowDanger(shown) => host.with(|it| it.show_danger(shown)),
        Command::RealDice(real) => host.with(|it| it.set_real_dice(real)),
        Command::Flip => host.with(Session::flip),
        Command::Players(players) => {
            if let Err(error) = host.with(|it| players.seat(it)) {
                return Ok(Extra::failed(error.describe(language)));
            }
        }
        Command::Start { players, rules, start, date, is_sure } => {
            let Some(pieces) = start.position() else {
                let why = sentence("Leave each side a piece.", "Deixe uma peça para cada lado.");
                return Ok(Extra::failed(pick(&why, language)));
            };
            if !is_sure && host.with(|it| shelf.is_in_progress(it)) {
                return Ok(Extra { is_in_progress: true, ..extra });
            }
            return begin(host, shelf, &date, Some((players, rules, pieces)), None);
        }
        Command::PlayAgain { date } => {
            let lesson = host.with(|it| it.game().tag(Lesson::TAG).map(String::from));
            return begin(host, shelf, &date, None, lesson.as_deref());
        }
        Command::Open { file, game, keeps_players } => {
            let mut next = host.with(|it| it.clone());
            if !keeps_players {
                Color::ALL.into_iter().for_each(|color| next.set_player(color, Player::Person));
            }
            match file::open(next, &file, game) {
                file::Opened::Game(next, mistake) => {
                    extra = go_on_with(host, shelf, *next)?;
                    host.with(|it| shelf.note_opened(it.game(), mistake));
                }
                file::Opened::List(games) => extra.games = Some(games),
                file::Opened::Refused(why) => extra.unopened = Some(why),
            }
        }
        Command::ListShelf => extra.shelf = Some(shelf.list()),
        Command::Resume(place) => {
            if let Some(mut next) = shelf.take(place) {
                host.with(|it| next.follow(it));
                host.with(|it| shelf.put_aside(it));
                host.replace(next)?;
            }
        }
        Command::Review(computer) => {
            let review = host.review()?;
            extra.review = Some(host.with(|it| pages::review(it, &review, computer.as_ref())));
        }
        Command::ScoreSheet => {
            let sheet =
                |it: &mut Session| pages::score_sheet(it, shelf.about(it.game()).mistake, language);
            extra.sheet = Some(host.with(sheet));
        }
        Command::Lesson(id) => shelf.lesson = id.map(Attempt::new),
        Command::LessonGame { child, name, date } => {
            if let Some(lesson) = shelf.lesson.as_ref().and_then(Attempt::lesson)
                && let Goal::Game(level) = lesson.goal
            {
                let tag = format!("{} {child}", lesson.id);
                let is_theirs =
                    |game: &Game| game.tag(Lesson::TAG) == Some(&tag) && !game.is_over();
                if host.with(|it| is_theirs(it.game())) {
                    return obey(host, shelf, Command::Lesson(None));
                } else if let Some(place) = shelf.find(is_theirs) {
                    return obey(host, shelf, Command::Resume(place));
                }
                let (names, levels) = ([name, String::new()], [None, Some(level)]);
                let choices = (
                    Players { names, levels, keeps_bot: false, real_dice: false },
                    HouseRules::NONE,
                    lesson.position,
                );
                return begin(host, shelf, &date, Some(choices), Some(&tag));
            }
        }
    }
    Ok(extra)
}

impl Players {
    fn seat(&self, session: &mut Session) -> Result<(), SessionError> {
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
fn begin<H: Host>(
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
fn go_on_with<H: Host>(
    host: &mut H,
    shelf: &mut Shelf,
    mut next: Session,
) -> Result<Extra, H::Error> {
    if next.view(Language::English).bottom != viewer(&next).side().unwrap_or(Color::White) {
        next.flip();
    }
    let is_put_aside = host.with(|it| shelf.put_aside(it) && !it.game().is_over());
    host.replace(next)?;
    Ok(Extra { is_put_aside, ..Extra::default() })
}
