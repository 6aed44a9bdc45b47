// Xadrez da Sorte in a window. Click to throw, then click a piece and one of its targets.

#include <charconv>
#include <iostream>

#include "window.hpp"

static const char *const usage =
    "Usage: window_game [--level 0-5 | --two-players] [--seed N] [--portuguese]\n"
    "Click to throw, then a piece and its target. U undoes, R redoes, H hints, D shows\n"
    "danger, G gives up for White and B for a second player, N starts a new game,\n"
    "and the arrows look through this one.\n";

struct Settings {
    std::uint64_t seed;
    /// The computer plays Black at this level.
    xds::Session::Player level = 2;
    xds::Language language = xds::Language::English;
};

template <class Number>
static bool parse(const char *text, Number &number) {
    const char *end = text + std::strlen(text);
    const auto [stop, error] = std::from_chars(text, end, number);
    return error == std::errc() && stop == end;
}

static std::optional<Settings> read_settings(int count, char **arguments) {
    Settings settings{std::random_device()()};
    for (int index = 1; index < count; ++index) {
        const std::string_view option = arguments[index];
        const char *value = index + 1 < count ? arguments[index + 1] : "";
        if (option == "--two-players") {
            settings.level.reset();
        } else if (option == "--portuguese") {
            settings.language = xds::Language::Portuguese;
        } else if ((option == "--seed" && parse(value, settings.seed)) ||
                   (option == "--level" && parse(value, settings.level.emplace()))) {
            ++index;
        } else {
            return std::nullopt;
        }
    }
    return settings;
}

int main(int count, char **arguments) try {
    const auto settings = read_settings(count, arguments);
    std::cerr << usage;
    if (!settings) return 2;
    auto session = xds::Session::create(std::nullopt, settings->level, settings->seed).value();
    Window window(session, settings->language, std::cout);
    while (window.frame(SDL_GetTicks())) SDL_Delay(10);
    return 0;
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 1;
}
