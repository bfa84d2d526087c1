#include "world/air.hpp"

#include <algorithm>
#include <butai/core/math.hpp>
#include <butai/graphics/canvas.hpp>
#include <butai/graphics/sheet.hpp>
#include <butai/kit/switches.hpp>
#include <cstdint>
#include <string>

#include "terrain/terrain.hpp"

namespace isle {

namespace {

constexpr Air::Kind butterflies{.tag = "butterfly", .patch = 260, .life = 900, .steps_a_frame = 4, .wander = {44, 24}};
constexpr Air::Kind blue_butterflies{
    .tag = "blue_butterfly", .patch = 330, .life = 700, .steps_a_frame = 5, .wander = {36, 30}};
constexpr Air::Kind falling_leaves{
    .tag = "leaf", .patch = 230, .life = 240, .steps_a_frame = 11, .drift = {0.3F, 0.45F}, .wander = {20, 3}};
constexpr Air::Kind breezes{.tag = "breeze", .patch = 290, .life = 72, .drift = {1.1F, 0}};
constexpr Air::Kind fireflies{.tag = "firefly", .patch = 110, .steps_a_frame = 15, .wander = {22, 14}, .glows = true};
constexpr Air::Kind drips{.tag = "drip", .patch = 210, .life = 42};
constexpr Air::Kind bats{
    .tag = "bat", .patch = 420, .life = 200, .steps_a_frame = 4, .drift = {-1.3F, -0.3F}, .wander = {10, 22}};

constexpr int air_fade_steps = 8;

std::uint32_t scrambled(std::uint32_t seed) {
    seed = (seed ^ seed >> 15U) * 0x2C1B3C6DU;
    seed = (seed ^ seed >> 12U) * 0x297A2D39U;
    return seed ^ seed >> 15U;
}

}  // namespace

Air::Air(kit::Place& place) {
    set_layer(1);
    const std::string heard = place.properties().get("wildlife", "") + place.properties().get("ambience", "");
    const auto hears = [&](const char* word) { return heard.find(word) != std::string::npos; };
    const bool outdoors = hears("birds") || hears("gulls");
    const bool night = place.switches().holds(Condition("lamp_lit")) || place.switches().holds(Condition("oil_burns"));
    if (hears("frogs") || (outdoors && night)) {
        kinds_ = {fireflies};
    } else if (outdoors) {
        kinds_ = {butterflies, blue_butterflies, hears("birds") ? falling_leaves : breezes};
    } else if (hears("drips") || hears("depths")) {
        kinds_ = {drips, bats};
    }
}

void Air::render(Canvas& canvas) const {
    for (const Kind& kind : kinds_) {
        const Rect near = canvas.view().grown(kind.drift.length() * static_cast<float>(kind.life) + 48);
        const auto patch = [&](float at) { return static_cast<int>(std::max(at, 0.0F) / kind.patch); };
        canvas.set_pass(kind.glows ? Pass::unlit : Pass::world);
        for (int row = patch(near.y); row <= patch(near.bottom()); ++row) {
            for (int column = patch(near.x); column <= patch(near.right()); ++column) draw(canvas, kind, column, row);
        }
    }
    canvas.set_pass(Pass::world);
}

void Air::draw(Canvas& canvas, const Kind& kind, int column, int row) const {
    const std::uint32_t own = scrambled(static_cast<std::uint32_t>(column * 73 + row * 9151 + kind.life));
    const std::int64_t time = scene().steps() + own % 4096;
    const auto age = static_cast<int>(time % (2 * kind.life));
    if (age >= kind.life) return;
    const std::uint32_t luck = scrambled(own + static_cast<std::uint32_t>(time / (2 * kind.life)));
    const Vec2 home = (Vec2{column, row} + Vec2{luck % 256, luck / 256 % 256} / 256) * kind.patch;
    if (in_wall(scene(), home) || ground_at(scene(), home) != Ground::firm) return;

    const float phase = static_cast<float>(age + static_cast<int>(own % 512)) / 40;
    const Vec2 stray{kind.wander.x * math::sin(phase), kind.wander.y * math::sin(1.7F * phase)};
    const Name sheet = "sprites/air.json";
    const Animation& tag = canvas.assets().get<Sheet>(sheet).tag(Name(kind.tag));
    const int from_an_end = std::min({age + 1, kind.life - age, air_fade_steps});
    const Sprite sprite{.image = sheet,
                        .frame = tag.from + age / kind.steps_a_frame % (tag.to - tag.from + 1),
                        .opacity = static_cast<float>(from_an_end) / air_fade_steps};
    canvas.draw(sprite, home + stray + kind.drift * static_cast<float>(age) - measure(canvas.assets(), sprite).half());
}

}  // namespace isle
