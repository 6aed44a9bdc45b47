// Clicks through the window game without a display, and leaves screenshots in the folder named.

#include <sstream>

#include "../c/check.h"
#include "window.hpp"

using namespace xds;

static std::uint32_t now = 0;

static void click(Window &window, Square square) {
    SDL_Event event{};
    event.type = SDL_MOUSEBUTTONDOWN;
    event.button.x = Window::area(square).x + Window::cell / 2;
    event.button.y = Window::area(square).y + Window::cell / 2;
    CHECK(SDL_PushEvent(&event) == 1 && window.frame(now));
}

static void press(Window &window, SDL_Keycode key) {
    SDL_Event event{};
    event.type = SDL_KEYDOWN;
    event.key.keysym.sym = key;
    CHECK(SDL_PushEvent(&event) == 1 && window.frame(now));
}

static SDL_Color middle_of(const Window &window, Square square) {
    const SDL_Rect pixel{Window::area(square).x + Window::cell / 2,
                         Window::area(square).y + Window::cell * 2 / 5, 1, 1};
    SDL_Color color;
    CHECK(SDL_RenderReadPixels(window.renderer(), &pixel, SDL_PIXELFORMAT_RGBA32, &color, 4) == 0);
    return color;
}

static bool shows_target(const Window &window, Square square) {
    const SDL_Color color = middle_of(window, square);
    return color.g > color.r + 20;
}

static bool shows_white_piece(const Window &window, Square square) {
    return middle_of(window, square).b > 230;
}

static void screenshot(const Window &window, const std::string &path) {
    SDL_Surface *image =
        SDL_CreateRGBSurfaceWithFormat(0, Window::width, Window::height, 24, SDL_PIXELFORMAT_BGR24);
    CHECK(SDL_RenderReadPixels(window.renderer(), nullptr, SDL_PIXELFORMAT_BGR24, image->pixels,
                               image->pitch) == 0);
    CHECK(SDL_SaveBMP(image, path.c_str()) == 0);
    SDL_FreeSurface(image);
}

/// Lets the computer play, and throws, until White has something to choose or the game is over.
static void reach_a_choice(Table &table) {
    while (!table.game().is_over() && !(table.waits_for_person() && !table.game().needs_roll())) {
        table.waits_for_person() ? table.click(std::nullopt) : table.tick(now += 100);
    }
}

static void two_people_undo_the_last_choice() {
    std::ostringstream log;
    Table table({7, std::nullopt, Language::Portuguese}, log);
    for (int choice = 0; choice < 4; ++choice) {
        reach_a_choice(table);
        const Position before = table.game().position();
        const auto play = [&, action = before.legal_actions()[0]] {
            table.click(action.origin()), table.click(action.target());
        };
        play();
        CHECK(table.game().position() != before);
        table.undo();
        CHECK(table.game().position() == before);
        play();
    }
}

int main(int count, char **arguments) {
    CHECK(count == 2);
    const std::string folder = arguments[1];
    two_people_undo_the_last_choice();
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    std::ostringstream log;
    Table table({7, 2, Language::English}, log);
    Window window(table);
    const Game &game = table.game();

    while (!table.waits_for_person()) table.tick(now += 100);
    click(window, 0);
    CHECK(table.events()[0].kind() == EventKind::Threw &&
          table.events()[0].color() == Color::White);
    reach_a_choice(table);
    const Position before = game.position();
    const Action move = game.legal_actions()[0];
    const Square from = *move.origin(), to = *move.target(), far_away = 39;
    click(window, from);
    for (Square square = 0; square < 64; ++square) {
        CHECK(shows_target(window, square) == bool(game.check(Action::moving(from, square))));
    }
    click(window, far_away);
    CHECK(game.position() == before &&
          table.message() == game.check(Action::moving(from, far_away)).error().what());
    click(window, to);
    CHECK(game.position() == before.after(move).value());
    CHECK(shows_white_piece(window, from) && !shows_white_piece(window, to));  // The slide begins.
    CHECK(window.frame(now += 400) && !shows_white_piece(window, from) &&
          shows_white_piece(window, to));
    CHECK(log.str().find(table.events()[0].describe()) != std::string::npos);

    const std::size_t steps = game.step_count();
    reach_a_choice(table);
    CHECK(game.step_count() >= steps + 3 && game.position_at(steps + 1)->turn() == Color::Black);
    press(window, SDLK_u);
    CHECK(game.position() == before);

    Engine white = Engine::create(3, 1).value();
    for (int choice = 0; reach_a_choice(table), !game.is_over(); ++choice) {
        const Action action = white.choose(game.position()).value();
        const Position expected = game.position().after(action).value();
        if (action.origin()) table.click(action.origin());
        if (choice == 20 && window.frame(now += 400)) screenshot(window, folder + "/middle.bmp");
        table.click(action.target());
        CHECK(game.position() == expected);
    }
    const std::string review = Review::create(game)->describe();
    while (log.str().find(review) == std::string::npos) CHECK(window.frame(now += 400));
    screenshot(window, folder + "/end.bmp");

    press(window, SDLK_n);
    CHECK(game.step_count() == 0 && game.seed() == 8);
    SDL_Event quit{SDL_QUIT};
    CHECK(SDL_PushEvent(&quit) == 1 && !window.frame(now));
    return 0;
}
