//! Makes a game of one game's lines: its tags, its turns, and the checks that only its end allows.

use super::bare::Reading;
use super::line::Kind;
use super::numbers::first_slip;
use super::player::{Owed, Player};
use super::remarks::reason;
use super::sheet::Sheet;
use super::tags::Tags;
use super::turns::{Turns, first_wrong_word};
use super::whole::{is_old, is_saved, named_ending};
use super::word::{Word, words};
use crate::board::Color;
use crate::game::Game;
use crate::notation::error::Fault;
use crate::notation::lines::first_bad_line;
use crate::notation::{Cause, NotationError, is_blank};

/// The game as far as it was read, and the verdict: `Ok(true)` for a game, `Ok(false)` if the lines
/// hold none, or the mistake.
pub(super) type Built = (Game, Result<bool, NotationError>);

/// Reads a game. If it has bare numbers, each reading of them that could differ is tried: the one
/// that gives a game counts or, if none does, the one that gets furthest.
pub(super) fn build(sheet: &Sheet<'_>) -> Built {
    let (mut readings, mut tried) = (vec![(Reading::new(true, false), false)], Vec::new());
    while let Some((reading, prefers_black)) = readings.pop() {
        let mut builder = Builder { reading, ..Builder::default() };
        builder.turns.player.prefers_black = prefers_black;
        let verdict = builder.read(sheet);
        if !prefers_black {
            readings.extend(reading.others(&builder.reading).map(|it| (it, false)));
            let is_unsure = verdict.is_err() && builder.turns.player.either_starts;
            readings.extend(is_unsure.then_some((reading, true)));
        }
        tried.push((builder.reached, (builder.turns.player.game, verdict)));
    }
    // On a tie the reading with turn numbers wins, unless its very first number is out of step.
    tried.sort_by_key(|(reached, (_, verdict))| {
        (
            verdict.is_err(),
            usize::MAX - reached,
            *reached == 0 && verdict.is_err_and(|it| it.cause() == Cause::OutOfStep(1)),
        )
    });
    let (_, best) = tried.remove(0);
    if tried.iter().all(|(_, other)| other.1.is_err() || other.0 == best.0) {
        return best;
    }
    let mut all = sheet.lines.iter().filter(|it| it.is_play()).flat_map(|it| words(&it.text));
    let first = all.find(|it| matches!(it.0, Word::Bare(_))).map_or("", |it| it.1);
    (Game::from_position(*best.0.start()), Err(sheet.error((first, Cause::AmbiguousNumber))))
}

#[derive(Default)]
struct Builder<'a> {
    reading: Reading<'a>,
    tags: Tags,
    turns: Turns<'a>,
    /// How many steps were played before the end or a mistake.
    reached: usize,
}

impl<'a> Builder<'a> {
    fn read(&mut self, sheet: &Sheet<'a>) -> Result<bool, NotationError> {
        self.tags.are_saved = is_saved(sheet.lines);
        // The start is needed before the first step, wherever it is written.
        let above = sheet.lines.iter().take_while(|it| !it.is_play()).count();
        let lines =
            sheet.lines.iter().enumerate().filter(|it| it.0 < above || it.1.kind == Kind::Heading);
        let cells = sheet.table.iter().flat_map(|it| it.tags(sheet.lines));
        for tag in lines.flat_map(|it| it.1.start_tags()).chain(cells) {
            self.tags.add(tag, &mut self.turns, sheet)?;
        }
        let (mut items, mut played) = (Vec::new(), Ok(()));
        for line in sheet.lines {
            let Builder { reading, tags, turns, .. } = self;
            played = match (line.kind, first_bad_line(&line.text)) {
                (_, Some(at)) => Err((at, Cause::NotText)),
                _ if line.text.len() > Game::MAX_BYTES + 1 => {
                    Err((&line.text[..0], Cause::GameTooLarge))
                }
                (Kind::BadTag, _) => Err((line.text.trim_matches(is_blank), Cause::BadTag)),
                (Kind::Junk, _) if line.text.starts_with('[') => {
                    Err((line.text.trim(), Cause::NotAStep))
                }
                (Kind::Tag | Kind::Heading, _) => {
                    let mut others = line.tags().filter(|it| !it.0.is_of_start());
                    Ok(others.try_for_each(|tag| tags.add(tag, turns, sheet))?)
                }
                (Kind::Blank | Kind::Rule | Kind::Header | Kind::Ignored, _) => {
                    turns.blank_line();
                    Ok(())
                }
                (Kind::Prose, _) if !sheet.is_row(line) => {
                    turns.prose(line.text.trim_matches(is_blank))
                }
                _ => sheet.items(line, &mut items).and_then(|()| {
                    reading.is_promoting = turns.player.owed() == Owed::Promotion;
                    reading.settle(&line.text, &mut items, turns.number());
                    turns.items(&line.text, &items)
                }),
            };
            self.reached = turns.player.game.history().len();
            if played.is_err() {
                break;
            }
        }
        let turn = self.turns.number().unwrap_or(self.turns.player.turns + 1);
        // A turn number that is out of step is reported first, since it may have caused a later mistake.
        let Player { game, marks, .. } = &mut self.turns.player;
        if let Some((at, due)) =
            first_slip(marks, self.tags.start.has_board, game.start().turn() == Color::Black)
        {
            game.rewind(marks[at].steps as usize);
            let fault = (marks[at].text, Cause::OutOfStep(due));
            return Err(sheet.explain(fault, game, marks[at].number));
        }
        let verdict = played.and_then(|()| self.finish(sheet));
        verdict.map_err(|fault| sheet.explain(fault, &self.turns.player.game, turn))
    }

    /// Returns whether there was a game at all.
    fn finish(&mut self, sheet: &Sheet<'a>) -> Result<bool, Fault<'a>> {
        let lone_die = self.reading.lone_die().map(|die| (die, Cause::AmbiguousNumber));
        self.turns.doubt_at_end(is_old(sheet.lines)).or(lone_die).map_or(Ok(()), Err)?;
        // In the library's own records, a `Termination` tag is the user's, and says nothing.
        let termination = self.tags.values.get("termination").filter(|_| !self.tags.are_saved);
        let named = || named_ending(sheet.lines).or(termination.and_then(|it| reason(it)));
        let Turns { player, ending, names, scored, .. } = &mut self.turns;
        names.keep(&mut player.game)?;
        ending.close(&mut player.game, *scored, named)?;
        // Any text may have a phrase such as `rules: none`.
        let is_game = self.turns.has_started
            || self.tags.values.keys().any(|it| !matches!(it.as_str(), "start" | "rules"));
        match sheet.lines.iter().rfind(|it| it.kind == Kind::Prose) {
            Some(title) if !is_game => Err(first_wrong_word(&title.text)),
            _ => Ok(is_game),
        }
    }
}
