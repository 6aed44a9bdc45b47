// The opponent, simulation and review. No choice above level 0 is pinned.

#include <cmath>
#include <thread>

#include <xadrez_sorte.hpp>

#include "../c/check.h"

using namespace xds;
using namespace std::chrono_literals;

static const Position takes_king = Position::parse("p7/8/3k4/8/3R4/8/8/8[] w V2").value();
static const Position opening = Position().after_roll(12).value();

static void the_engine_takes_a_king() {
    Engine engine = Engine::create(XDS_MAX_LEVEL, 1).value();
    CHECK(engine.choose(takes_king)->text() == "d4d6" && engine.evaluate(takes_king) == 1);
    const auto ranking = engine.rank(takes_king).value();
    CHECK(ranking.size() == 2 && ranking[0].action.text() == "d4d6" &&
          ranking[1].score < ranking[0].score);
    const auto [action, score] = ranking[0];
    CHECK(action.text() == "d4d6" && score == 1);
    CHECK(engine.choose(Position()).error().code() == "must-roll");
    CHECK(Engine::create(6, 1).error().code() == "no-such-level");
}

static void a_copy_or_a_seed_goes_on_alike() {
    Engine engine = Engine::create(0, 1).value();
    CHECK(engine.choose(opening));
    Engine copy = engine, reborn = Engine::create(0, engine.seed()).value();
    for (int choice = 0; choice < 20; ++choice) {
        const Action action = engine.choose(opening).value();
        CHECK(copy.choose(opening).value() == action && reborn.choose(opening).value() == action);
    }
}

/// Each of these would take hours, or more, unless the other thread stopped it.
template <class Work>
static void cancelled_meanwhile(Work work) {
    Cancel cancel;
    std::thread other([&] { std::this_thread::sleep_for(50ms), cancel.request(); });
    work(&cancel);
    other.join();
}

static void time_and_cancelling() {
    Engine engine = Engine::create(XDS_MAX_LEVEL, 1).value();
    const double untimed = engine.evaluate(opening);
    engine.set_time(5ms);
    CHECK(opening.after(engine.choose(opening).value()));
    engine.set_time(10h);
    cancelled_meanwhile(
        [&](auto cancel) { CHECK(opening.after(engine.choose(opening, cancel).value())); });
    cancelled_meanwhile([&](auto cancel) {
        CHECK(engine.rank(opening, cancel)->size() == opening.legal_actions().size());
    });
    cancelled_meanwhile([&](auto cancel) { CHECK(engine.evaluate(opening, cancel) > 0); });
    cancelled_meanwhile([](auto cancel) {
        CHECK(opening.perft(9, cancel).error().kind() == ErrorKind::Cancelled);
    });
    cancelled_meanwhile([](auto cancel) {
        CHECK(Simulation{5, 5}.run(100000, 0, cancel).error().kind() == ErrorKind::Cancelled);
    });
    engine.set_time(0ms);
    CHECK(engine.evaluate(opening) == untimed);
}

static void a_depth_replaces_the_budget() {
    Engine quick = Engine::create(1, 1).value(), strong = Engine::create(XDS_MAX_LEVEL, 1).value();
    const double glance = quick.evaluate(opening);
    CHECK(strong.evaluate(opening) != glance);
    CHECK(strong.set_depth(0) && strong.evaluate(opening) == glance);
    CHECK(strong.set_depth(XDS_MAX_DEPTH + 1).error().code() == "no-such-depth");
    CHECK(strong.set_depth(std::nullopt) && strong.evaluate(opening) != glance);
}

static void runs_split_and_replay() {
    Simulation simulation{0, 2, 1, HouseRules::FreeKnight};
    const auto rows = simulation.run(100).value();
    simulation.threads = 1;
    const Row alone = simulation.run(1, 17)->front();
    CHECK(alone.game == 17 && alone.actions == rows[17].actions &&
          alone.captures == rows[17].captures);
    const Game game = simulation.game(17).value();
    CHECK(game.position().rules() == HouseRules::FreeKnight &&
          game.outcome()->reason == alone.outcome->reason);
    std::uint32_t actions = 0, passes = 0;
    for (std::size_t index = 0; index < game.step_count(); ++index) {
        actions += game.step(index)->action().has_value();
        passes += game.step(index)->action() == Action::pass();
    }
    CHECK(actions == alone.actions && passes == alone.passes);

    const Summary all = summary(rows);
    CHECK(all.games == 100 && all.black_wins > 80 && all.white_score.low <= all.white_score.mean &&
          all.white_score.high < 0.5);
    CHECK(describe(rows).find(std::to_string(all.black_wins)) != std::string::npos &&
          simulation.run(0)->empty());
    const auto score = simulation.duel(40).value();
    CHECK(0 <= score.low && score.low <= score.mean && score.high < 0.5);
    CHECK(simulation.duel(SIZE_MAX).error().code() == "too-many-games");
    CHECK(simulation.run(SIZE_MAX).error().code() == "too-many-games");

    simulation.start = Position::start(Color::Black, HouseRules::FreeKnight);
    simulation.max_actions = 3;
    const auto cut = simulation.run(5).value();
    CHECK(cut[4].first == Color::Black && summary(cut).unfinished == 5 &&
          std::isnan(summary(cut).actions.mean));
}

static void progress_can_cancel() {
    Cancel cancel;
    const auto progress = [&](std::uint64_t done) {
        if (done > 0) cancel.request();
    };
    CHECK(Simulation{3, 3}.run(1000000, 0, &cancel, progress).error().code() == "cancelled");
    CHECK(Simulation{3, 3}.duel(1000000, &cancel, progress).error().code() == "cancelled");
    CHECK(Review::create(Simulation{}.game(0).value(), &cancel).error().code() == "cancelled");
}

static void a_review_sees_luck_and_a_mistake() {
    const Game game =
        Game::from_record("[FEN \"p7/8/3k4/8/3R4/8/8/8[] w -\"] 1. 4+4 Rd4-d2 2. 1+1 --", 0)
            .value();
    const Review review = Review::create(game).value();
    const auto steps = review.steps();
    CHECK(steps.size() == 4 && steps[0].verdict == Verdict::Luck && steps[0].luck > 0 &&
          steps[0].white_score == 1 && !steps[0].best);
    CHECK(steps[1].verdict == Verdict::Choice && steps[1].best->text() == "d4d6" &&
          steps[1].loss > 0);
    CHECK(steps[3].verdict == Verdict::Forced && steps[3].best == Action::pass() &&
          steps[3].color == Color::Black && steps[3].turn == 2);
    const Totals white = review.totals(Color::White);
    CHECK(white.throws == 1 && white.choices == 1 && white.luck == steps[0].luck &&
          white.loss == steps[1].loss);
    CHECK(review.start_score() < 1 && review.turning_points(Color::White).back().index == 1);
    CHECK(review.describe(Language::Portuguese)
              .find(review.describe_step(1, Language::Portuguese).value()) != std::string::npos);
    CHECK(review.svg().rfind("<svg", 0) == 0 && !review.describe_step(4));
}

int main() {
    the_engine_takes_a_king();
    a_copy_or_a_seed_goes_on_alike();
    time_and_cancelling();
    a_depth_replaces_the_budget();
    runs_split_and_replay();
    progress_can_cancel();
    a_review_sees_luck_and_a_mistake();
}
