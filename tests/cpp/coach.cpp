// Reasons, the review's moments and diagrams. Each call here goes through its C function.

#include <set>

#include <xadrez_sorte.hpp>

#include "../c/check.h"

using namespace xds;

static const Position looks_safe = Position::parse("8/8/3p4/8/3p4/8/3P4/7P[] w V2").value();
static const Action capture = Action::parse("d2d4").value();
static const Square d2 = square_of("d2"), d4 = square_of("d4");

static bool has(const std::string &text, const char *part) {
    return text.find(part) != std::string::npos;
}

static void danger_and_reasons() {
    const Position after = looks_safe.after(capture).value();
    CHECK(looks_safe.risk(capture).value() == 6 && after.reach_map(Color::Black)[27] == 6);
    CHECK(after.reach_sums(Color::Black, d4) == Sums().set(8).set(12));
    const auto facts = looks_safe.facts(capture).value();
    CHECK(facts.front().kind == FactKind::Captures && facts.front().piece->color == Color::Black);
    CHECK(facts.back().kind == FactKind::Leaves && facts.back().square == d4 &&
          facts.back().throws == 6 && !facts.back().ending);
    CHECK(has(looks_safe.explain(capture, Language::Portuguese).value(), "6 chances em 36"));
    CHECK(looks_safe.explain(Action::pass()).error().code() == "must-move");
}

static void refusals_and_placements() {
    const Position blocked = Position::parse("p7/8/8/8/8/8/4p3/4R3[] w V2").value();
    const auto refusal = blocked.check(Action::parse("e1e3").value()).error();
    CHECK(square_name(refusal.square().value()) == "e2" && !blocked.piece_to_place());
    const Error typed = Action::parse("e9").error();
    CHECK(!has(typed.what(), "line 1") && !typed.square());
    CHECK(Position::parse("p3P3/8/8/8/8/8/8/8[Q] w =Q")->piece_to_place()->role == Role::Queen);
}

static void a_session_shows_a_moment_of_its_review() {
    Session session = Session::create(std::nullopt, 2, 1).value();
    session.load("[FEN \"p7/8/3k4/8/3R4/8/8/8[] w -\"] 4+4 Rd2").value();
    const Review review = session.review().value();
    const Moment lesson = review.moments().at(0);
    CHECK(lesson.kind == MomentKind::Lesson && lesson.action.text() == "d4d6");
    CHECK(review.answer() == Answer::TooShort && has(review.describe(), "The computer"));
    CHECK(review.accuracy(Color::White).accuracy > 0 && !review.accuracy(Color::Black).accuracy);
    CHECK(has(review.to_record().value(), "{Turn 1"));
    session.show_moment(lesson);
    CHECK(session.view().step == 1 && session.view().hint == lesson.action);
}

static void a_player_is_told_a_moment_and_tries_it_again() {
    Session session = Session::create(std::nullopt, 2, 1).value();
    session.load("[FEN \"8/8/3k4/8/3R4/8/1p6/8[] w -\"] 4+4 Rd2 3+4 b2xd2").value();
    const Review review = session.review().value();
    Moment lesson = review.moments_for(Color::White).at(0);
    const std::string told = review.describe_moment(lesson, Color::White).value();
    CHECK(has(told, "you moved") && has(review.describe_for(Color::White), told.c_str()));
    CHECK(has(review.html(Color::White, Language::Portuguese), "<svg") &&
          has(review.moment_svg(lesson).value(), "White moved") && lesson.is_deciding);

    CHECK(session.try_again(0).error().code() == "no-choice-then" && !session.view().trial);
    session.try_again(lesson.steps).value();
    CHECK(session.view().trial == Trial::Open && !session.view().tried);
    session.play(lesson.action).value();
    const View view = session.view();
    CHECK(view.trial == Trial::Good && view.tried == lesson.action &&
          view.advice_facts.at(0).kind == FactKind::Wins);
    CHECK(view.captured[0].count(Role::Pawn) == 0 && view.captured[1].count(Role::King) == 0);

    lesson.index = 99;
    CHECK(review.describe_moment(lesson).error().code() == "out-of-range");
}

static void puzzles_come_from_a_seed_and_from_a_game() {
    const Puzzle fork = puzzle(7, 0, Theme::Fork, Grade::Hard).value();
    CHECK(fork.theme == Theme::Fork && fork.grade == Grade::Hard && !fork.answers.empty());
    CHECK(has(describe(fork), "fork") && has(solution(fork, Language::Portuguese), "garfo"));
    CHECK(has(svg(fork), "<svg") && puzzle(7, 1)->theme == Theme::Capture);
    CHECK(puzzle(7, 0, Theme::Promote, {}, "kings").error().code() == "no-puzzle");
    CHECK(!puzzle(7, 0, {}, {}, "nowhere"));

    const Game game = Game::from_record("[FEN \"pp6/8/3k4/8/3R4/8/8/7P[] w -\"] 4+4 Rd2", 1).value();
    const auto missed = puzzles(game, Color::White);
    CHECK(missed.size() == 1 && missed[0].answers.at(0).text() == "d4d6");
    CHECK(puzzles(game, Color::Black).empty());
    size_t needed;
    CHECK(xds_puzzle_svg(game.position().raw(), XDS_ENGLISH, nullptr, 0, &needed) ==
          XDS_ERROR_NOT_FOUND);
}

static void every_option_changes_the_picture() {
    std::vector<Picture> all(13, Picture{looks_safe});
    all[1].white = "<b>", all[2].caption = "Mine", all[3].last_action = capture;
    all[4].roll = XdsRoll{4, 4, 8}, all[5].selected = d2, all[6].danger = Color::White;
    all[7].arrow(d2, d4), all[8].mark(d4, Ink::Red), all[9].bottom = Color::Black;
    all[10].language = Language::Portuguese, all[11].targets = false, all[12].board_only = true;
    std::set<std::string> different;
    for (const Picture &picture : all) different.insert(picture.svg().value());
    CHECK(different.size() == all.size() && has(all[1].svg().value(), "&#60;b"));

    Picture knight{Picture::Diagram{{d4, {Color::White, Role::Knight}}}};
    knight.roll = XdsRoll{6, 6, 12}, knight.ascii = knight.board_only = true;
    const std::string text = knight.text().value();
    CHECK(std::count(text.begin(), text.end(), '*') == 8 &&
          has(knight.describe().value(), "knight"));
    CHECK(!knight.mark(64).svg());
    CHECK(has(throws_svg(Sums().set(7)), "6 of the 36") &&
          sums_svg() != sums_svg(Language::Portuguese));
    CHECK(die_svg(1) != die_svg(2) && has(Piece{Color::Black, Role::King}.svg(), "<svg"));

    XdsPicture nothing{};
    nothing.size = sizeof nothing;
    size_t needed;
    CHECK(xds_picture_svg(&nothing, nullptr, 0, &needed) == XDS_ERROR_INVALID_ARGUMENT);
}

int main() {
    danger_and_reasons();
    refusals_and_placements();
    a_session_shows_a_moment_of_its_review();
    a_player_is_told_a_moment_and_tries_it_again();
    puzzles_come_from_a_seed_and_from_a_game();
    every_option_changes_the_picture();
}
