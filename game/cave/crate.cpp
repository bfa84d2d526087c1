#include "cave/crate.hpp"

#include <butai/core/assets.hpp>
#include <butai/core/math.hpp>
#include <butai/graphics/canvas.hpp>
#include <butai/graphics/sheet.hpp>
#include <butai/kit/effects.hpp>
#include <butai/scene/scene.hpp>
#include <cmath>

#include "terrain/terrain.hpp"

namespace isle {

namespace {
const Name wake_sheet = "sprites/wake.json";

constexpr struct {
    float speed = 2.5F;
    float lane = 32;
    int steps_a_frame = 18;
    Light light{.radius = 56, .color = Color::hex(0xC8B890), .intensity = 0.8F};
} floating;
}  // namespace

Crate::Crate(const MapObject& object) : kit::Crate(object) { add_tag("floats"); }

void Crate::load(Assets& assets) {
    kit::Crate::load(assets);
    assets.get<Sheet>(wake_sheet);
}

void Crate::update(Step& step) {
    kit::Crate::update(step);
    if (afloat_ != (ground_at(scene(), center()) == Ground::water)) set_afloat(!afloat_);
    if (drifting()) drift();
}

void Crate::set_afloat(bool afloat) {
    afloat_ = afloat;
    drift_ = {};
    set_pushable(!afloat);
    set_shadow(afloat ? 0 : 1);
    afloat ? pass("water") : stop_passing("water");
    afloat ? remove_tag("weight") : add_tag("weight");
}

// It goes from corner to corner of the tiles, so that a course can be planned by eye.
void Crate::drift() {
    if (distance(center(), berth_) < 0.1F) {
        const Vec2 next = berth_ + drift_ * floating.lane;
        if (ground_at(scene(), next) != Ground::water || !fits_at(next - hit_area().center())) {
            drift_ = {};
            return play_sound(*this, "sounds/block.wav");
        }
        berth_ = next;
    }
    set_position(position() + (berth_ - center()).limited(floating.speed), Arrival::smooth);
}

Outcome Crate::take(const Blow& blow) {
    const bool wave = afloat_ && blow.kind == Blow::Kind::pound;
    if (blow.kind != Blow::Kind::strike && !wave) return Outcome::ignored;
    const Vec2 way = wave ? blow.direction : -blow.direction;
    if (afloat_) {
        drift_ = (std::abs(way.x) > std::abs(way.y) ? Vec2{way.x, 0} : Vec2{0, way.y}).normalized();
        berth_ = Vec2{std::round(center().x / floating.lane), std::round(center().y / floating.lane)} * floating.lane;
        Effects::of(scene()).show("sprites/splash.json", center() - drift_ * floating.lane / 2);
    } else {
        shove(way);
    }
    return wave ? Outcome::ignored : Outcome::blocked;
}

void Crate::render(Canvas& canvas) const {
    if (!afloat_) return kit::Crate::render(canvas);
    const Vec2 at = drawn_position(canvas);
    const float bob = 2 * std::round(math::sin(static_cast<float>(scene().steps()) / 20 + position().x / 64));
    const Rect above{at - Vec2{0, 8}, Size{size().width, size().height + 2}};
    const Sprite wake{.image = wake_sheet, .frame = static_cast<int>(scene().steps() / floating.steps_a_frame % 2)};
    canvas.draw(wake, Vec2{above.center().x, above.y + above.height - 4} - measure(canvas.assets(), wake).half());
    canvas.set_clip(above);
    canvas.draw(sprite(), at + Vec2{0, 2 + bob});
    canvas.set_clip(std::nullopt);
    canvas.light(center(), floating.light);
}

}  // namespace isle
