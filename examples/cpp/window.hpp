// Shows a Session in an SDL window, and passes it the mouse and the keys.

#pragma once

#include <future>
#include <ostream>

#include "sprites.hpp"

class Window {
public:
    static constexpr int cell = 72, side = 176, margin = 16;
    static constexpr int width = 2 * side + 8 * cell, height = 2 * margin + 8 * cell;

    static SDL_Rect area(xds::Square square) {
        return {side + square % 8 * cell, margin + (7 - square / 8) * cell, cell, cell};
    }

    /// Sentences about the game go to `log`.
    Window(xds::Session &session, xds::Language language, std::ostream &log);
    Window(const Window &) = delete;
    ~Window();

    /// Handles input and draws. It returns false once the window is closed.
    bool frame(std::uint32_t now);
    SDL_Renderer *renderer() const { return renderer_; }

private:
    void click(SDL_Point point);
    void press(SDL_Keycode key);
    void look();
    void let_the_computer_play();
    void think(std::optional<xds::Question> question);
    /// How far the animation of the view's events has got, from 0 to 1.
    float progress() const { return std::min(1.0f, static_cast<float>(now_ - shown_at_) / 350); }

    void draw_board() const;
    void draw_trays() const;
    void draw_dice() const;
    void draw_slides() const;
    void fill(SDL_Rect rectangle, SDL_Color color) const;
    void put(SDL_Texture *sprite, SDL_Rect rectangle) const;

    xds::Session &session_;
    xds::Language language_;
    std::ostream &log_;
    xds::View view_;
    std::uint32_t now_ = 0, shown_at_ = 0;
    xds::Cancel cancel_;
    std::future<std::pair<xds::Question, xds::Action>> choice_;
    std::future<xds::Result<xds::Review>> review_;
    SDL_Window *window_;
    SDL_Renderer *renderer_;
    Sprites sprites_;
};
