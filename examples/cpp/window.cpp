#include "window.hpp"

#include <stdexcept>

using namespace xds;

namespace {

constexpr SDL_Color paper{251, 246, 236, 255}, wood{92, 64, 42, 255}, felt{232, 221, 200, 255};
constexpr SDL_Color light{240, 217, 181, 255}, dark{181, 136, 99, 255};
constexpr SDL_Color can_move{70, 170, 90, 70}, picked{70, 170, 90, 170},
    last_move{255, 214, 60, 110}, risky{143, 18, 11, 255};
constexpr int small = 36;

/// Time to see what happened before the computer goes on.
constexpr std::uint32_t pause_milliseconds = 800;

template <class T>
bool is_ready(const std::future<T> &future) {
    return future.valid() && future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

template <class T>
T *checked(T *made) {
    if (!made) throw std::runtime_error(SDL_GetError());
    return made;
}

/// A player's reserve is at their right hand, and what they have captured at their left.
SDL_Rect tray_area(Color player, bool is_reserve) {
    const bool is_right = is_reserve == (player == Color::White);
    const int top =
        player == Color::White ? Window::height - Window::margin - 4 * small : Window::margin;
    return {(is_right ? Window::width - Window::side : 0) + Window::margin, top, 4 * small,
            4 * small};
}

SDL_Rect tray_middle(Color player, bool is_reserve) {
    const SDL_Rect tray = tray_area(player, is_reserve);
    return {tray.x + 3 * small / 2, tray.y + 3 * small / 2, small, small};
}

std::optional<Square> square_at(SDL_Point point) {
    for (Square square = 0; square < 64; ++square) {
        const SDL_Rect area = Window::area(square);
        if (SDL_PointInRect(&point, &area)) return square;
    }
    return std::nullopt;
}

}  // namespace

Window::Window(Session &session, Language language, std::ostream &log)
    : session_(session),
      language_(language),
      log_(log),
      view_(session.view(language)),
      window_(checked(SDL_CreateWindow("", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                                       height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI))),
      renderer_(checked(SDL_CreateRenderer(window_, -1, 0))),
      sprites_(renderer_) {
    SDL_RenderSetLogicalSize(renderer_, width, height);
    SDL_SetRenderDrawBlendMode(renderer_, SDL_BLENDMODE_BLEND);
}

Window::~Window() {
    cancel_.request();
    SDL_DestroyRenderer(renderer_);
    SDL_Quit();
}

bool Window::frame(std::uint32_t now) {
    now_ = now;
    let_the_computer_play();
    look();
    for (SDL_Event event; SDL_PollEvent(&event); look()) {
        if (event.type == SDL_QUIT) return false;
        if (event.type == SDL_KEYDOWN) press(event.key.keysym.sym);
        // The second half of a double click would pass a lost turn before it is read.
        if (event.type == SDL_MOUSEBUTTONDOWN && event.button.clicks < 2)
            click({event.button.x, event.button.y});
    }
    if (is_ready(review_)) log_ << review_.get()->describe(language_) << std::endl;
    const std::string &title = !view_.refusal.empty()  ? view_.refusal
                               : !view_.advice.empty() ? view_.advice
                                                       : view_.status;
    if (title != SDL_GetWindowTitle(window_)) SDL_SetWindowTitle(window_, title.c_str());

    SDL_SetRenderDrawColor(renderer_, paper.r, paper.g, paper.b, paper.a);
    SDL_RenderClear(renderer_);
    draw_board();
    draw_trays();
    draw_dice();
    draw_slides();
    SDL_RenderPresent(renderer_);
    return true;
}

// Refusals are shown from the view, so the Results are dropped.
void Window::click(SDL_Point point) {
    if (view_.waiting_for == Wait::RollOff || view_.waiting_for == Wait::Roll) {
        session_.roll();
    } else if (view_.must_pass) {
        session_.play(Action::pass());
    } else {
        session_.touch(square_at(point).value_or(-1));
    }
}

void Window::press(SDL_Keycode key) {
    if (key == SDLK_u) session_.undo();
    if (key == SDLK_r) session_.redo();
    if (key == SDLK_h && !choice_.valid()) think(session_.ask_hint());
    if (key == SDLK_d) session_.show_danger(!view_.danger);
    if (key == SDLK_g) session_.seat(Color::White).resign();
    if (key == SDLK_b && !session_.player(Color::Black)) session_.seat(Color::Black).resign();
    if (key == SDLK_n) session_.new_game();
    if (key == SDLK_LEFT && view_.step > 0) session_.look_at(view_.step - 1);
    if (key == SDLK_RIGHT) session_.look_at(view_.step + 1);
}

/// Refreshes `view_`. It logs a new step and starts its animation, and starts the review when the
/// game ends.
void Window::look() {
    const std::uint64_t shown = view_.revision;
    view_ = session_.view(language_);
    if (view_.revision == shown) return;
    shown_at_ = now_;
    if (view_.events.empty()) return;
    log_ << view_.narration << std::endl;
    if (view_.outcome && !review_.valid()) {
        log_ << view_.status << std::endl;
        review_ = std::async(std::launch::async,
                             [this, copy = session_] { return copy.review(&cancel_); });
    }
}

void Window::let_the_computer_play() {
    if (choice_.valid()) {
        if (!is_ready(choice_)) return;
        const auto [question, action] = choice_.get();
        session_.answer(question, action);
    } else if (now_ - shown_at_ < pause_milliseconds) {
        return;
    } else if (const auto question = session_.question()) {
        think(question);
    } else {
        session_.advance();
    }
}

/// Works out the computer's choice or a hint on another thread, so that the window stays alive.
void Window::think(std::optional<Question> question) {
    if (!question) return;
    choice_ = std::async(std::launch::async, [this, question] {
        return std::pair(*question, question->choose(&cancel_));
    });
}

void Window::draw_board() const {
    fill({side - 5, margin - 5, 8 * cell + 10, 8 * cell + 10}, wood);
    for (Square square = 0; square < 64; ++square) {
        const auto bit = static_cast<std::size_t>(square);
        fill(area(square), (square / 8 + square % 8) % 2 ? light : dark);
        bool is_arriving = false;
        for (const Event &event : view_.events) {
            const bool is_its_move = event.kind() != EventKind::Captured &&
                                     (event.from() == square || event.to() == square);
            if (is_its_move) fill(area(square), last_move);
            is_arriving |= event.to() == square && progress() < 1;
        }
        if (view_.selected == square) {
            fill(area(square), picked);
        } else if (view_.movable[bit]) {
            fill(area(square), can_move);
        }
        const auto piece = view_.position.piece_at(square);
        if (piece && !is_arriving) put(sprites_.piece(*piece), area(square));
        if (view_.targets[bit]) put(piece ? sprites_.ring : sprites_.dot, area(square));
        // A mark for each of the 36 throws that would capture the piece there, in rows of six.
        for (int mark = 0; view_.danger && mark < view_.risks[bit]; ++mark)
            fill({area(square).x + 2 + mark % 6 * 12, area(square).y + 2 + mark / 6 * 12, 8, 8},
                 risky);
    }
}

void Window::draw_trays() const {
    const Position &position = view_.position;
    for (Color player : {Color::White, Color::Black}) {
        for (bool is_reserve : {true, false}) {
            const Tray tray = is_reserve ? position.reserve(player)
                                         : view_.captured[static_cast<std::size_t>(!player)];
            const SDL_Rect box = tray_area(player, is_reserve);
            fill(box, is_reserve ? light : felt);
            int slot = 0;
            for (Role role : roles) {
                for (int copy = 0; copy < tray.count(role); ++copy, ++slot) {
                    put(sprites_.piece({is_reserve ? player : !player, role}),
                        {box.x + slot % 4 * small, box.y + slot / 4 * small, small, small});
                }
            }
        }
    }
}

/// Beside the reserve of the side to act: its dice and what they mean, or the winner's king.
void Window::draw_dice() const {
    const Position &position = view_.position;
    const auto winner = view_.outcome ? view_.outcome->winner : std::nullopt;
    // A throw of the roll-off stays beside whoever made it.
    const bool is_roll_off =
        !view_.events.empty() && view_.events[0].kind() == EventKind::RolledOff;
    const auto owner = is_roll_off ? view_.events[0].color() : view_.side ? view_.side : winner;
    if (!owner) return;
    const int left = tray_area(*owner, true).x, top = height / 2 - cell;
    const SDL_Rect below{left + cell / 2, top + cell + 8, cell, cell};
    if (winner) return put(sprites_.piece({*winner, Role::King}), {left, top, 2 * cell, 2 * cell});
    const Phase phase = position.phase();
    const Roll roll = position.needs_roll() && !is_roll_off ? Roll{} : view_.roll.value_or(Roll{});
    for (int die = 0; die < 2 && phase.kind != PhaseKind::PlacePawn; ++die) {
        put(sprites_.dice[roll.dice[die]], {left + die * cell + 2, top, cell - 4, cell - 4});
    }
    if (phase.role) put(sprites_.piece({position.turn(), *phase.role}), below);
    int x = left + 28;
    for (char letter : phase.sum ? sum_code(*phase.sum) : "") {
        put(sprites_.letters.at(letter), {std::exchange(x, x + 36), below.y, 52, 52});
    }
}

/// Each event that has a piece and a square becomes a slide, to or from a tray if need be.
void Window::draw_slides() const {
    const float t = progress(), eased = t * t * (3 - 2 * t);
    const auto between = [&](int a, int b) {
        return a + static_cast<int>(static_cast<float>(b - a) * eased);
    };
    for (const Event &event : view_.events) {
        if (t >= 1 || !(event.from() || event.to())) continue;
        const Piece piece = *event.piece();
        const SDL_Rect tray = event.kind() == EventKind::Captured ? tray_middle(!piece.color, false)
                                                                  : tray_middle(piece.color, true);
        const SDL_Rect a = event.from() ? area(*event.from()) : tray,
                       b = event.to() ? area(*event.to()) : tray;
        put(sprites_.piece(piece),
            {between(a.x, b.x), between(a.y, b.y), between(a.w, b.w), between(a.h, b.h)});
    }
}

void Window::fill(SDL_Rect rectangle, SDL_Color color) const {
    SDL_SetRenderDrawColor(renderer_, color.r, color.g, color.b, color.a);
    SDL_RenderFillRect(renderer_, &rectangle);
}

void Window::put(SDL_Texture *sprite, SDL_Rect rectangle) const {
    SDL_RenderCopy(renderer_, sprite, nullptr, &rectangle);
}
