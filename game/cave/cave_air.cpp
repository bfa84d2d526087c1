#include "cave/cave_air.hpp"

#include <butai/core/assets.hpp>
#include <butai/graphics/canvas.hpp>
#include <butai/graphics/sheet.hpp>
#include <butai/scene/scene.hpp>
#include <cstdint>
#include <limits>

#include "terrain/terrain.hpp"

namespace isle {

namespace {

const Name air_sheet = "sprites/cave_air.json";

constexpr struct {
    int patch = 72;  ///< Each square of this size has one thing happen in it at a time,
    int steps = 96;  ///< once in so long.
    int fall_steps = 20;
    int steps_a_frame = 7;
    float roof = 110;
    Color drop = Color::hex(0x9FE4F0);
} air;

std::uint32_t scramble(int x, int y, int turn) {
    std::uint32_t bits = static_cast<std::uint32_t>(x) * 73856093U ^ static_cast<std::uint32_t>(y) * 19349663U ^
                         static_cast<std::uint32_t>(turn) * 83492791U;
    bits = (bits ^ bits >> 15U) * 0x2C1B3C6DU;
    return bits ^ bits >> 13U;
}

void draw_on_ground(Canvas& canvas, const Name& tag, Vec2 at, int age) {
    const Animation& frames = canvas.assets().get<Sheet>(air_sheet).tag(tag);
    const Sprite sprite{.image = air_sheet, .frame = frames.from + age / air.steps_a_frame};
    if (sprite.frame > frames.to) return;
    canvas.set_depth({-1, std::numeric_limits<float>::lowest()});
    canvas.draw(sprite, at - measure(canvas.assets(), sprite).half());
}

void draw_patch(Canvas& canvas, const Scene& scene, int x, int y) {
    const auto time = static_cast<int>(scene.steps() + scramble(x, y, 0) % 997);
    const std::uint32_t bits = scramble(x, y, time / air.steps + 1);
    const int age = time % air.steps;
    const auto across = static_cast<int>(bits >> 4U & 0xFFU) % (air.patch / 2) * 2;
    const auto down = static_cast<int>(bits >> 12U & 0xFFU) % (air.patch / 2) * 2;
    const Vec2 at{x * air.patch + across, y * air.patch + down};
    if (in_wall(scene, at)) return;
    const Ground ground = ground_at(scene, at);
    const bool wet = ground == Ground::water;
    if (bits % (wet ? 3 : 9) != 0) {
        if (wet) draw_on_ground(canvas, "glint", at, age);
    } else if (age < air.fall_steps) {
        const float share = static_cast<float>(age) / static_cast<float>(air.fall_steps);
        canvas.set_depth({0, at.y});
        canvas.fill(Rect{at - Vec2{0, air.roof * (1 - share * share)}, Size{2, 6}}, air.drop.faded(share));
    } else if (ground != Ground::gap) {
        draw_on_ground(canvas, wet ? Name("rings") : Name("spatter"), at, age - air.fall_steps);
    }
}

}  // namespace

void CaveAir::load(Assets& assets) { assets.get<Sheet>(air_sheet); }

void CaveAir::render(Canvas& canvas) const {
    const Rect view = scene().scroller().view();
    for (int y = static_cast<int>(view.y) / air.patch; y <= static_cast<int>(view.bottom()) / air.patch; ++y) {
        for (int x = static_cast<int>(view.x) / air.patch; x <= static_cast<int>(view.right()) / air.patch; ++x) {
            draw_patch(canvas, scene(), x, y);
        }
    }
}

}  // namespace isle
