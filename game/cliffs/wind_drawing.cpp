// How the wind is seen: it flattens the grass and carries leaves, and in a lee the grass stands up and flowers.
#include <algorithm>
#include <butai/core/math.hpp>
#include <butai/graphics/canvas.hpp>
#include <butai/scene/scene.hpp>
#include <cmath>
#include <cstdint>

#include "cliffs/wind.hpp"
#include "terrain/terrain.hpp"
#include "world/place.hpp"

namespace isle {

namespace {

constexpr struct {
    Color lee_color = Color::hex(0x2F7F50);
    float lee_opacity = 0.13F;  ///< Of each of its bands.
    int lee_bands = 4;
    float lee_row = 4;
    Color streak_color = Color::hex(0xFDFAF0);
    float link_length = 8;
    Vec2 tuft_spacing{30, 19};
    // The frames of sprites/gale_grass.json.
    int flat_frames = 4;
    int first_upright = 4;
    int upright_kinds = 3;  ///< Of two frames each.
    int first_leaf = 10;
} wind_look;

struct Streaks {
    int count;  ///< In a view.
    int speed;
    int links;
};

constexpr Streaks breeze_streaks{.count = 7, .speed = 4, .links = 9};
constexpr Streaks gale_streaks{.count = 70, .speed = 9, .links = 11};

// The point of the view that lies a whole number of views from `along`.
float wrapped(float along, float start, float span) { return along - std::floor((along - start) / span) * span; }

}  // namespace

// It grows on the turf of the layer "grass", away from any edge.
void Wind::sow_grass() {
    const Tiles& tiles = Place::of(scene()).tiles();
    const auto is_turf = [&](Vec2 point) {
        const Cell cell = tiles.cell_at(point);
        return tiles.contains(cell) && tiles.get("grass", cell) && !in_wall(scene(), point);
    };
    const auto columns = static_cast<int>(area_.width / wind_look.tuft_spacing.x);
    const auto rows = static_cast<int>(area_.height / wind_look.tuft_spacing.y);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const int mixed = (column * 73 + row * 151 + column * row * 31) % 97;
            const Vec2 cell{static_cast<float>(column) * wind_look.tuft_spacing.x,
                            static_cast<float>(row) * wind_look.tuft_spacing.y};
            const Vec2 at = area_.top_left() + cell + Vec2{mixed % 12 * 2, mixed % 5 * 2 + row % 2};
            if (is_turf(at + Vec2{-8, -20}) && is_turf(at + Vec2{8, 14})) tufts_.push_back(at);
        }
    }
}

void Wind::render(Canvas& canvas) const {
    canvas.set_depth({-1, 0});
    draw_lees(canvas);
    draw_grass(canvas);
    canvas.set_depth({1, area_.bottom()});
    draw_streaks(canvas);
}

// Each is a tongue of greener ground: rounded bands, one within another, whose tips flicker.
void Wind::draw_lees(Canvas& canvas) const {
    const Color green = wind_look.lee_color.faded(wind_look.lee_opacity);
    for (const Rect& lee : lees_) {
        if (!canvas.view().grown(lee.width).contains(lee.center())) continue;
        for (int band = 0; band < wind_look.lee_bands; ++band) {
            const auto inset = static_cast<float>(band);
            const int rows = static_cast<int>(lee.height / wind_look.lee_row) + 2 - 2 * band;
            for (int row = 0; row < rows; ++row) {
                const float across = (static_cast<float>(row) + 0.5F) / static_cast<float>(rows) * 2 - 1;
                const float pinch = 1 - std::sqrt(1 - across * across);
                const float flicker =
                    4 * math::sin(static_cast<float>(scene().steps() % 6283) / 5 + across * 9 + inset);
                const float left = 2 * std::round((lee.x - 8 + inset * 16 + pinch * lee.width * 0.4F + flicker) / 2);
                const float right = 2 * std::round((lee.right() + 30 - inset * 4 - pinch * 70) / 2);
                const float top = std::round(lee.y) + (static_cast<float>(row) + inset - 1) * wind_look.lee_row;
                if (left < right) canvas.fill(Rect{left, top, right - left, wind_look.lee_row}, green);
            }
        }
    }
}

void Wind::draw_grass(Canvas& canvas) const {
    const Rect view = canvas.view().grown(24);
    for (const Vec2 tuft : tufts_) {
        if (!view.contains(tuft)) continue;
        const auto x = static_cast<std::int64_t>(tuft.x);
        const auto y = static_cast<std::int64_t>(tuft.y);
        // Gusts run through the flattened grass as waves.
        const std::int64_t flat = (scene().steps() + x / 7 + y / 13) / 5 % wind_look.flat_frames;
        const std::int64_t upright =
            wind_look.first_upright + (x / 2 + y) % wind_look.upright_kinds * 2 + (scene().steps() + x) / 40 % 2;
        canvas.draw({.image = "sprites/gale_grass.json", .frame = static_cast<int>(blows_at(tuft) ? flat : upright)},
                    tuft - Vec2{16, 14});
    }
}

// Each one's place follows from the time alone.
void Wind::draw_streaks(Canvas& canvas) const {
    const Streaks& streaks = gale_ ? gale_streaks : breeze_streaks;
    const Rect view = canvas.view().grown(static_cast<float>(streaks.links) * wind_look.link_length);
    for (std::int64_t i = 0; i < streaks.count; ++i) {
        const std::int64_t flown = scene().steps() * (streaks.speed + i % 3) % 1'000'000;
        const Vec2 head{wrapped(static_cast<float>(i * 347 - flown), view.x, view.width),
                        wrapped(static_cast<float>(i * 193), view.y, view.height)};
        for (int link = 0; link < streaks.links; ++link) {
            const float x = head.x + static_cast<float>(link) * wind_look.link_length;
            const Vec2 at{x, head.y + 2 * std::round(math::sin(x / 60 + static_cast<float>(i)) * 2.5F)};
            if (!blows_at(at)) continue;
            const float strength = 0.75F * (1 - static_cast<float>(link) / static_cast<float>(streaks.links));
            canvas.fill(Rect{at, Size{wind_look.link_length, 2}}, wind_look.streak_color.faded(strength));
            if (link > 0 || !gale_ || i % 4 != 0) continue;
            const int tumble = static_cast<int>((scene().steps() / 4 + i) % 2);
            canvas.draw({.image = "sprites/gale_grass.json", .frame = wind_look.first_leaf + tumble}, at - Vec2{18, 8});
        }
    }
}

}  // namespace isle
