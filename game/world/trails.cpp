#include "world/trails.hpp"

#include <butai/graphics/canvas.hpp>
#include <butai/kit/effects.hpp>
#include <utility>

#include "anchor/anchor.hpp"
#include "world/place.hpp"

namespace isle {

namespace {

constexpr struct {
    std::size_t throw_steps = 8;
    std::size_t swing_steps = 19;
    std::size_t hurl_steps = 12;
    float least_speed = 4;
    float throw_width = 14;
    float least_width = 16;  ///< Of a swing with no charge.
    float full_width = 34;
    Color plain = Color::hex(0x9597AE);
    Color swung = Color::hex(0xF0682F);
    Color full = Color::hex(0x28A2E0);
    Color core = Color::hex(0xFDFAF0);
} trail_look;

Color color_of(Force force) {
    return force == Force::full ? trail_look.full : force == Force::swung ? trail_look.swung : trail_look.plain;
}

}  // namespace

Trails::Trails(Place& place) : place_(place) {
    listen<Hurled>(place, [this](const Hurled& hurled) {
        hurled_ = hurled.load.owner();
        load_ = &hurled.load;
        of_load_.color = color_of(hurled.force);
        of_load_.width = hurled.force == Force::full ? trail_look.full_width : trail_look.throw_width;
        of_load_.points.clear();
    });
}

void Trails::after_move(Step& /*step*/) {
    const Anchor& anchor = place_.anchor();
    const bool thrown = anchor.state() == Anchor::State::thrown;
    const bool swung =
        anchor.held() != nullptr && anchor.charge() > 0 && anchor.velocity().length() > trail_look.least_speed;
    if (thrown || swung) {
        of_anchor_.color = color_of(thrown ? Force::toss : anchor.force());
        of_anchor_.width = thrown ? trail_look.throw_width
                                  : math::lerp(trail_look.least_width, trail_look.full_width, anchor.charge());
    }
    of_anchor_.follow(thrown || swung ? std::optional(anchor.position() + waist_height) : std::nullopt,
                      thrown ? trail_look.throw_steps : trail_look.swing_steps);

    const bool flies = hurled_ && load_->flying();
    of_load_.follow(flies ? std::optional(hurled_->center() + waist_height - Vec2{0, load_->height()}) : std::nullopt,
                    trail_look.hurl_steps);
}

void Trails::Ribbon::follow(std::optional<Vec2> head, std::size_t length) {
    if (std::exchange(broken_off, !head) && head) points.clear();
    if (head) points.push_back(*head);
    for (int dropped = 0; dropped < 2 && points.size() > (head ? length : 0); ++dropped) points.pop_front();
}

// Three bands, each shorter, thinner and brighter than the one under it.
void Trails::Ribbon::draw(Canvas& canvas) const {
    const auto band = [&](std::size_t first, float breadth, Color paint) {
        const std::size_t last = points.size() - 1;
        Polygon shape;
        shape.points.resize(2 * (last - first));
        shape.points[0] = points[first];
        shape.points[last - first] = points[last];
        for (std::size_t i = first + 1; i < last; ++i) {
            const float share = static_cast<float>(i - first) / static_cast<float>(last - first);
            const Vec2 side = (points[i + 1] - points[i - 1]).normalized().perpendicular() * breadth * share / 2;
            shape.points[i - first] = points[i] + side;
            shape.points[shape.points.size() - (i - first)] = points[i] - side;
        }
        canvas.fill(shape, paint);
    };
    if (points.size() < 4) return;
    canvas.set_depth({0, points.back().y});
    band(0, width, color.faded(0.45F));
    band(points.size() / 5, width * 0.65F, color.faded(0.85F));
    band(points.size() / 3, width * 0.3F, trail_look.core);
    canvas.light(points[points.size() * 2 / 3], {.radius = 3 * width, .color = color, .intensity = 0.6F});
}

void Trails::render(Canvas& canvas) const {
    of_anchor_.draw(canvas);
    of_load_.draw(canvas);
}

}  // namespace isle
