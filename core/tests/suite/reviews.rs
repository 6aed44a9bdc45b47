//! What a review says, and to whom.

use proptest::prelude::*;
use xadrez_sorte::{
    Action, Answer, Band, Color, Game, GameReader, Language, Level, Localize, Moment, MomentKind,
    Position, Review, ReviewedStep, Role, Session, Simulation, Square, Step, Verdict,
};

use crate::chess_words::check_text;
use crate::coach::{LANGUAGES, captures, runs, starts};
use crate::strategies::{self, config};
use crate::support::{data, game};

fn english(what: &impl Localize) -> String {
    what.describe(Language::English).to_string()
}

fn wins(position: &Position, action: Action) -> bool {
    position.after(action).unwrap().outcome().is_some_and(|it| it.winner().is_some())
}

/// The squares and numbers of a text, in their order.
fn figures(text: &str) -> Vec<&str> {
    let words = text.split(|it: char| !it.is_alphanumeric());
    words.filter(|word| word.ends_with(|it: char| it.is_ascii_digit())).collect()
}

/// The piece that these words begin with: "your king", "the black pawn on d6".
fn square_of(words: &[&str], position: &Position, reader: Option<Color>) -> Square {
    let (color, rest) = match words {
        ["your", rest @ ..] => (reader.unwrap(), rest),
        ["the", color, rest @ ..] => (color.parse().unwrap(), rest),
        _ => panic!("no piece: {words:?}"),
    };
    let named: Option<Square> =
        rest.get(2).filter(|_| rest[1] == "on").map(|it| it.parse().unwrap());
    let fits = |it: &(Square, xadrez_sorte::Piece)| {
        (it.1.color, &*english(&it.1.role)) == (color, rest[0]) && named.is_none_or(|at| at == it.0)
    };
    let squares = Vec::from_iter(position.pieces().filter(fits).map(|it| it.0));
    assert_eq!(squares.len(), 1, "which piece is {words:?}?");
    squares[0]
}

/// Reads what is told of a step word by word, and checks each claim against the game.
fn check_words(told: &impl Localize, step: &ReviewedStep, reader: Option<Color>, game: &Game) {
    let [text, portuguese] = LANGUAGES.map(|it| told.describe(it).to_string());
    let at = step.index + usize::from(matches!(step.step, Step::Roll(_)));
    let (position, color) = (game.position_at(at).unwrap(), step.color);
    let mut later = game.replay().skip(at).filter_map(|(before, step)| match step {
        Step::Action(action) => Some((before, action)),
        Step::Roll(_) => None,
    });
    let played = later.next().map(|it| it.1);
    let reply = later.find(|it| it.0.turn() != color).map(|it| it.1);
    assert_eq!(figures(&text), figures(&portuguese), "{text}\n{portuguese}");

    let words =
        Vec::from_iter(text.split([' ', ',', '.', ':', '(', ')']).filter(|it| !it.is_empty()));
    // The action and the piece that were named last.
    let (mut action, mut subject) = (Action::PASS, None);
    for rest in (0..words.len()).map(|start| &words[start..]) {
        let after = || position.after(action).unwrap();
        let chances = || rest[rest.iter().position(|it| it.starts_with("chance")).unwrap() - 1];
        let is_true = match rest {
            ["Turn", turn, ..] => *turn == step.turn.to_string(),
            [verb @ ("moved" | "move" | "moving"), "the", role, "from", from, "to", to, ..] => {
                action = format!("{from}{to}").parse().unwrap();
                let piece = position.piece_at(action.origin().unwrap()).unwrap();
                let expected = if *verb == "moved" { played } else { step.best() };
                english(&piece.role) == *role && Some(action) == expected
            }
            [before, "put", "the", role, "on", to, ..] => {
                action = format!("@{to}").parse().unwrap();
                let is_played = *before != "to" && !["for", "better"].contains(before);
                english(&position.piece_to_place().unwrap().role) == *role
                    && Some(action) == if is_played { played } else { step.best() }
            }
            ["was", "better", ..] => step.best() != played && !wins(&position, played.unwrap()),
            ["lost", "the", "turn", ..] => position.check(Action::PASS).is_ok(),
            ["lucky", sum, ..] | ["unlucky", sum, ..] => {
                matches!(step.verdict, Verdict::Luck(it) if (it > 0.0) == (rest[0] == "lucky"))
                    && matches!(step.step, Step::Roll(it) if it.sum().to_string() == *sum)
            }
            ["wins", "the", "game", ..] => wins(&position, action),
            ["captures", "the", "last", ..] => after().pieces().all(|it| it.1.color == color),
            ["captures" | "capturing", "your", role, ..]
            | ["captures" | "capturing", "the", "white" | "black", role, ..] => {
                english(&position.piece_at(action.target().unwrap()).unwrap().role) == *role
            }
            ["captures", "the", "king", ..] => {
                position.piece_at(action.target().unwrap()) == Some(Role::King.of(!color))
            }
            ["takes", "your", role, ..] | ["takes", "the", "white" | "black", role, ..] => {
                english(&after().piece_at(action.target().unwrap()).unwrap().role) == *role
            }
            ["for", "a", "promotion", ..] => after().promotion_due(color),
            ["to", "capture", piece @ ..] | ["attacks" | "attack", piece @ ..]
                if matches!(piece, ["your" | "the", ..]) =>
            {
                let square = square_of(piece, &after(), reader);
                // An opened line is another piece's attack.
                let captures = |it: Action| {
                    it.target() == Some(square)
                        && (it.origin() == action.target()) == (rest[0] != "attack")
                };
                crate::coach::throws(&after(), color, captures) > 0
            }
            ["check" | "fork" | "discovered" | "guards" | "trade", ..] => {
                check_text(
                    &[rest[0].into(), String::new()],
                    position.explain(action).unwrap().facts(),
                );
                true
            }
            ["attacks", "both", piece @ ..] => {
                let other = &piece[piece.iter().position(|it| *it == "and").unwrap() + 1..];
                let squares = [piece, other].map(|it| square_of(it, &after(), reader));
                squares.iter().all(|&it| captures(&after(), color, it) > 0)
            }
            ["leaves", "none", ..] => after()
                .pieces()
                .all(|it| it.1.color != color || captures(&after(), !color, it.0) == 0),
            ["leaves", piece @ ..] => {
                let square = *subject.insert(square_of(piece, &after(), reader));
                let how = piece.iter().find(|it| ["danger", "free"].contains(it));
                if how == Some(&"danger") {
                    captures(&after(), !color, square) > 0
                } else {
                    runs(&after(), !color, square) > 0
                }
            }
            ["captured", "it", ..] => reply.unwrap().target() == subject,
            ["got", "there", ..] => reply.unwrap().origin() == subject && game.is_over(),
            ["gets", piece @ ..] => {
                let has_moved = !piece.iter().take_while(|it| **it != "out").any(|it| *it == "on");
                let named = || square_of(piece, &after(), reader);
                let is_royal = piece.iter().take(3).any(|it| ["king", "queen"].contains(it));
                let square =
                    if has_moved && !is_royal { action.target().unwrap() } else { named() };
                captures(&after(), !color, square) == 0
            }
            ["is", "safe", "for", "now", ..] => {
                captures(&after(), !color, action.target().unwrap()) == 0
            }
            ["would", "have", "captured", piece @ ..] => {
                let square = square_of(piece, &position, reader);
                captures(&position, color, square).to_string() == chances()
                    && position.legal_actions().iter().all(|it| it.target() != Some(square))
            }
            _ => true,
        };
        assert!(is_true, "{:?} of {text:?} in {position}", &rest[..rest.len().min(4)]);
    }
}

/// Checks all that a review says of a game.
fn check_review(game: &Game) {
    let review = Review::new(game);
    let mut missed_a_win = [false; 2];
    for (step, (before, played)) in review.steps().iter().zip(game.replay()) {
        check_words(step, step, None, game);
        if let Step::Action(played) = played
            && before.legal_actions().iter().any(|it| wins(&before, it))
        {
            assert!(wins(&before, step.best().unwrap()), "{before}");
            missed_a_win[step.color as usize] |= !wins(&before, played);
        }
    }
    let check_moments = |moments: &[Moment], reader| {
        moments.iter().for_each(|it| check_words(it, &it.step, reader, game));
        assert!(moments.is_sorted_by(|a, b| a.steps() < b.steps()), "out of order, or told twice");
        let was_won = game.position().outcome().is_some_and(|it| it.winner().is_some());
        let deciding = moments.iter().filter(|it| it.is_deciding).count();
        assert!(deciding == 1 || (deciding == 0 && (!was_won || game.history().is_empty())));
    };
    check_moments(&review.moments(), None);
    for player in Color::ALL {
        let told = review.for_player(player);
        check_moments(told.moments(), Some(player));
        let (text, winner) = (english(&told), game.outcome().and_then(|it| it.winner()));
        assert_eq!(text.starts_with("You won"), winner == Some(player), "{text}");
        assert_eq!(text.starts_with("You lost"), winner == Some(!player), "{text}");
        assert!(text.lines().nth(1).unwrap().starts_with("Luck or skill? "));
        let has_tip = text.lines().last().unwrap().starts_with("Tip: ");
        assert_eq!(has_tip, review.totals(player).choices > 0, "{text}");
        let own = told.moments().iter().filter(|it| it.step.color == player);
        let is_taught =
            own.map(english).any(|it| it.contains("a move that") && it.ends_with("wins the game."));
        assert_eq!(is_taught, missed_a_win[player as usize], "{text}\n{}", game.to_record());
        for language in LANGUAGES {
            assert!(told.describe(language).to_string().split_whitespace().count() < 120);
        }
    }
}

proptest! {
    #![proptest_config(config(120))]

    #[test]
    fn all_that_a_review_says_is_true(start in strategies::position(), seed: u64, steps in 0..14_usize) {
        let mut game = Game::from_position(start);
        strategies::advance(&mut game, seed, steps);
        check_review(&game);
    }

    #[test]
    fn a_stored_review_is_the_same(start in strategies::position(), seed: u64, steps in 0..8_usize) {
        let mut game = Game::from_position(start);
        strategies::advance(&mut game, seed, steps);
        let review = Review::new(&game);
        prop_assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&review).unwrap()), Ok(review));
    }
}

#[test]
fn all_that_it_says_of_whole_games_is_true() {
    let [first, second] = [1, 2].map(|level| Level::new(level).unwrap());
    let start = "ppppkppp/8/8/8/8/8/8/PPPPKPPP[QRBNqrbn] w -".parse().unwrap();
    let simulation = Simulation::new(first, second, 21).start(start);
    (0..u64::from(config(6).cases)).for_each(|number| check_review(&simulation.game(number)));
    for start in starts() {
        check_review(&simulation.clone().start(start).max_actions(100).unwrap().game(0));
    }
}

#[test]
fn no_promotion_is_better_than_a_win() {
    let start = "[FEN \"5p2/2p5/5pp1/1p6/1P1P4/P2PP3/5p1P/3P2K1[QRRBBNNPkqrrbbnn] b -\"]";
    let won = Review::new(&game(&format!("{start} 2+1 f2g1")));
    assert_eq!(won.steps()[1].best(), "f2g1".parse().ok());
    check_review(&game(&format!("{start} 2+1 f2e1")));
}

#[test]
fn a_win_that_is_declined_far_ahead_is_a_lesson() {
    let review = Review::new(&game("[FEN \"8/8/3k4/8/3R4/8/8/RQ3BB1[] w -\"] 4+4 Rd2"));
    let lesson = review.moments().into_iter().find(|it| it.kind == MomentKind::Lesson).unwrap();
    assert!(english(&lesson).ends_with("d6, a move that captures the king and wins the game."));
}

fn reviewed(white: u8, black: u8, number: u64) -> (Game, Review) {
    let [white, black] = [white, black].map(|level| Level::new(level).unwrap());
    let mut game = Simulation::new(white, black, 5).max_actions(70).unwrap().game(number);
    game.set_tag("White", "Turma A").unwrap();
    game.add_comment("{the end}").unwrap();
    let review = Review::new(&game);
    (game, review)
}

#[test]
fn a_review_answers_first_and_reads_back_as_a_record() {
    let (game, review) = reviewed(0, 4, 3);
    let (moments, text) = (review.moments(), review.describe(Language::English).to_string());
    assert!(text.starts_with("Black won"), "{text}");
    assert!(text.contains("Well played – Turma A (White):") && !text.contains('%'), "{text}");
    assert!(review.accuracy(Color::White) < review.accuracy(Color::Black));
    assert!(review.totals(Color::Black).band() > Some(Band::Promising));
    for moment in &moments {
        let shown = game.position_at(moment.steps()).unwrap();
        assert_eq!(shown.check(moment.action().unwrap()), Ok(()));
        assert_eq!(
            moment.kind == MomentKind::Lesson,
            moment.step.describe(Language::English).to_string().contains("better")
        );
    }
    let annotated =
        Game::from_record(review.annotated(Language::Portuguese).unwrap().to_record()).unwrap();
    assert_eq!((annotated.history(), annotated.outcome()), (game.history(), game.outcome()));
    assert_eq!(annotated.comments().len(), moments.len() + 2);
}

#[test]
fn one_player_has_much_the_same_accuracy_from_every_start() {
    let level = Level::new(2).unwrap();
    let median = |start| {
        let games = Simulation::new(level, level, 9).start(start).max_actions(60).unwrap();
        let reviews = (0..30).map(|number| Review::new(&games.game(number)));
        let mut all = Vec::from_iter(
            reviews.flat_map(|it| Color::ALL.map(|side| it.accuracy(side))).flatten(),
        );
        all.sort_by(f64::total_cmp);
        all[all.len() / 2]
    };
    let medians = ["kings", "chess"].map(|it| median(it.parse().unwrap()));
    let original = median(Position::default());
    assert!(medians.iter().all(|it| (it - original).abs() < 0.05), "{original} {medians:?}");
}

#[test]
fn a_danger_that_the_better_move_only_lessens_is_told_so() {
    let start = "r2qkbnr/pppbpp1p/8/3P3P/2P5/N2n4/1Pp4P/R1BQKBNR[] w -";
    let told = english(&Review::new(&game(&format!("[FEN \"{start}\"] 1+2 h5g6"))).steps()[1]);
    assert!(
        told.contains("king in danger.") && told.ends_with("d2, a move that risks less."),
        "{told}"
    );
}

const KING_LOST: &str = "[FEN \"pp6/8/3r4/8/3K4/8/8/7P[] w -\"] 8 h1h3 8 d6d4";

#[test]
fn a_review_names_the_opponent_and_says_whose_king_was_captured() {
    let named = Review::new(&game(&format!("[White \"Turma A\"] [Black \"Turma B\"] {KING_LOST}")));
    let told = english(&named.for_player(Color::White));
    assert!(told.starts_with("You lost this time: your king was captured."), "{told}");
    assert!(told.contains("Turma B threw") && !told.contains("Black"), "{told}");
    assert!(english(&named).starts_with("Turma B won: the white king was captured."));

    let resigned =
        Review::new(&game("[Black \"Turma B\"] 1. 5+6 e1e4 1-0")).for_player(Color::White);
    assert_eq!(resigned.verdict(Language::Portuguese)[0], "Você venceu: Turma B desistiu.");
}

#[test]
fn a_review_names_the_computer_across_a_save() {
    let mut session = Session::new(None, Level::new(2).ok(), Default::default(), 7);
    session.set_game(game(KING_LOST));
    let saved = game(&session.save(false).unwrap().to_record());
    for review in [session.review(), Review::new(&saved)] {
        assert!(english(&review).starts_with("The computer won: the white king was captured."));
        let told = review.for_player(Color::White);
        let told: xadrez_sorte::PlayerReview =
            postcard::from_bytes(&postcard::to_allocvec(&told).unwrap()).unwrap();
        let text = told.describe(Language::Portuguese).to_string();
        assert!(
            text.contains(": o computador teve sorte, tirou 8") && !text.contains("pretas"),
            "{text}"
        );
    }
}

#[test]
fn the_tip_is_for_the_kind_of_mistake_that_cost_most_in_all() {
    let tip =
        |record: &str| Review::new(&game(record)).for_player(Color::White).tip(Language::English);
    let start = "[FEN \"pppp4/8/8/8/8/3r1R2/8/PPP5[] w -\"]";
    assert_eq!(
        tip(&format!("{start} 7 c1e1")),
        Some("Tip: before you move, look for the best capture.")
    );
    assert_eq!(tip(&format!("{start} 7 f3d3")), Some("Tip: compare two moves before you choose."));
    assert_eq!(tip(&format!("{start} 7")), None);

    let level = Level::new(1).unwrap();
    for number in 0..4 {
        let review =
            Review::new(&Simulation::new(level, level, 2).max_actions(100).unwrap().game(number));
        let own = review.steps().iter().filter(|it| it.color == Color::White);
        let loss = |it: &ReviewedStep| {
            if let Verdict::Choice { loss, .. } = it.verdict { loss } else { 0.0 }
        };
        let missed_captures: f64 = own
            .filter(|it| english(*it).contains("a move that captures the black"))
            .map(loss)
            .sum();
        assert!(2.0 * missed_captures > review.totals(Color::White).loss, "{number}");
        assert!(
            review.for_player(Color::White).tip(Language::English).unwrap().contains("capture")
        );
    }
}

#[test]
fn a_side_with_no_choice_is_not_judged() {
    let review = Review::new(&game("[FEN \"8/8/3k4/8/3R4/8/1p6/8[] w -\"] 4+4 Rd2 3+4 b2d2"));
    assert_eq!((review.accuracy(Color::Black), review.answer()), (None, Answer::TooShort));
    assert!(review.accuracy(Color::White).is_some_and(|it| (0.0..0.5).contains(&it)));
    let text = review.describe(Language::English).to_string();
    assert!(text.contains("Black: no choice to make.") && text.contains("too short"), "{text}");
}

#[test]
fn the_answer_credits_skill_or_luck_only_to_a_winner_who_had_it() {
    let mut answers = Vec::new();
    for number in 0..4 {
        let (mut game, unfinished) = reviewed(0, 3, number);
        if game.resign(Color::ALL[number as usize % 2]).is_ok() {
            assert_eq!(unfinished.answer(), Answer::NoWinner);
        }
        let (review, winner) = (Review::new(&game), game.outcome().unwrap().winner().unwrap());
        let [own, other] = [winner, !winner].map(|color| review.totals(color));
        let answer = review.answer();
        assert!(
            own.accuracy() > other.accuracy() || !matches!(answer, Answer::Skill | Answer::Both)
        );
        assert!(own.luck > other.luck || !matches!(answer, Answer::Luck | Answer::Both));
        answers.push(answer);
    }
    assert!(answers.iter().any(|it| matches!(it, Answer::Skill | Answer::Both)), "{answers:?}");
    assert!(answers.iter().any(|it| matches!(it, Answer::Luck | Answer::Neither)), "{answers:?}");
}

#[test]
fn a_handicap_is_credited_only_to_the_winner_who_had_it() {
    let start: Position = "3pk3/3pp3/8/8/8/8/PPPPPPPP/RNBQKBNR[]".parse().unwrap();
    for (start, ahead) in [(start, Color::White), (start.swap_colors(), Color::Black)] {
        let level = Level::new(4).unwrap();
        let games = Simulation::new(level, level, 1).start(start);
        let reviews = (0..8).map(|number| Review::new(&games.game(number)));
        let credited = Vec::from_iter(reviews.filter(|it| it.answer() == Answer::Start));
        assert!(credited.len() >= 4, "{}", credited.len());
        for review in credited {
            let [own, other] = [ahead, !ahead].map(|color| review.for_player(color));
            assert!(own.verdict(Language::English)[1].ends_with("most. You began ahead."));
            assert!(other.verdict(Language::Portuguese)[1].ends_with("começaram com vantagem."));
        }
    }
}

#[test]
fn drawing_the_king_is_bad_luck_and_only_a_safe_place_for_it_is_praised() {
    let review = Review::new(&game("[FEN \"P7/8/8/8/2r2r2/8/8/PPP5[KQRRBBNN] w -\"] 1+2 K@g1"));
    assert!(english(&review.steps()[0]).contains("unlucky 3. That brings the king in"));
    assert!(
        english(&review).ends_with("That puts the white king on a square that is safe for now.")
    );
}

#[test]
fn a_game_that_is_resigned_while_open_has_no_cause_and_no_deciding_moment() {
    let review = Review::new(&game("1. 5+6 e1e4 2. 3+2 a8a7 0-1"));
    let told = english(&review.for_player(Color::White));
    assert!(told.contains("Neither. You still had a good chance to win."), "{told}");
    assert!(review.moments().iter().all(|it| !it.is_deciding));
}

#[test]
fn an_unlucky_throw_is_drawn_with_what_it_missed_and_no_arrow() {
    let review = Review::new(&game("[FEN \"rr6/8/8/8/8/8/PP1kP3/2PP4[] w -\"] 5+6 c1c4"));
    let luck = review.moments().into_iter().find(|it| it.kind == MomentKind::Luck).unwrap();
    assert!(english(&luck).contains("would have captured the black king"), "{}", english(&luck));
    let drawn = luck.picture(Language::English).caption("").description();
    assert!(drawn.contains("Marked: d2") && !drawn.contains("Arrows"), "{drawn}");
}

fn texts(game: &Game) -> Vec<&str> {
    game.comments().iter().map(|it| &*it.text).collect()
}

fn reviewed_again(game: &Game, language: Language) -> Game {
    let saved = Game::from_record(game.to_record()).unwrap();
    Review::new(&saved).annotated(language).unwrap()
}

#[test]
fn a_review_replaces_an_earlier_one_and_keeps_what_people_wrote() {
    let plain = game("[FEN \"p7/8/3k4/8/3R4/8/8/8[] w -\"] 4+4 {Turn 1: look!} Rd2 0-1");
    let [once, in_portuguese] = LANGUAGES.map(|language| reviewed_again(&plain, language));
    assert_eq!((texts(&once).len(), texts(&once)[0]), (3, "Turn 1: look!"));
    assert_eq!(reviewed_again(&once, Language::English), once);
    assert_eq!(reviewed_again(&once, Language::Portuguese), in_portuguese);

    let decomposed = game(&in_portuguese.to_record().replace('á', "a\u{301}"));
    assert_eq!(reviewed_again(&decomposed, Language::English), once);

    for edit in ["Here", ":)", "👍", "да", "é", "×"] {
        let edited = game(&once.to_record().replace("1: White", &format!("1: {edit} White")));
        assert_eq!(texts(&reviewed_again(&edited, Language::English)).len(), 4, "{edit}");
    }
    let mut copied = once.clone();
    copied.add_comment(texts(&once)[1]).unwrap();
    assert_eq!(texts(&reviewed_again(&copied, Language::Portuguese)).len(), 4);
}

#[test]
fn a_comment_that_no_review_marked_is_kept() {
    let file = std::fs::read_to_string(data("fixtures/reviewed-untagged.xds")).unwrap();
    let mut games = Vec::from_iter(GameReader::new(file.as_bytes()).map(Result::unwrap));
    games.push(game("1. 5+6 e1-e4 {Prova: Turma A (nota 80 de 100). Turma B (nota 70 de 100).}"));
    assert_eq!(games.len(), 3);
    for old in games {
        let new = reviewed_again(&reviewed_again(&old, Language::Portuguese), Language::English);
        assert!(old.comments().iter().all(|it| new.comments().contains(it)));
    }
}

#[test]
fn the_comments_that_each_release_marked_are_replaced_unless_edited() {
    for name in ["fixtures/reviewed-v1.xds", "fixtures/reviewed-v2.xds"] {
        let old = game(&std::fs::read_to_string(data(name)).unwrap());
        let new = reviewed_again(&old, Language::English);
        assert!(texts(&old).len() > 3);
        assert!(texts(&old).into_iter().filter(|it| texts(&new).contains(it)).eq(["Boa!"]));
        for edit in ["d2??.", "d2!.", "d2 (?).", "d2 :-).", "d2👍.", "d2好."] {
            let edited = game(&old.to_record().replace("d2. Era", &format!("{edit} Era")));
            let new = reviewed_again(&edited, Language::English);
            assert!(texts(&new).iter().any(|it| it.contains(edit)), "{edit}");
        }
    }
}

#[test]
fn a_players_page_has_a_diagram_for_each_moment_and_keeps_a_name_as_text() {
    let (mut game, _) = reviewed(0, 4, 0);
    game.set_tag("Black", "<b>A & B").unwrap();
    let other = Review::new(&crate::support::game(&format!("[Black \"<b>B\"] {KING_LOST}")));
    let other = other.for_player(Color::White).html(Language::English);
    assert!(other.contains("&#60;b&#62;B threw") && !other.contains("<b>B"), "{other}");
    let told = Review::new(&game).for_player(Color::Black);
    let page = told.html(Language::English);
    assert!(told.moments().len() > 1 && page.contains("&#60;b&#62;A &#38; B (Black)</h1>"));
    assert_eq!(page.matches("<svg xmlns").count(), told.moments().len());
    for moment in told.moments() {
        let svg = moment.picture(Language::English).svg();
        assert!(page.contains(&english(moment)) && roxmltree::Document::parse(&svg).is_ok());
    }
}
