#include "kit/things/wire_lights.hpp"

#include <algorithm>
#include <cmath>

namespace butai::detail {

namespace {

constexpr struct {
    float speed = 13;  ///< Pixels a step.
    int fewest_steps = 10;
    int most_steps = 30;
    int linger_steps = 26;  ///< How long a dot of the trail lasts.
    float dot_pitch = 9;
    float arch = 18;
    float lamp_pitch = 13;
    Color ink = Color::hex(0x1B1528);
    Color brass = Color::hex(0xDBB273);
    Color dark = Color::hex(0x474468);
    Color glow = Color::hex(0xF9B93F);
    Color core = Color::hex(0xFFF6D6);
} lights;

Vec2 along(const Spark& spark, float share) {
    return lerp(spark.from, spark.to, share) - Vec2{0, 4 * lights.arch * share * (1 - share)};
}

void draw_star(Canvas& canvas, Vec2 at, float reach, Color color) {
    canvas.fill(Rect{at - Vec2{reach, 1}, {2 * reach, 2}}, color);
    canvas.fill(Rect{at - Vec2{1, reach}, {2, 2 * reach}}, color);
}

}  // namespace

int Spark::travel_steps() const {
    return std::clamp(static_cast<int>(distance(from, to) / lights.speed), lights.fewest_steps, lights.most_steps);
}

bool Spark::step() { return ++age < travel_steps() + lights.linger_steps; }

void Spark::draw(Canvas& canvas) const {
    const auto travel = static_cast<float>(travel_steps());
    const auto now = static_cast<float>(age);
    const int dots = static_cast<int>(distance(from, to) / lights.dot_pitch) + 1;
    for (int dot = 0; dot < dots; ++dot) {
        const float share = static_cast<float>(dot) / static_cast<float>(dots);
        const float left = 1 - (now - share * travel) / static_cast<float>(lights.linger_steps);
        if (left <= 0 || left > 1) continue;
        const Vec2 at = along(*this, share);
        draw_star(canvas, at, 1 + std::round(3 * left), lights.glow.faded(std::min(2 * left, 1.F)));
        if (left > 0.4F) canvas.fill(Rect{at - Vec2{1, 1}, {2, 2}}, lights.core);
    }
    if (now < travel) {
        const Vec2 head = along(*this, now / travel);
        canvas.fill(Circle{head, 6}, lights.glow);
        canvas.fill(Circle{head, 4}, lights.core);
        draw_star(canvas, head, age % 4 < 2 ? 11 : 8, lights.core);
        return canvas.light(head, {.radius = 56, .color = lights.glow});
    }
    const float burst = (now - travel) / static_cast<float>(lights.linger_steps);
    const float radius = 6 + 22 * burst * (2 - burst);
    canvas.outline(Circle{to, radius}, lights.core.faded(1 - burst));
    canvas.outline(Circle{to, radius - 1}, lights.glow.faded(1 - burst));
}

void draw_lamps(Canvas& canvas, Vec2 middle, int count, int lit, float flare) {
    const float span = lights.lamp_pitch * static_cast<float>(count - 1);
    const Vec2 first{std::floor(middle.x - span / 2), std::floor(middle.y)};
    const auto lamp_at = [&](int lamp) { return first + Vec2{lights.lamp_pitch * static_cast<float>(lamp), 0}; };
    canvas.fill(Rect{first - Vec2{0, 3}, {span, 6}}, lights.ink);
    canvas.fill(Rect{first - Vec2{0, 1}, {span, 2}}, lights.brass);
    for (int lamp = 0; lamp < count; ++lamp) {
        const Vec2 at = lamp_at(lamp);
        const bool shines = lamp < lit;
        canvas.fill(Circle{at, 6}, lights.ink);
        canvas.fill(Circle{at, 5}, shines ? lights.core : lights.brass);
        canvas.fill(Circle{at, 4}, shines ? lights.glow : lights.ink);
        canvas.fill(Rect{at - Vec2{2, 2}, {2, 2}}, shines ? colors::white : lights.dark);
    }
    if (lit > 0 && flare > 0) canvas.outline(Circle{lamp_at(lit - 1), 16 - 10 * flare}, lights.core.faded(flare));
}

}  // namespace butai::detail
