//! Asks people for what the session waits for, and tells them what it did.

use xadrez_sorte::{Action, Color, Localize, Player, Session, SessionError, TextStyle, View, Wait};

use crate::command::{Command, help, rules};
use crate::console::{Console, Flow, Stop};
use crate::screen::{self, listed_actions};
use crate::storage::Keeper;

pub(crate) struct Turns<'a> {
    pub(crate) session: Session,
    pub(crate) keeper: Keeper<'a>,
    pub(crate) console: &'a Console,
    pub(crate) style: TextStyle,
    /// For each moment of the last review, the number of steps before it.
    pub(crate) moments: Vec<usize>,
}

impl Turns<'_> {
    pub(crate) fn run(mut self) -> Flow {
        let played = self.play();
        self.keeper.finish(&self.session, self.has_people()).and(played)
    }

    fn play(&mut self) -> Flow {
        while !self.console.is_interrupted() {
            let (view, real_dice) = (self.view(), self.session.real_dice());
            match view.waiting_for {
                Wait::Computer => _ = self.session.advance(),
                Wait::RollOff if !real_dice && !self.console.is_attended() => {
                    _ = self.session.roll()
                }
                Wait::Roll if !real_dice => _ = self.session.roll(),
                Wait::Action if view.must_pass => _ = self.session.play(Action::PASS),
                _ => {
                    self.converse(&view)?;
                    continue;
                }
            }
            let view = self.view();
            view.refusal.map_or(Ok(()), |refusal| Err(self.console.fail(refusal)))?;
            self.keeper.keep_now_and_then(&self.session)?;
            self.console.print(view.narration)?;
        }
        Ok(())
    }

    fn view(&self) -> View {
        self.session.view(self.console.language)
    }

    fn has_people(&self) -> bool {
        self.session.real_dice()
            || Color::ALL.iter().any(|&it| self.session.player(it) == Player::Person)
    }

    fn show(&self) -> Flow {
        screen::show(self.console, &self.session, self.style)
    }

    /// Asks until an answer changes the game.
    fn converse(&mut self, view: &View) -> Flow {
        let language = self.console.language;
        self.keeper.keep(&self.session)?;
        if view.waiting_for != Wait::RollOff && (view.waiting_for != Wait::Roll || view.step == 0) {
            self.show()?;
        }
        let side = view.side.unwrap_or(Color::White);
        let side = view.names[side as usize].clone().unwrap_or(side.describe(language).to_string());
        let prompt = match view.waiting_for {
            Wait::RollOff if self.session.real_dice() => {
                tr!(language, en: "Who starts? {side}, dice", pt: "Quem começa? {side}, dados")
            }
            Wait::RollOff => tr!(language,
                en: "Who starts? {side}, press Enter to throw",
                pt: "Quem começa? {side}, Enter joga os dados"),
            Wait::Roll => tr!(language, en: "{side}, dice", pt: "{side}, dados"),
            Wait::Nothing => {
                self.review()?;
                if !self.has_people() || self.console.is_interrupted() {
                    return Err(Stop::Quit);
                }
                let undo = if view.can_undo {
                    tr!(language, en: ", undo", pt: ", desfazer")
                } else {
                    String::new()
                };
                tr!(language,
                    en: "try TURN, save FILE{undo} or quit",
                    pt: "tentar LANCE, salvar ARQUIVO{undo} ou sair")
            }
            _ if view.trial.is_some() => {
                tr!(language, en: "a move, hint or back", pt: "uma jogada, dica ou voltar")
            }
            _ => side,
        };
        while self.view().revision == view.revision {
            let line = self.console.ask(&prompt)?;
            match Command::parse(&line) {
                Some(command) => self.obey(command)?,
                None => self.enter(&line, view)?,
            }
        }
        Ok(())
    }

    fn enter(&mut self, line: &str, view: &View) -> Flow {
        let done = match view.waiting_for {
            Wait::RollOff if line.is_empty() && !self.session.real_dice() => self.session.roll(),
            _ if line.is_empty() => return Ok(()),
            Wait::Action if line.bytes().all(|digit| digit.is_ascii_digit()) => {
                let actions = listed_actions(&view.position);
                let listed =
                    line.parse::<usize>().ok().and_then(|it| actions.get(it.checked_sub(1)?));
                let Some(&action) = listed else {
                    let last = actions.len();
                    return self.console.print(tr!(self.console.language,
                        en: "The list goes from 1 to {last}.",
                        pt: "A lista vai de 1 a {last}."));
                };
                self.session.play(action)
            }
            _ => self.session.play_text(line),
        };
        self.report(done, |view| if view.trial.is_some() { view.advice } else { view.narration })
    }

    fn try_again(&mut self, number: &str) -> Flow {
        let (game, language) = (self.session.game(), self.console.language);
        let Some(turn) = game.turns().find(|turn| number.parse() == Ok(turn.number)) else {
            return self.console.print(tr!(language,
                en: "After try, type the number of a turn that has been played.",
                pt: "Depois de tentar, digite o número de um lance que já foi jogado."));
        };
        // A turn may hold both a move and a placement. Go to the one that the last review showed,
        // or else to the first that had a choice.
        let has_choice =
            |&steps: &usize| game.position_at(steps).is_some_and(|it| it.legal_actions().len() > 1);
        let told = self.moments.iter().copied().find(|steps| turn.steps.contains(steps));
        let steps = told.or(turn.steps.clone().find(has_choice)).unwrap_or(turn.steps.start);
        let done = self.session.try_again(steps);
        self.report(done, |view| view.advice)
    }

    fn review(&mut self) -> Flow {
        self.moments = screen::review(self.console, &self.session)?;
        Ok(())
    }

    fn obey(&mut self, command: Command<'_>) -> Flow {
        let language = self.console.language;
        let (done, words): (_, fn(View) -> String) = match command {
            Command::Quit => return Err(Stop::Quit),
            Command::Help => return self.console.print(help(language)),
            Command::Rules => {
                return self.console.print(rules(self.view().position.rules(), language));
            }
            Command::Review => return self.review(),
            Command::Board => return self.show(),
            Command::Save(name) => return self.keeper.save_as(name, &self.session),
            Command::Danger => {
                self.session.show_danger(self.view().danger.is_none());
                return self.show();
            }
            Command::DangerMap => {
                return screen::danger_map(self.console, &self.session, self.style);
            }
            Command::Try(turn) => return self.try_again(turn),
            Command::Back if self.view().trial.is_none() => {
                return self.console.print(tr!(language,
                    en: "You are in the game already. To take a move back, type undo.",
                    pt: "Você já está na partida. Para voltar uma jogada, digite desfazer."));
            }
            Command::Back => {
                self.session.look_at(None);
                return Ok(());
            }
            Command::Undo => {
                let done = self.session.undo();
                return self.report(done, |_| tr!(language, en: "Taken back.", pt: "Desfeito."));
            }
            Command::Redo => {
                let done = self.session.redo();
                return self.report(done, |_| tr!(language, en: "Restored.", pt: "Refeito."));
            }
            Command::Hint => (self.session.hint(), |view| view.advice),
            Command::Resign(who) => (self.session.seat(who).resign(), |view| view.narration),
        };
        self.report(done, words)?;
        // A hint selects its piece, and the board would then show only that piece's targets.
        self.session.put_down();
        Ok(())
    }

    fn report(&self, done: Result<(), SessionError>, words: impl FnOnce(View) -> String) -> Flow {
        match done {
            Ok(()) => self.console.print(words(self.view())),
            Err(refusal) => self.console.tell(&refusal),
        }
    }
}
