// The C++ layer. It is built twice: with exceptions and without.

#include <csignal>
#include <fstream>
#include <sstream>
#include <unordered_set>

#include <xadrez_sorte.hpp>

#include "../c/check.h"

using namespace xds;

static_assert(std::is_trivially_copyable_v<Position> && std::is_nothrow_move_constructible_v<Game>);

static const char *const promotion = "p2p4/4P3/8/8/8/8/8/P7[N] w -";

static std::string contents(const char *path) {
    std::ostringstream text;
    text << std::ifstream(path, std::ios::binary).rdbuf();
    return text.str();
}

static void a_seed_gives_the_golden_record() {
    Game game(7);
    while (!game.is_over()) {
        if (game.needs_roll()) CHECK(game.roll());
        CHECK(game.play(game.legal_actions()[0]));
    }
    CHECK(game.to_record() == contents(GOLDEN_RECORD) && game.seed() == 7);
    CHECK(Game::from_record(game.to_record(), 0).value() == game);
    CHECK(Game::from_json(game.to_json(), 0).value() == game);
    CHECK(game.events(game.step_count() - 1)->back().outcome()->describe() ==
          game.position().outcome()->describe());

    Game replay = Game::from_roll_off(game.roll_off(), 0).value();
    for (std::size_t index = 0; index < game.step_count(); ++index) {
        CHECK(replay.position() == game.position_at(index).value());
        CHECK(replay.apply(Step::parse(game.step(index)->text()).value()));
    }
    CHECK(replay == game &&
          replay.describe_roll_off() != replay.describe_roll_off(Language::Portuguese));
}

static void games_are_values() {
    Game game(1, HouseRules::FreeKnight | HouseRules::LatePromotion), copy = game;
    CHECK(copy.position().rules() == (HouseRules::LatePromotion | HouseRules::FreeKnight));
    CHECK(copy.enter_roll(2, 3) && copy != game && game.step_count() == 0);
    game = copy;
    Game moved = std::move(copy);
    CHECK(moved == game && copy.undo().error().kind() == ErrorKind::NullPointer);
    CHECK(moved.resign(Color::White) && moved.outcome()->winner == Color::Black && !game.outcome());
    CHECK(moved.outcome()->reason == Ending::Resigned && moved.undo() && moved == game);
}

template <class Generator>
static void any_engine_throws_fair_dice(Generator generator) {
    Game game = Game::from_generator(generator).value();
    int counts[13] = {};
    for (int throws = 0; throws < 3600; ++throws) {
        ++counts[game.roll_with(generator)->sum];
        CHECK(game.undo());
    }
    for (int sum = 2; sum <= 12; ++sum) CHECK(std::abs(counts[sum] - 100 * sum_throws(sum)) < 100);
    const Generator before = generator;
    CHECK(game.enter_sum(7) && !game.roll_with(generator) && generator == before);
}

static void a_generator_seeds_its_game_with_only_what_the_roll_off_draws() {
    std::mt19937 generator(1), twin(1), plain(1);
    const Game game = Game::from_generator(generator).value();
    CHECK(game.seed() == Game::from_generator(twin)->seed());
    for (const Roll &roll : game.roll_off()) {
        for (int die : roll.dice) CHECK(die == std::uniform_int_distribution<int>(1, 6)(plain));
    }
    CHECK(generator == plain && game.seed() != Game::from_generator(generator)->seed());
}

static void sessions_are_values() {
    Session session = Session::create(std::nullopt, 1, 7).value();
    session.set_game(Game::from_position(Position(), 7));
    CHECK(session.enter_roll({{5, 6}, 11}) && session.hint() && session.view().hint);
    Session twin = session;
    CHECK(!session.play("e1e3") && session.view().refusal_code == "wrong-distance-or-direction");
    CHECK(session.play("e1e4") && session.advance() && twin.view().steps == 1);
    CHECK(twin.load(session.save(true).value()) && twin.player(Color::Black) == 1);
    CHECK(twin.advance() && session.advance() && twin.game() == session.game());
}

static void positions_step_and_hash() {
    const Position start;
    std::unordered_set<Position> seen{start, Position::start(Color::White)};
    std::uint64_t children = 0;
    for (int sum = 2; sum <= 12; ++sum) {
        const Position rolled = start.after_roll(sum).value();
        for (Action action : rolled.legal_actions()) {
            CHECK(rolled.parse_action(rolled.spell(action)).value() == action);
            seen.insert(rolled.after(action).value());
            ++children;
        }
    }
    CHECK(children == start.perft(1).value() && seen.size() == 1 + 60 + 1);
    CHECK(start.needs_roll() && !start.is_over() && start.legal_actions().empty());
    CHECK(start.reach(Color::White, parse_square("a3").value()) == 11 &&
          start.lost_turn_throws() == 13);
    CHECK(start.bitboard({Color::White, Role::Pawn}) == 0xff &&
          start.reserve(Color::Black).count(Role::Rook) == 2);
    CHECK(start.observation()[43 * 64 + 16] == 11 / 36.0F &&
          start.compact_observation()[64 + 16] == 11);
    CHECK(start.svg() != start.svg(Color::Black) && start.text() != start.text(Color::Black));
    CHECK(start.describe(Language::Portuguese) == "As brancas jogam os dados.");
    CHECK(promotion_throws(Role::Rook) == 9 && usable_throws(Role::King) == 10 &&
          sum_promotion(3) == Role::King);
    CHECK(sum_code(12) == "JL" && describe_sum(12) == "a free move" &&
          version() == std::string(XDS_VERSION));
    CHECK(describe(!Color::White) == "Black" &&
          describe(Role::Queen, Language::Portuguese) == "rainha");
}

static void events_tell_a_promotion() {
    Game game = Game::from_position(Position::parse(promotion).value(), 0);
    const Action capture = Action::moving(52, 59);
    CHECK(capture.text() == "e7d8" && capture.origin() == 52 && !Action::pass().target());
    CHECK(game.apply(Roll{{1, 2}, 3}) && game.position().phase().sum == 3 && game.apply(capture));
    CHECK(game.position().promotion_due(Color::White) && game.position().turn() == Color::White);
    CHECK(game.enter_sum(4) && game.position().phase().role == Role::Knight &&
          game.play(Action::placing(1)));
    CHECK(game.step(0)->roll()->sum == 3 && !game.step(0)->action() &&
          game.step(1)->action() == capture);

    const Event threw = game.events(0)->front(), captured = game.events(1)->front();
    CHECK(threw.color() == Color::White && threw.roll()->dice[1] == 2 && !threw.piece());
    CHECK(captured.kind() == EventKind::Captured && captured.from() == 59 && !captured.to() &&
          !captured.roll());
    CHECK(captured.piece()->describe() == "black pawn" && captured.describe() != threw.describe());
    CHECK(game.position().piece_at(1) == Piece{Color::White, Role::Knight} &&
          !game.position().piece_at(2));
    CHECK(game.position().captured(Color::Black).count(Role::Pawn) == 7);
    CHECK(game.undo_choice(Color::White) && game.step_count() == 3 && !game.events(3));
}

static void notes_keep_their_text() {
    Game game(1);
    const std::string long_text(1000, 'x');
    CHECK(game.set_tag("Event", long_text) && game.set_tag("White", "Brancas") &&
          game.add_comment("olá"));
    CHECK(game.tags().size() == 2 && game.tags()[1].second == long_text);
    CHECK(game.comments().size() == 1 && game.comments()[0].text == "olá" &&
          game.comments()[0].after == 0);
    CHECK(game.remove_tag("Event") && game.tag("Event").error().kind() == ErrorKind::NotFound);
    CHECK(game.set_tag("White", std::string("a\0b", 3)).error().code() == "nul-in-text");
    xds::Picture captioned{game};
    captioned.caption = std::string("a\0b", 3);
    CHECK(captioned.svg().error().code() == "nul-in-text");
}

static void a_reader_goes_on_after_a_bad_game() {
    std::istringstream file("1. 5+6 e1-e9\n[White \"Brancas\"]\n1. 5+6 e1-e4\n");
#ifdef __cpp_exceptions
    file.exceptions(std::ios::failbit);
#endif
    GameReader reader(file);
    const Error error = reader.next(0)->error();
    CHECK(error.line() == 1 && error.column() == 8 && error.token() == "e1-e9");
    CHECK(error.turn() == 1 && error.heading().empty());
    CHECK(error.nearest().at(0) == Action::parse("e1e4").value());
    CHECK(reader.partial_game(0) == Game::from_record("1. 5+6", 0).value());
    CHECK(reader.next(0)->value().tag("White").value() == "Brancas" && !reader.next(0));
    CHECK(!reader.partial_game(0));
    std::ifstream missing("no such file");
    CHECK(GameReader(missing).next(0)->error().kind() == ErrorKind::Read);
}

static void records_take_portuguese_letters() {
    const Game game = Game::from_record("[FEN \"p7/8/8/8/3R4/8/8/8[] w V1\"] Rd5", 0).value();
    CHECK(game.to_record().find("1. Rd4-d5") != std::string::npos);
    CHECK(game.to_record(Language::Portuguese).find("1. Td4-d5") != std::string::npos);
}

static void errors_outlive_the_next_call() {
    Game game = Game::from_position(Position::parse("p7/8/8/8/8/8/4p3/4R3[] w V2").value(), 0);
    const Result<> blocked = game.check(Action::parse("e1e3").value());
    CHECK(Game::from_record({}, 0).error().code() == "no-game");
    CHECK(Game::from_roll_off({}, 0).error().code() == "roll-off-undecided");
    CHECK(!blocked && blocked.error().code() == "blocked");
    CHECK(blocked.error().describe(Language::Portuguese) != blocked.error().what());
}

/// Without exceptions it aborts, so this comes last.
static void value_does_not_return_from_an_error() {
    Game game(1);
#ifdef __cpp_exceptions
    try {
        game.undo().value();
        UNREACHED("value() throws");
    } catch (const Error &error) {
        CHECK(error.kind() == ErrorKind::NotFound);
    }
#else
    std::signal(SIGABRT, [](int) { std::_Exit(EXIT_SUCCESS); });
    game.undo().value();
    UNREACHED("value() aborts");
#endif
}

int main() {
    a_seed_gives_the_golden_record();
    games_are_values();
    any_engine_throws_fair_dice(std::mt19937_64(1));
    any_engine_throws_fair_dice(std::minstd_rand(2));
    any_engine_throws_fair_dice(std::ranlux24_base(3));
    a_generator_seeds_its_game_with_only_what_the_roll_off_draws();
    sessions_are_values();
    positions_step_and_hash();
    events_tell_a_promotion();
    notes_keep_their_text();
    a_reader_goes_on_after_a_bad_game();
    records_take_portuguese_letters();
    errors_outlive_the_next_call();
    value_does_not_return_from_an_error();
}
