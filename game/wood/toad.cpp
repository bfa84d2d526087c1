#include "wood/toad.hpp"

#include <algorithm>
#include <butai/graphics/canvas.hpp>
#include <butai/graphics/sheet.hpp>
#include <butai/kit/effects.hpp>
#include <butai/kit/hint.hpp>
#include <butai/map/map_object.hpp>
#include <butai/scene/scene.hpp>

#include "pound/shock.hpp"

namespace isle {

namespace {
constexpr struct {
    int crouch_steps = 30;
    int leap_steps = 34;
    int sit_steps = 150;
    float leap_height = 44;
    float range = 240;
    float on_a_pad = 20;
    Color glow = Color::hex(0xFFE878);
} toad_tuning;
}  // namespace

Toad::Toad(const MapObject& object)
    : Figure(object.position(), "sprites/toad.json", {20, 14}, {"event"}), home_(object.position()), perch_(home_) {
    ignore("*");
}

Outcome Toad::take(const Blow& blow) {
    if (blow.kind != Blow::Kind::pound || awake()) return Outcome::ignored;
    awake_steps_ = 1;
    play_sound(*this, "sounds/croak.wav");
    return Outcome::ignored;
}

void Toad::update(Step& /*step*/) {
    if (!awake()) return play("sleep");
    const int out = ++awake_steps_ - toad_tuning.crouch_steps;
    const int back = out - toad_tuning.leap_steps - toad_tuning.sit_steps;
    if (out < 0) return play("startle");
    if (out == 0) choose_a_pad();
    if (out <= toad_tuning.leap_steps) fly(home_, perch_, out);
    if (out == toad_tuning.leap_steps) {
        play_sound(*this, "sounds/toad_land.wav");
        Effects::of(scene()).show("sprites/splash.json", center());
        send_shock(*this, {center(), Drumcap::reach});
    }
    if (back < 0 && out >= toad_tuning.leap_steps) play("croak");
    if (back >= 0) fly(perch_, home_, back);
    if (back < toad_tuning.leap_steps) return;
    scene().emit(Setback{});  // No hint is given once the lily is open.
    awake_steps_ = 0;
    perch_ = home_;
}

bool Toad::is_free(const LilyPad& pad) const {
    const auto near = [&](Vec2 point) { return distance(point, pad.center()) < toad_tuning.on_a_pad; };
    return std::ranges::none_of(scene().all<Drumcap>(), [&](const Drumcap& it) { return near(it.center()); }) &&
           std::ranges::none_of(scene().all<Toad>(), [&](const Toad& it) { return near(it.perch_); });
}

// With no pad free, it jumps on the spot.
void Toad::choose_a_pad() {
    const LilyPad* nearest = nullptr;
    float least = toad_tuning.range;
    for (const LilyPad& pad : scene().all<LilyPad>()) {
        if (distance(pad.center(), home_) >= least || !is_free(pad)) continue;
        nearest = &pad;
        least = distance(pad.center(), home_);
    }
    if (nearest != nullptr) perch_ = nearest->center() + Vec2{0, -2};
    play_sound(*this, "sounds/toad_leap.wav");
}

void Toad::fly(Vec2 from, Vec2 to, int steps) {
    play((to.x < from.x) ? Name("leap_left") : Name("leap_right"));
    const Vec2 at = lerp(from, to, static_cast<float>(steps) / toad_tuning.leap_steps);
    set_position(at - hit_area().center(), Arrival::smooth);
    height_ = hop(steps, toad_tuning.leap_steps, toad_tuning.leap_height);
}

void Toad::render(Canvas& canvas) const {
    Figure::render(canvas);
    canvas.light(center() + waist_height, {.radius = 48, .color = toad_tuning.glow, .intensity = 0.6F});
    const Sprite stone{.image = sprite().image, .frame = canvas.assets().get<Sheet>(sprite().image).tag("stone").from};
    canvas.set_depth({0, 0});
    canvas.draw(stone, home_ - measure(canvas.assets(), stone).half());
}

}  // namespace isle
