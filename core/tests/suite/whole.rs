//! A record shows that it is whole.

use proptest::prelude::*;
use xadrez_sorte::{Cause, Ending, Game, GameReader, Language, ReadError, Step};

use super::{steps, stream};
use crate::strategies::{annotated_game, config};
use crate::support::{as_editors_save, fault, game};

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn any_cut_is_an_error_that_carries_a_start_of_the_game(whole in annotated_game(), in_portuguese: bool) {
        let record = whole.to_record_in(if in_portuguese { Language::Portuguese } else { Language::English });
        let promised = record.find("% end\n").unwrap() + 5;
        // Each byte of the head and of the tail, and some between.
        let ends = (1..record.len() - 1).filter(|at| at.min(&(record.len() - at)) < &300 || at % 97 == 0);
        for end in ends {
            let mut reader = GameReader::new(&record.as_bytes()[..end]);
            let Err(ReadError::Notation(error)) = reader.only_game() else {
                return Err(TestCaseError::fail(format!("{end} bytes of {record} were read")));
            };
            if end < promised || !record.is_char_boundary(end) {
                continue;
            }
            let (part, kept) = (reader.partial_game().unwrap(), &record[..end]);
            let has_mark_in_comment = kept.contains("\n% end") && error.cause() == Cause::UnclosedComment;
            prop_assert!(error.cause() == Cause::CutShort || has_mark_in_comment, "{}", kept);
            prop_assert!(whole.history().starts_with(part.history()), "{}", kept);
            prop_assert_eq!(part.outcome(), part.position().outcome());
            if whole.comments().is_empty() {
                let lines = kept.split_inclusive('\n').filter(|it| it.ends_with('\n') && it.contains(". ") && it.contains(['-', 'x']));
                prop_assert!(part.turns().count() >= lines.filter(|it| !it.starts_with('[')).count(), "{}", kept);
            }
        }
    }

    #[test]
    fn turns_can_be_added_by_hand_above_the_last_line_or_below_it(whole in annotated_game(), gap in "\n?") {
        let Some(last) = whole.turns().last().filter(|it| matches!(whole.history()[it.steps.start], Step::Roll(_))) else {
            return Ok(());
        };
        let mut part = whole.clone();
        while part.history().len() > last.steps.start {
            part.undo();
        }
        let added = format!("{}. {}\n", last.number, whole.spell_steps(last.steps, Language::English).unwrap());
        let record = part.to_record();
        let above = format!("{}{added}% end", record.strip_suffix("% end\n").unwrap());
        for text in [above, format!("{record}{gap}{added}")] {
            prop_assert_eq!(Game::from_record(&text).map(|it| it.history().to_vec()), Ok(whole.history().to_vec()), "{}", text);
        }
    }
}

#[test]
fn a_cut_costs_only_its_own_game() {
    let record = game("1. 5+6 e1e4 2. 3+5 1-0").to_record();
    let cut = record.split_once("+5").unwrap().0;
    assert_eq!(stream(&format!("{record}{cut}\n{record}")), ["3", "17:1  cut-short", "3"]);
    let [unplayed, own] = ["[A \"b\"]", "[Variant \"b\"] 7"].map(|it| game(it).to_record());
    assert_eq!(
        stream(&(unplayed + own.strip_suffix("% end\n").unwrap())),
        ["0", "13:1  cut-short"]
    );
}

#[test]
fn the_marks_outlive_an_editor_or_a_chat_program() {
    let record = game("1. 5+6 e1e4 2. 3+5 1-0").to_record();
    let copies = |text: &str| {
        let respaced = ["\u{a0}", "  "].map(|blank| text.replace(' ', blank).into_bytes());
        Vec::from_iter(as_editors_save(text).into_iter().chain(respaced))
    };
    for bytes in copies(&record) {
        assert_eq!(Game::from_record(bytes).unwrap().outcome(), game(&record).outcome());
    }
    for bytes in copies(record.strip_suffix("% end\n").unwrap()) {
        assert_eq!(Game::from_record(bytes).unwrap_err().cause(), Cause::CutShort);
    }
    for bytes in as_editors_save(&record) {
        assert_eq!(Game::from_record(bytes), Ok(game(&record)));
    }
}

#[test]
fn a_mistake_above_the_cut_is_named_and_nothing_is_read_from_the_last_line() {
    let record = game("1. 5+6 e1e4 2. 3+4 --").to_record();
    let both = record.replace("e1-e4", "e1-e9").replace("\n% end", "");
    assert_eq!(fault(Game::from_record(both)), "6:8 e1-e9 no-such-square");
    assert_eq!(fault(Game::from_record(format!("{} 3. 7", record.trim_end()))), "8:1  cut-short");
    assert_eq!(steps(&record.replace("2. 3+4 --\n", "")), "5+6 e1e4");
}

#[test]
fn a_game_that_was_played_out_is_no_resignation_without_its_last_turns() {
    let record = game("[FEN \"p7/8/3k4/8/3R4/8/8/8[] w -\"] 1. 4+4 d4d6").to_record();
    let shortened = record.replace(" Rd4xd6", "");
    assert_eq!(Game::from_record(&shortened).unwrap_err().cause(), Cause::EndIsMissing);
    assert_eq!(game(&shortened.replace("1-0", "*")).outcome(), None);
    let resigned = game(&shortened.replace("% reason: king-captured\n", ""));
    assert_eq!(resigned.outcome().unwrap().reason(), Ending::Resigned);
}
