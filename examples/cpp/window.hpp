// Shows a Table in an SDL window, and passes it the mouse and the keys.

#pragma once

#include "sprites.hpp"
#include "table.hpp"

class Window {
public:
    static constexpr int cell = 72, side = 176, margin = 16;
    static constexpr int width = 2 * side + 8 * cell, height = 2 * margin + 8 * cell;

    static SDL_Rect area(xds::Square square) {
        return {side + square % 8 * cell, margin + (7 - square / 8) * cell, cell, cell};
    }

    explicit Window(Table &table);
    Window(const Window &) = delete;
    ~Window();

    /// Handles input and draws. It returns false once the window is closed.
    bool frame(std::uint32_t now);
    SDL_Renderer *renderer() const { return renderer_; }

private:
    void draw_board(const xds::Position &position) const;
    void draw_targets(const xds::Position &position) const;
    void draw_trays(const xds::Position &position) const;
    void draw_dice(const xds::Position &position) const;
    void draw_slides() const;
    void fill(SDL_Rect rectangle, SDL_Color color) const;
    void put(SDL_Texture *sprite, SDL_Rect rectangle) const;

    Table &table_;
    SDL_Window *window_;
    SDL_Renderer *renderer_;
    Sprites sprites_;
};
