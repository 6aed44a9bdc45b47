#include "window.hpp"

#include <stdexcept>

using namespace xds;

namespace {

constexpr SDL_Color paper{251, 246, 236, 255}, wood{92, 64, 42, 255}, felt{232, 221, 200, 255};
constexpr SDL_Color light{240, 217, 181, 255}, dark{181, 136, 99, 255};
constexpr SDL_Color can_move{70, 170, 90, 70}, picked{70, 170, 90, 170},
    last_move{255, 214, 60, 110};
constexpr int small = 36;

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

Window::Window(Table &table)
    : table_(table),
      window_(checked(SDL_CreateWindow("", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                                       height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI))),
      renderer_(checked(SDL_CreateRenderer(window_, -1, 0))),
      sprites_(renderer_) {
    SDL_RenderSetLogicalSize(renderer_, width, height);
    SDL_SetRenderDrawBlendMode(renderer_, SDL_BLENDMODE_BLEND);
}

Window::~Window() {
    SDL_DestroyRenderer(renderer_);
    SDL_Quit();
}

bool Window::frame(std::uint32_t now) {
    table_.tick(now);
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT) return false;
        if (event.type == SDL_MOUSEBUTTONDOWN)
            table_.click(square_at({event.button.x, event.button.y}));
        if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_u) table_.undo();
        if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_n) table_.new_game();
    }
    if (table_.message() != SDL_GetWindowTitle(window_))
        SDL_SetWindowTitle(window_, table_.message().c_str());

    const Position position = table_.game().position();
    SDL_SetRenderDrawColor(renderer_, paper.r, paper.g, paper.b, paper.a);
    SDL_RenderClear(renderer_);
    draw_board(position);
    draw_targets(position);
    draw_trays(position);
    draw_dice(position);
    draw_slides();
    SDL_RenderPresent(renderer_);
    return true;
}

void Window::draw_board(const Position &position) const {
    fill({side - 5, margin - 5, 8 * cell + 10, 8 * cell + 10}, wood);
    const LegalActions actions = position.legal_actions();
    for (Square square = 0; square < 64; ++square) {
        fill(area(square), (square / 8 + square % 8) % 2 ? light : dark);
        bool is_arriving = false;
        for (const Event &event : table_.events()) {
            const bool is_its_move = event.kind() != EventKind::Captured &&
                                     (event.from() == square || event.to() == square);
            if (is_its_move) fill(area(square), last_move);
            is_arriving |= event.to() == square && table_.progress() < 1;
        }
        const auto leaves = [&](Action action) { return action.origin() == square; };
        if (table_.selected() == square) {
            fill(area(square), picked);
        } else if (table_.waits_for_person() &&
                   std::any_of(actions.begin(), actions.end(), leaves)) {
            fill(area(square), can_move);
        }
        if (const auto piece = position.piece_at(square); piece && !is_arriving)
            put(sprites_.piece(*piece), area(square));
    }
}

/// Those of the piece picked up, or all of them until one is.
void Window::draw_targets(const Position &position) const {
    if (!table_.waits_for_person()) return;
    std::uint64_t drawn = 0;
    for (Action action : position.legal_actions()) {
        const Square target = *action.target();
        if ((table_.selected() && action.origin() != table_.selected()) || (drawn >> target & 1))
            continue;
        drawn |= std::uint64_t{1} << target;
        put(position.piece_at(target) ? sprites_.ring : sprites_.dot, area(target));
    }
}

void Window::draw_trays(const Position &position) const {
    for (Color player : {Color::White, Color::Black}) {
        for (bool is_reserve : {true, false}) {
            const Tray tray = is_reserve ? position.reserve(player) : position.captured(!player);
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
void Window::draw_dice(const Position &position) const {
    const int left = tray_area(position.turn(), true).x, top = height / 2 - cell;
    const SDL_Rect below{left + cell / 2, top + cell + 8, cell, cell};
    if (const auto outcome = position.outcome()) {
        if (outcome->winner)
            put(sprites_.piece({*outcome->winner, Role::King}), {left, top, 2 * cell, 2 * cell});
        return;
    }
    const Game &game = table_.game();
    const Phase phase = position.phase();
    const Roll roll =
        game.needs_roll() ? Roll{} : game.step(game.step_count() - 1)->roll().value_or(Roll{});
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
    const float t = table_.progress(), eased = t * t * (3 - 2 * t);
    const auto between = [&](int a, int b) {
        return a + static_cast<int>(static_cast<float>(b - a) * eased);
    };
    for (const Event &event : table_.events()) {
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
