// What C++ adds to a session's seats, dice and typed values.

#include <xadrez_sorte.hpp>

#include "../c/check.h"

using namespace xds;

static Session loaded(const char *record) {
    Session session = Session::create(std::nullopt, std::nullopt, 7).value();
    session.load(record).value();
    return session;
}

static void a_result_may_be_dropped_and_a_click_may_miss() {
    Session session = loaded("5+6");
    session.undo();
    session.seat(Color::Black).roll();
    CHECK(session.view_for(Color::Black).refusal_code == "not-your-turn");
    for (Square outside : {-1, 64}) {
        session.touch(0);
        CHECK(session.view().selected == 0);
        session.touch(outside);
        CHECK(!session.view().selected);
    }
    Seat white = session.seat(Color::White);
    session = loaded("5+6 e1e4 7 --");
    CHECK(white.roll() && session.view().steps == 5);
    CHECK(session.redo().error().kind() == ErrorKind::NotFound);
}

static void a_session_and_a_game_roll_off_alike_from_a_named_start() {
    Session session = Session::create(std::nullopt, std::nullopt, 7).value();
    Game game(7);
    CHECK(starts().back() == "chess" && session.set_start("chess") && game.set_start("chess"));
    while (session.waiting_for() == Wait::RollOff) session.roll().value();
    CHECK(session.game().position() == game.position() && !game.set_start("cheese"));
}

static void any_generator_gives_the_dice() {
    std::minstd_rand dice(1);
    Session session = loaded("5+6");
    std::vector<int> sums;
    for (const char *move : {"a1a4", "h1h4"}) {
        session.play(move).value();
        session.supply_dice(dice);
        session.roll().value();
        sums.push_back(session.view().roll->sum);
        session.undo().value();
    }
    CHECK(sums[0] == sums[1] && session.view().dice == Dice::Host);
}

static void the_view_is_typed() {
    Session session = loaded("[FEN \"p7/4R3/8/8/8/8/8/8[P] w -\"] [White \"Turma A\"] 5 e7e8");
    const Question question = session.ask_hint().value();
    CHECK(session.answer(question, question.choose()) && !session.seat(Color::Black).ask_hint());
    const View view = session.view_for(Color::White), other = session.view_for(Viewer::spectator());
    CHECK(view.task == Task::Place && view.promotion == Promotion::PawnReturns && view.can_act);
    CHECK(view.to_place == Piece{Color::White, Role::Pawn} && view.names[0] == "Turma A");
    CHECK(!view.hint_facts.empty() && other.hint_facts.empty());
    CHECK(session.set_player(Color::Black, Session::bot));
    CHECK(session.view().players == std::array<Session::Player, 2>{std::nullopt, Session::bot});
    CHECK(view.last_events.at(0).kind() == EventKind::Moved);
    CHECK(session.svg_for(Color::White) != session.svg_for(Color::Black));
    CHECK(loaded("7").view().lost_turn == LostTurn::PawnsBlockEachOther);
    CHECK(sum_direction(2) == Direction::Back && sum_distance(9) == 3 && !sum_distance(12));
    CHECK(session.game().turns(Language::Portuguese).at(0).text == "5 Te7-e8");
}

static void figures_have_typed_fields() {
    const Review review = loaded("[FEN \"p7/8/3k4/8/3R4/8/8/8[] w -\"] 4+4 Rd2").review().value();
    const Moment lesson = review.moments().at(0);
    CHECK(review.answer() == Answer::TooShort && !review.accuracy(Color::White).band);
    CHECK(lesson.kind == MomentKind::Lesson && lesson.color == Color::White);
    const ReviewedStep choice = review.steps()[1];
    CHECK(choice.verdict == Verdict::Choice && choice.step.text() == "d4d2");
    const Simulation simulation{0, 0, 7};
    const Row row = simulation.run(1)->at(0);
    CHECK(row.first == simulation.game(0)->position_at(0)->turn());
    CHECK(row.outcome->winner == simulation.game(0)->outcome()->winner);
}

static void a_host_ends_games_and_misses_no_event() {
    Session session = loaded("5+6");
    const View drawn = session.view();
    CHECK(session.play(drawn.legal_actions.at(0)) && session.agree_draw());
    CHECK(session.events_since(drawn.revision)->size() == 2 && session.undo());
    CHECK(!session.events_since(drawn.revision));
    session.allow_undo(false);
    CHECK(session.forfeit(Color::Black, Ending::Abandoned) && !session.undo());

    Game game = session.game();
    CHECK(game.undo() && game.forfeit(Color::Black, Ending::Abandoned) && game == session.game());
    CHECK(game.undo() && game.agree_draw() && game.outcome()->reason == Ending::DrawAgreed);
}

static void a_simulation_rolls_off_from_its_start_on_request() {
    Simulation simulation{0, 0, 7, HouseRules::FreeKnight, Position::parse("kings").value()};
    const auto black_starts = [&] {
        const std::vector<Row> rows = simulation.run(40).value();
        return std::count_if(rows.begin(), rows.end(),
                             [](const Row &row) { return row.first == Color::Black; });
    };
    CHECK(black_starts() == 0);
    simulation.rolls_off = true;
    CHECK(black_starts() > 10 && black_starts() < 30);
    CHECK(simulation.game(0)->to_record().find("4K3/P2P3P[]") != std::string::npos);
    CHECK(simulation.game(0)->to_record().find("free-knight") != std::string::npos);
}

int main() {
    a_host_ends_games_and_misses_no_event();
    a_simulation_rolls_off_from_its_start_on_request();
    a_result_may_be_dropped_and_a_click_may_miss();
    a_session_and_a_game_roll_off_alike_from_a_named_start();
    any_generator_gives_the_dice();
    the_view_is_typed();
    figures_have_typed_fields();
}
