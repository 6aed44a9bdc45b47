//! The turns of a game, and the questions put to the people who play it.

use std::path::{Path, PathBuf};

use xadrez_sorte::{Action, Engine, Game, Localize, Position, Step, printable};

use crate::command::{Command, help};
use crate::console::{Flow, Stop};
use crate::screen::{Screen, listed_actions};
use crate::{setup, storage};

pub(crate) struct Session<'a> {
    pub(crate) game: Game,
    /// By colour; `None` is a person.
    pub(crate) engines: [Option<Engine>; 2],
    pub(crate) real_dice: bool,
    /// The file that holds this game, which may be replaced without asking.
    pub(crate) file: Option<PathBuf>,
    pub(crate) autosave: Option<PathBuf>,
    pub(crate) screen: Screen<'a>,
}

impl Session<'_> {
    pub(crate) fn run(&mut self) -> Flow {
        if let Some(path) = self.autosave.clone()
            && !self.save(&path)?
        {
            return Err(Stop::Failed(tr!(self.screen.console.language,
                en: "Give --save another file.",
                pt: "Indique outro arquivo em --save.")));
        }
        loop {
            if self.game.is_over() {
                self.keep_saved()?;
                self.screen.show(&self.game)?;
                self.screen.review(&self.game)?;
                if self.engines.iter().all(Option::is_some) && !self.real_dice {
                    return Ok(());
                }
                self.converse()?;
            } else if self.asks_at(self.game.position()) {
                self.keep_saved()?;
                if !self.game.needs_roll() || self.game.history().is_empty() {
                    self.screen.show(&self.game)?;
                }
                self.converse()?;
            } else {
                self.step_unasked()?;
            }
        }
    }

    fn asks_at(&self, position: &Position) -> bool {
        match position.needs_roll() {
            true => self.real_dice,
            false => {
                self.engines[position.turn() as usize].is_none()
                    && position.check(Action::PASS).is_err()
            }
        }
    }

    fn step_unasked(&mut self) -> Flow {
        let (console, position) = (self.screen.console, *self.game.position());
        let done = match &mut self.engines[position.turn() as usize] {
            _ if position.needs_roll() => self.game.roll().map(drop),
            Some(engine) => {
                self.game.play(engine.choose(&position).map_err(|it| console.fail(it))?)
            }
            None => self.game.play(Action::PASS),
        };
        done.map_err(|error| console.fail(error))?;
        self.screen.narrate(&self.game)
    }

    /// Asks until an answer changes the game.
    fn converse(&mut self) -> Flow {
        let console = self.screen.console;
        let side = self.game.position().turn();
        let side = side.describe(console.language);
        let prompt = match (self.game.is_over(), self.game.needs_roll()) {
            (true, _) => {
                tr!(console.language, en: "save FILE, undo or quit", pt: "salvar ARQUIVO, desfazer ou sair")
            }
            (_, true) => tr!(console.language, en: "{side}, dice", pt: "{side}, dados"),
            _ => side.to_string(),
        };
        loop {
            let line = console.ask(&prompt)?;
            let changed = match Command::parse(&line) {
                Some(command) => self.obey(command)?,
                None if line.is_empty() => false,
                None => self.enter(&line)?,
            };
            if changed {
                return Ok(());
            }
        }
    }

    fn enter(&mut self, line: &str) -> Flow<bool> {
        let console = self.screen.console;
        let play = |game: &mut Game, step| {
            game.apply(step).map_err(|it| it.describe(console.language).to_string())
        };
        match self.understand(line).and_then(|step| play(&mut self.game, step)) {
            Ok(()) => self.screen.narrate(&self.game).map(|()| true),
            Err(why_not) => console.print(why_not).map(|()| false),
        }
    }

    fn understand(&self, line: &str) -> Result<Step, String> {
        let (language, position) = (self.screen.console.language, self.game.position());
        let step = if let Some(outcome) = self.game.outcome() {
            return Err(outcome.describe(language).to_string());
        } else if self.game.needs_roll() {
            setup::parse_roll(line).map(Step::Roll)
        } else if line.bytes().all(|digit| digit.is_ascii_digit()) {
            let actions = listed_actions(position);
            let listed = line.parse::<usize>().ok().and_then(|it| actions.get(it.checked_sub(1)?));
            let last = actions.len();
            return listed.map(|&action| action.into()).ok_or_else(|| {
                tr!(language, en: "The list goes from 1 to {last}.", pt: "A lista vai de 1 a {last}.")
            });
        } else {
            position.parse_action(line).map(Step::Action)
        };
        step.map_err(|error| error.cause().describe(language).to_string())
    }

    /// Returns whether the game changed.
    fn obey(&mut self, command: Command<'_>) -> Flow<bool> {
        let console = self.screen.console;
        match command {
            Command::Quit => return Err(Stop::Quit),
            Command::Undo => return self.undo(),
            Command::Resign => return self.resign(),
            Command::Help => console.print(help(console.language))?,
            Command::Board => self.screen.show(&self.game)?,
            Command::Hint => self.screen.hint(&self.game)?,
            Command::Danger => {
                self.screen.shows_danger ^= true;
                self.screen.show(&self.game)?;
            }
            Command::Save(name) => match self.file.clone().filter(|_| name.is_empty()) {
                Some(path) => drop(self.save(&path)?),
                None if name.is_empty() => console.print(tr!(console.language,
                    en: "Name the file: save sunday.xds",
                    pt: "Diga o nome do arquivo: salvar domingo.xds"))?,
                None => drop(self.save(Path::new(name))?),
            },
        }
        Ok(false)
    }

    fn undo(&mut self) -> Flow<bool> {
        let (console, mut earlier) = (self.screen.console, self.game.clone());
        while earlier.undo() {
            if self.asks_at(earlier.position()) {
                self.game = earlier;
                console.print(tr!(console.language, en: "Taken back.", pt: "Desfeito."))?;
                return Ok(true);
            }
        }
        console.print(
            tr!(console.language, en: "There is nothing to undo.", pt: "Não há o que desfazer."),
        )?;
        Ok(false)
    }

    fn resign(&mut self) -> Flow<bool> {
        // With real dice the person is also asked during the computer's turn.
        let turn = self.game.position().turn();
        let person = if self.engines[turn as usize].is_some() { !turn } else { turn };
        match self.game.resign(person) {
            Ok(()) => Ok(true),
            Err(error) => self.screen.console.tell(&error).map(|()| false),
        }
    }

    /// Returns whether the game was saved.
    fn save(&mut self, path: &Path) -> Flow<bool> {
        let console = self.screen.console;
        let name = printable(&path.to_string_lossy()).to_string();
        if path.is_file() && self.file.as_deref() != Some(path) {
            let question =
                tr!(console.language, en: "Replace {name}? (y/n)", pt: "Substituir {name}? (s/n)");
            if !["y", "yes", "s", "sim"].contains(&console.ask(&question)?.to_lowercase().as_str())
            {
                console
                    .print(tr!(console.language, en: "Not saved.", pt: "O jogo não foi salvo."))?;
                return Ok(false);
            }
        }
        let is_saved = self.write(path)?;
        if is_saved {
            self.file = Some(path.to_owned());
            console.print(tr!(console.language, en: "Saved in {name}.", pt: "Salvo em {name}."))?;
        }
        Ok(is_saved)
    }

    fn keep_saved(&self) -> Flow {
        self.autosave.as_ref().map_or(Ok(()), |path| self.write(path).map(drop))
    }

    fn write(&self, path: &Path) -> Flow<bool> {
        let Err(error) = storage::save(&self.game, path) else { return Ok(true) };
        let (name, why) = (path.to_string_lossy(), error.kind());
        let name = printable(&name);
        self.screen.console.print(tr!(self.screen.console.language,
            en: "Could not save in {name} ({why}). Any earlier file is as it was.",
            pt: "Não foi possível salvar em {name} ({why}). Se havia um arquivo, ele continua igual."))?;
        Ok(false)
    }
}
