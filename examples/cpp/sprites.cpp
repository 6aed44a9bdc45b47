#include "sprites.hpp"

#include <cmath>

using xds::Color;
using xds::Role;

namespace {

/// Outlines are in a box of 60 by 60.
using Path = std::vector<SDL_FPoint>;

constexpr int pixels = 96;
constexpr float scale = pixels / 60.0f;
constexpr SDL_Color ink{43, 33, 26, 255}, ivory{255, 253, 247, 255}, ebony{66, 59, 55, 255},
    green{40, 130, 70, 200};

/// Rounds a closed path by cutting its corners. A point given twice stays sharper.
Path rounded(Path path) {
    for (int pass = 0; pass < 2; ++pass) {
        Path cut;
        for (std::size_t index = 0; index < path.size(); ++index) {
            const SDL_FPoint a = path[index], b = path[(index + 1) % path.size()];
            for (float t : {0.25f, 0.75f})
                cut.push_back({a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t});
        }
        path = cut;
    }
    return path;
}

/// A whole outline from its right half, whose x is measured from the middle.
Path turned(const Path &half) {
    Path path;
    for (SDL_FPoint point : half) path.push_back({30 + point.x, point.y});
    for (auto point = half.rbegin(); point != half.rend(); ++point)
        path.push_back({30 - point->x, point->y});
    return path;
}

Path circle(float x, float y, float radius) {
    Path path;
    for (float step = 0; step < 24; ++step) {
        path.push_back(
            {x + radius * std::cos(step * 0.2618f), y + radius * std::sin(step * 0.2618f)});
    }
    return path;
}

Path band(float half_width, float top, float bottom) {
    return rounded(turned({{half_width - 3, top},
                           {half_width, top},
                           {half_width, bottom},
                           {half_width - 3, bottom}}));
}

class Canvas {
public:
    void fill(const Path &path, SDL_Color color) { paint(path, color, std::nullopt); }
    void stroke(const Path &path, SDL_Color color, float width) { paint(path, color, width); }
    void outline(Path path, SDL_Color color, float width) {
        path.push_back(path.front());
        stroke(path, color, width);
    }

    SDL_Texture *texture(SDL_Renderer *renderer) const {
        SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32,
                                                 SDL_TEXTUREACCESS_STATIC, pixels, pixels);
        SDL_UpdateTexture(texture, nullptr, image_.data(), pixels * sizeof(SDL_Color));
        SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
        SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
        return texture;
    }

private:
    /// Fills the path or, with a `width`, strokes it. A pixel's opacity depends on its distance
    /// from the path, which smooths the edges.
    void paint(const Path &path, SDL_Color color, std::optional<float> width) {
        SDL_FRect box;
        SDL_EncloseFPoints(path.data(), static_cast<int>(path.size()), nullptr, &box);
        const float margin = width.value_or(0) + 1;
        for (int index = 0; index < pixels * pixels; ++index) {
            const float x = (static_cast<float>(index % pixels) + 0.5f) / scale,
                        y = (static_cast<float>(index / pixels) + 0.5f) / scale;
            if (x < box.x - margin || y < box.y - margin || x > box.x + box.w + margin ||
                y > box.y + box.h + margin)
                continue;
            float nearest = 1e9f;
            bool inside = false;
            for (std::size_t next = width ? 1 : 0; next < path.size(); ++next) {
                const SDL_FPoint a = path[(next + path.size() - 1) % path.size()], b = path[next];
                const float dx = b.x - a.x, dy = b.y - a.y, px = x - a.x, py = y - a.y;
                const float t =
                    std::clamp((px * dx + py * dy) / (dx * dx + dy * dy + 1e-6f), 0.0f, 1.0f);
                nearest = std::min(nearest, std::hypot(px - t * dx, py - t * dy));
                inside ^= (a.y > y) != (b.y > y) && px < dx * py / dy;
            }
            const float depth = width ? *width / 2 - nearest : inside ? nearest : -nearest;
            blend(image_[static_cast<std::size_t>(index)], color,
                  std::clamp(depth * scale + 0.5f, 0.0f, 1.0f));
        }
    }

    static void blend(SDL_Color &below, SDL_Color color, float coverage) {
        const float over = coverage * color.a, under = below.a * (1 - over / 255);
        if (over <= 0) return;
        const auto mix = [&](Uint8 a, Uint8 b) {
            return static_cast<Uint8>((a * over + b * under) / (over + under));
        };
        below = {mix(color.r, below.r), mix(color.g, below.g), mix(color.b, below.b),
                 static_cast<Uint8>(over + under)};
    }

    std::vector<SDL_Color> image_{pixels * pixels, SDL_Color{ink.r, ink.g, ink.b, 0}};
};

struct Figure {
    /// The shapes from back to front, and the lines that are drawn over them.
    std::vector<Path> shapes, lines;
};

// clang-format off
Figure figure(Role role) {
    switch (role) {
        case Role::Pawn:
            return {{rounded(turned({{4, 28}, {4, 38}, {11, 46}, {11, 50}})), circle(30, 21, 7.5f), band(8.5f, 27.5f, 32)}, {}};
        case Role::Knight:
            return {{rounded({{18, 50}, {18, 50}, {19, 40}, {28, 34}, {30, 26}, {22, 30}, {18, 35}, {11, 32}, {12, 27}, {18, 19},
                              {20, 14}, {25, 12}, {25, 12}, {26, 4}, {26, 4}, {31, 11}, {31, 11}, {41, 14}, {47, 30}, {44, 50}, {44, 50}})},
                    {{{23.5f, 20.5f}, {24.3f, 19.5f}}, {{34, 17}, {38, 22}, {40, 30}, {39.5f, 41}}}};
        case Role::Bishop:
            return {{rounded(turned({{4, 36}, {4, 42}, {11, 46}, {11, 50}})), rounded(turned({{0, 10}, {9, 20}, {11, 30}, {6, 38}})),
                     circle(30, 9, 3.2f), band(9.5f, 35, 39.5f)}, {{{34.5f, 20}, {29.5f, 27}}}};
        case Role::Rook:
            return {{turned({{8, 22}, {11, 48}}), turned({{3, 10}, {3, 15}, {7, 15}, {7, 10}, {13, 10}, {13, 20}, {9, 24}})},
                    {{{24.5f, 41}, {35.5f, 41}}}};
        case Role::Queen:
            return {{turned({{0, 10}, {3.5f, 28}, {10, 13}, {10.5f, 30}, {20, 19}, {11, 48}}), circle(10, 18, 2.8f), circle(20, 12, 2.8f),
                     circle(30, 8.5f, 2.8f), circle(40, 12, 2.8f), circle(50, 18, 2.8f)}, {{{22, 41}, {30, 39.5f}, {38, 41}}}};
        default:
            return {{turned({{2, 4}, {2, 8}, {6, 8}, {6, 12}, {2, 12}, {2, 22}}), rounded(turned({{0, 27}, {10, 18}, {21, 23}, {19, 33}, {10, 41}, {11, 50}})),
                     rounded(turned({{3, 16}, {7, 22}, {0, 36}}))}, {{{23, 41.5f}, {30, 40}, {37, 41.5f}}}};
    }
}

const std::map<char, Path> letter_paths = {
    {'R', {{20, 50}, {20, 10}, {35, 10}, {41, 16}, {41, 24}, {35, 30}, {20, 30}, {31, 30}, {42, 50}}},
    {'D', {{19, 10}, {32, 10}, {39, 14}, {43, 23}, {43, 37}, {39, 46}, {32, 50}, {19, 50}, {19, 10}}},
    {'H', {{18, 10}, {18, 50}, {18, 30}, {42, 30}, {42, 10}, {42, 50}}},
    {'V', {{16, 10}, {30, 50}, {44, 10}}},
    {'J', {{40, 10}, {40, 42}, {34, 50}, {25, 50}, {19, 42}}},
    {'L', {{20, 10}, {20, 50}, {42, 50}}},
    {'1', {{22, 18}, {32, 10}, {32, 50}}},
    {'2', {{19, 17}, {25, 10}, {35, 10}, {41, 17}, {40, 25}, {19, 50}, {42, 50}}},
    {'3', {{20, 10}, {40, 10}, {28, 27}, {36, 28}, {41, 34}, {41, 43}, {34, 50}, {25, 50}, {19, 45}}},
};
// clang-format on

Canvas piece_canvas(Color color, Role role) {
    Canvas canvas;
    auto [shapes, lines] = figure(role);
    shapes.push_back(band(17, 46.5f, 53));
    for (const Path &shape : shapes) {
        canvas.fill(shape, color == Color::White ? ivory : ebony);
        canvas.outline(shape, ink, 1.9f);
    }
    for (const Path &line : lines) canvas.stroke(line, color == Color::White ? ink : ivory, 1.8f);
    return canvas;
}

Canvas die_canvas(int face) {
    Canvas canvas;
    const Path body = rounded(turned({{16, 3}, {27, 3}, {27, 14}, {27, 46}, {27, 57}, {16, 57}}));
    canvas.fill(body, ivory);
    canvas.outline(body, ink, 2.5f);
    const auto pips = [&](float x, float y) {
        canvas.fill(circle(30 + x, 30 + y, 4.8f), ink);
        canvas.fill(circle(30 - x, 30 - y, 4.8f), ink);
    };
    if (face % 2 == 1) pips(0, 0);
    if (face >= 2) pips(13, -13);
    if (face >= 4) pips(13, 13);
    if (face == 6) pips(13, 0);
    return canvas;
}

}  // namespace

Sprites::Sprites(SDL_Renderer *renderer) {
    for (Color color : {Color::White, Color::Black}) {
        for (Role role : roles) pieces[{color, role}] = piece_canvas(color, role).texture(renderer);
    }
    for (int face = 0; face <= 6; ++face) dice[face] = die_canvas(face).texture(renderer);
    for (const auto &[letter, path] : letter_paths) {
        Canvas canvas;
        canvas.stroke(path, ink, 6);
        letters[letter] = canvas.texture(renderer);
    }
    Canvas small, large;
    small.fill(circle(30, 30, 9), green);
    large.outline(rounded(circle(30, 30, 27)), green, 5);
    dot = small.texture(renderer);
    ring = large.texture(renderer);
}
