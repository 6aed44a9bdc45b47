//! What each command does.

use base64::prelude::{BASE64_STANDARD, Engine};
use xadrez_sorte::coach::Trial;
use xadrez_sorte::session::Viewer;
use xadrez_sorte::text::printable;
use xadrez_sorte::{Action, Color, HouseRules, Localize, Player, Session};

use crate::attempt::{Attempt, try_first};
use crate::catalog::catalog;
use crate::chess::Chess;
use crate::command::{Command, Players};
use crate::family::Child;
use crate::family_file::FamilyFile;
use crate::home::Home;
use crate::lesson::{Goal, Lesson};
use crate::new_game::{begin, go_on_with};
use crate::reply::Extra;
use crate::scene::only_action;
use crate::{Host, file, pages, practice, speaking};

/// The most characters of a child's name. `markup.js` has the same number.
const LONGEST_NAME: usize = 20;

/// Obeys a command, gives the playing child what it has earned, and returns what the reply needs
/// besides the scene.
pub(crate) fn obey<H: Host>(
    host: &mut H,
    home: &mut Home,
    command: Command,
    seed: u64,
) -> Result<Extra, H::Error> {
    // A game that was over already, in a file or on the shelf, has not just been finished.
    if !command.is_play() && !matches!(command, Command::Lesson(Some(_))) {
        return carry_out(host, home, command, seed);
    }
    let before = host.with(|it| home.shelf.completed(it));
    let extra = carry_out(host, home, command, seed)?;
    let completed = host.with(|it| home.shelf.completed(it));
    let is_first_try = home.shelf.lesson.as_ref().is_some_and(|it| !it.has_missed);
    match completed.filter(|it| before.as_ref() != Some(it)) {
        Some(id) if Lesson::find(&id).is_some() => home.child().earn(id),
        Some(puzzle) => {
            practice::retire(&mut home.shelf);
            home.child().puzzles += 1;
            home.child().rung += u32::from(is_first_try && puzzle == Lesson::NEW_PUZZLE);
        }
        None => {}
    }
    Ok(extra)
}

/// The session's errors are dropped here, because the scene shows them as its refusal.
fn carry_out<H: Host>(
    host: &mut H,
    home: &mut Home,
    command: Command,
    seed: u64,
) -> Result<Extra, H::Error> {
    let (language, child, shelf) = (host.language(), home.child().clone(), &mut home.shelf);
    let mut extra = Extra::default();
    let is_obeyed = shelf.lesson.as_mut().is_some_and(|it| it.obey(&command))
        || shelf.chess.as_mut().is_some_and(|it| it.obey(&command));
    if is_obeyed {
        return Ok(extra);
    }
    if matches!(command, Command::Roll(_)) && host.with(|it| it.only_person().is_some()) {
        // A game that the host began gets the child's name at her first throw.
        host.with(|it| child.sign(it, &Child::default()));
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
        Command::Promote(_) | Command::Again => {}
        Command::Hint => {
            let view = host.with(|it| it.view(language));
            if view.trial == Some(Trial::Open) && view.hint.is_none() {
                return Ok(Extra::failed(try_first(language)));
            }
            _ = host.with(Session::hint);
        }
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
                None => return carry_out(host, home, Command::Roll(None), seed),
            }
        }
        Command::LookAt(steps) => host.with(|it| it.look_at(steps)),
        Command::TryAgain(steps) => _ = host.with(|it| it.try_again(steps)),
        Command::ShowDanger(shown) => host.with(|it| it.show_danger(shown)),
        Command::RealDice(real) => host.with(|it| it.set_real_dice(real)),
        Command::Flip => host.with(Session::flip),
        Command::Players(mut players) => {
            // Against the computer, a person who changes sides takes their name along.
            let own = host.with(|it| it.game().name(child.seat(it)?).map(String::from));
            if let (Some(name), true) = (own, players.levels != [None, None]) {
                players.names[players.side as usize] = name;
            }
            if let Err(error) = host.with(|it| players.seat(it)) {
                return Ok(Extra::failed(error.describe(language)));
            }
            players.note_level(home.child());
        }
        Command::Start { mut players, rules, start, date, is_sure } => {
            if !is_sure && host.with(|it| shelf.is_in_progress(it)) {
                return Ok(Extra { is_in_progress: true, ..extra });
            }
            players.names[players.side as usize] = child.name;
            players.note_level(home.child());
            if start.is_chess() {
                let mut chess = Chess::new(None, players.levels);
                chess.names = players.names.map(|it| it.trim().into());
                home.shelf.show_chess(Some(chess.anew(date, seed)));
            } else if let Some(pieces) = start.position() {
                return begin(host, &mut home.shelf, &date, Some((players, rules, pieces)), None);
            } else {
                let why = speaking!(
                    language,
                    "Leave each side a piece.",
                    "Deixe uma peça para cada lado."
                );
                return Ok(Extra::failed(why));
            }
        }
        Command::PlayAgain { date } => {
            let Some(chess) = &shelf.chess else {
                let lesson = host.with(|it| Lesson::of_game(it.game()));
                return begin(host, shelf, &date, None, lesson.map(|it| &*it.id));
            };
            shelf.show_chess(Some(chess.anew(date, seed)));
        }
        Command::Open { file, game, keeps_players } => {
            let bytes = BASE64_STANDARD.decode(file).unwrap_or_default();
            // A site that sets its board's record means a game.
            match FamilyFile::read(&bytes).filter(|_| !keeps_players) {
                Some(Ok(file)) => {
                    file.open(host, home, seed)?;
                    return Ok(Extra { is_family_opened: true, ..extra });
                }
                Some(Err(why)) => return Ok(Extra { unopened: Some(why), ..extra }),
                None => {}
            }
            let mut next = host.with(|it| it.clone());
            if !keeps_players {
                Color::ALL.into_iter().for_each(|color| next.set_player(color, Player::Person));
            }
            match file::open(next, &bytes, game) {
                file::Opened::Game(next, mistake) => {
                    extra = go_on_with(host, shelf, *next)?;
                    host.with(|it| shelf.note_opened(it.game(), mistake));
                }
                file::Opened::List(games) => extra.games = Some(games),
                file::Opened::Refused(why) => extra.unopened = Some(why),
            }
        }
        Command::ListShelf => extra.shelf = Some(host.with(|it| shelf.list(it))),
        Command::Resume(None) => shelf.show_chess(None),
        Command::Resume(Some(place)) => {
            if let Some(mut next) = shelf.take::<Session>(place) {
                next.look_at(None);
                next.put_down();
                host.with(|it| next.follow(it));
                host.with(|it| shelf.put_aside(it));
                host.replace(next)?;
            } else if let Some(chess) = shelf.take(place) {
                shelf.show_chess(Some(chess));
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
        Command::LessonGame { date } => return lesson_game(host, home, date, seed),
        Command::Puzzle if shelf.lesson.as_ref().is_some_and(Attempt::is_open_puzzle) => {}
        Command::Puzzle | Command::NextPuzzle => {
            let puzzle = practice::next(&child, host.with(|it| it.clone()), shelf, seed);
            shelf.lesson = puzzle.map(Attempt::of_puzzle);
        }
        Command::Child(id) => {
            if let Some(place) = home.family.find(&id) {
                home.choose(host, place, seed)?;
            }
        }
        Command::AddChild(ref name) | Command::RenameChild(ref name) => {
            let name = String::from_iter(name.trim().chars().take(LONGEST_NAME));
            let (name, known) = (printable(&name).to_string(), home.family.named(&name));
            let is_new = matches!(command, Command::AddChild(_));
            // With an opponent's name, her games could not tell the two apart.
            let renamed = Child { name: name.clone(), ..Child::default() };
            let is_rival = !is_new && host.with(|it| home.shelf.has_match(it, [&child, &renamed]));
            if name.is_empty() {
                extra = Extra::failed(speaking!(language, "Type a name.", "Digite um nome."));
            } else if is_rival || (is_new && known.is_some()) {
                let why = speaking!(language, "That name is taken.", "Já há alguém com esse nome.");
                extra = Extra::failed(why);
            } else if let Some(place) = known.filter(|&it| it != home.place()) {
                extra.namesake = Some(home.family.children[place].name.clone());
            } else if is_new && !host.with(|it| home.is_vacant(it)) {
                let place = home.family.add(renamed, seed);
                home.choose(host, place, seed)?;
            } else {
                home.rename(host, name);
            }
        }
        Command::JoinChild(name) => home.join_to(host, &name, seed)?,
        Command::RemoveChild => home.remove(host, seed)?,
        Command::Choices(choices) => home.child().choices = choices,
        Command::SaveFamily => extra.family_file = Some(FamilyFile::write(host, home, seed)),
    }
    Ok(extra)
}

/// Goes on with the unfinished game of the lesson that is shown, or else starts one.
fn lesson_game<H: Host>(
    host: &mut H,
    home: &mut Home,
    date: String,
    seed: u64,
) -> Result<Extra, H::Error> {
    let (names, shelf) = ([home.child().name.clone(), String::new()], &mut home.shelf);
    let lesson = shelf.lesson.as_ref().and_then(Attempt::lesson);
    let Some(lesson @ Lesson { goal: Goal::Game(level), .. }) = &lesson else {
        return Ok(Extra::default());
    };
    let (levels, is_put_aside) = ([None, Some(*level)], host.with(|it| shelf.is_in_progress(it)));
    if shelf.chess.as_ref().is_some_and(|it| lesson.is_played_as(it)) {
        shelf.lesson = None;
    } else if host.with(|it| lesson.is_played_in(it.game())) {
        shelf.show_chess(None);
    } else if let Some(place) = shelf.find(lesson) {
        return carry_out(host, home, Command::Resume(Some(place)), seed);
    } else if let Some(fen) = &lesson.chess {
        let mut chess = Chess::new(Some(fen.clone()), levels);
        (chess.names, chess.lesson) = (names, Some(lesson.id.clone()));
        shelf.show_chess(Some(chess.anew(date, seed)));
        return Ok(Extra { is_put_aside, ..Extra::default() });
    } else {
        let players =
            Players { names, side: Color::White, levels, keeps_bot: false, real_dice: false };
        let choices = (players, HouseRules::NONE, lesson.position);
        return begin(host, shelf, &date, Some(choices), Some(&lesson.id));
    }
    Ok(Extra::default())
}
