// The pieces, dice and letters, painted from outlines at start-up so that they need no file or
// font.

#pragma once

#include <SDL.h>

#include <map>

#include <xadrez_sorte.hpp>

inline constexpr xds::Role roles[] = {xds::Role::King,   xds::Role::Queen,  xds::Role::Rook,
                                      xds::Role::Bishop, xds::Role::Knight, xds::Role::Pawn};

/// The textures belong to the renderer.
struct Sprites {
    explicit Sprites(SDL_Renderer *renderer);

    SDL_Texture *piece(xds::Piece piece) const { return pieces.at({piece.color, piece.role}); }

    std::map<std::pair<xds::Color, xds::Role>, SDL_Texture *> pieces;
    /// By face; 0 is blank.
    SDL_Texture *dice[7];
    /// The characters of the codes R1 to JL.
    std::map<char, SDL_Texture *> letters;
    SDL_Texture *dot, *ring;
};
