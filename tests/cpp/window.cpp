// Clicks through the window game without a display, and leaves screenshots in the folder named.

#include <sstream>

#include "../c/check.h"
#include "window.hpp"

using namespace xds;

static std::uint32_t now = 0;

static void click(Window &window, Square square, Uint8 clicks = 1) {
    SDL_Event event{};
    event.button.clicks = clicks;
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

/// Lets the computer play, throws and passes, until White has a choice or the game is over.
static View reach_a_choice(Window &window, Session &session) {
    for (;;) {
        const View view = session.view();
        if (view.outcome || (view.waiting_for == Wait::Action && !view.must_pass)) return view;
        if (view.waiting_for != Wait::Computer) {
            click(window, 0);
        } else if (view.turn > 4) {
            // Drawing every frame of a whole game would take long.
            session.advance();
        } else {
            CHECK(window.frame(now += 400));
        }
    }
}

int main(int count, char **arguments) {
    CHECK(count == 2);
    const std::string folder = arguments[1];
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    std::ostringstream log;
    Session session = Session::create(std::nullopt, 2, 7).value();
    Window window(session, Language::English, log);

    CHECK(window.frame(now += 5000) && session.waiting_for() == Wait::RollOff);
    click(window, 0);
    CHECK(session.view().events[0].kind() == EventKind::RolledOff);
    const Position before = reach_a_choice(window, session).position;
    CHECK(session.game().describe_roll_off() == Game(7).describe_roll_off());
    const Action move = before.legal_actions()[0];
    const Square from = *move.origin(), to = *move.target(), far_away = 39;
    click(window, from);
    click(window, from, 2);
    for (Square square = 0; square < 64; ++square) {
        CHECK(shows_target(window, square) == bool(before.after(Action::moving(from, square))));
    }
    click(window, far_away);
    CHECK(SDL_GetWindowTitle(SDL_RenderGetWindow(window.renderer())) ==
          before.after(Action::moving(from, far_away)).error().describe());
    click(window, to);
    CHECK(session.view().position == before.after(move).value());
    CHECK(shows_white_piece(window, from) && !shows_white_piece(window, to));  // The slide begins.
    CHECK(window.frame(now += 400) && !shows_white_piece(window, from) &&
          shows_white_piece(window, to));
    CHECK(log.str().find(session.view().narration) != std::string::npos);

    const std::size_t steps = session.view().steps;
    CHECK(reach_a_choice(window, session).steps >= steps + 3);
    const Game later = session.game();
    press(window, SDLK_LEFT), press(window, SDLK_u), press(window, SDLK_RIGHT);
    CHECK(session.game() == later);
    press(window, SDLK_u);
    CHECK(session.view().position == before);
    press(window, SDLK_r);
    CHECK(session.game() == later);

    Engine white = Engine::create(3, 1).value();
    for (int choice = 0; !reach_a_choice(window, session).outcome; ++choice) {
        const Position position = session.view().position;
        const Action action = white.choose(position).value();
        if (action.origin()) click(window, *action.origin());
        if (choice == 20 && window.frame(now += 400)) screenshot(window, folder + "/middle.bmp");
        click(window, *action.target());
        CHECK(session.view().position == position.after(action).value());
    }
    const std::string review = session.review()->describe();
    while (log.str().find(review) == std::string::npos) CHECK(window.frame(now += 400));
    screenshot(window, folder + "/end.bmp");

    press(window, SDLK_n);
    CHECK(session.waiting_for() == Wait::RollOff && session.game().seed() != 7);
    SDL_Event quit{SDL_QUIT};
    CHECK(SDL_PushEvent(&quit) == 1 && !window.frame(now));
    return 0;
}
