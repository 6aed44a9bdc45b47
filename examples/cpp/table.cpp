#include "table.hpp"

using namespace xds;

/// Time to see what happened before the next thing does.
constexpr std::uint32_t pause_milliseconds = 800;

template <class T>
static bool is_ready(const std::future<T> &future) {
    return future.valid() && future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

Table::Table(const Settings &settings, std::ostream &log)
    : settings_(settings), log_(log), game_(settings.seed) {
    if (settings.level) engine_ = Engine::create(*settings.level, settings.seed).value();
    log_ << game_.describe_roll_off(settings_.language) << std::endl;
    refresh();
}

bool Table::waits_for_person() const {
    const bool is_computers = engine_ && game_.position().turn() == Color::Black;
    return !game_.is_over() && !is_computers && !game_.check(Action::pass());
}

void Table::click(std::optional<Square> square) {
    if (!waits_for_person()) return;
    if (game_.needs_roll()) {
        game_.roll().value();
        return stepped();
    }
    const Position position = game_.position();
    const auto piece = square ? position.piece_at(*square) : std::nullopt;
    const bool is_move = position.phase().kind == PhaseKind::Move;
    if (is_move && piece && piece->color == position.turn()) {
        refresh();
        selected_ = square;
    } else if (square && (selected_ || !is_move)) {
        const auto played =
            game_.play(is_move ? Action::moving(*selected_, *square) : Action::placing(*square));
        if (played) return stepped();
        message_ = played.error().describe(settings_.language);
    } else {
        refresh();
    }
}

/// Goes back to the last choice that a person made.
void Table::undo() {
    Game white = game_, black = game_;
    const bool white_chose = bool(white.undo_choice(Color::White));
    const bool black_chose = !engine_ && black.undo_choice(Color::Black);
    if (!white_chose && !black_chose) return;
    stop_thinking();
    game_ =
        black_chose && (!white_chose || black.step_count() > white.step_count()) ? black : white;
    events_.clear();
    refresh();
}

void Table::new_game() {
    stop_thinking();
    game_ = Game(++settings_.seed);
    log_ << game_.describe_roll_off(settings_.language) << std::endl;
    events_.clear();
    refresh();
}

void Table::tick(std::uint32_t now) {
    now_ = now;
    if (is_ready(review_)) log_ << review_.get()->describe(settings_.language) << std::endl;
    if (game_.is_over() || waits_for_person() || now - step_time_ < pause_milliseconds) return;
    if (game_.needs_roll()) {
        game_.roll().value();
        stepped();
    } else if (game_.play(Action::pass())) {
        stepped();
    } else if (is_ready(choice_)) {
        game_.play(choice_.get()).value();
        stepped();
    } else if (!choice_.valid()) {
        // On another thread, so that the window stays alive.
        choice_ = std::async(std::launch::async, [this, position = game_.position()] {
            return engine_->choose(position, &cancel_).value();
        });
    }
}

void Table::stepped() {
    events_ = game_.events(game_.step_count() - 1).value();
    for (const Event &event : events_) log_ << event.describe(settings_.language) << std::endl;
    step_time_ = now_;
    refresh();
    if (game_.is_over()) {
        review_ = std::async(std::launch::async,
                             [this, game = game_] { return Review::create(game, &cancel_); });
    }
}

void Table::refresh() {
    selected_.reset();
    message_ = game_.position().describe(settings_.language);
}

void Table::stop_thinking() {
    cancel_.request();
    choice_ = {};
    review_ = {};
    cancel_ = Cancel();
}
