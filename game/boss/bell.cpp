#include "boss/bell.hpp"

#include <butai/graphics/canvas.hpp>
#include <butai/graphics/sheet.hpp>
#include <butai/kit/effects.hpp>
#include <butai/scene/scene.hpp>
#include <utility>

namespace isle {

namespace {
constexpr float bounce_speed = 9;
constexpr float bounce_kept = 0.88F;
constexpr int homing_steps = 50;
constexpr float homing_height = 90;
constexpr int steps_a_ripple_frame = 8;
}  // namespace

Bell::Bell(Vec2 foot, Vec2 home) : Figure(foot, "sprites/bell.json", {44, 24}), home_(home) {
    ignore("*");
    on<Landed>([this](const Landed& landed) { land(landed); });
    on<Grabbed>([this] {
        bounce_ = {};
        if (std::exchange(sunk_, false)) splash();
    });
}

void Bell::send_home() {
    load_.drop();
    set_hittable(false);
    bounce_ = {};
    homing_.start(homing_steps);
}

void Bell::splash() {
    Effects::of(scene()).show("sprites/spout.json", center() + waist_height * 2);
    play_sound(*this, sunk_ ? Name("sounds/splash.wav") : Name("sounds/dredge.wav"));
}

float Bell::height() const { return load_.height() + hop(homing_.steps_left(), homing_steps, homing_height); }

void Bell::update(Step& /*step*/) {
    if (load_.update()) return play("ring");
    if (!homing_.ready()) {
        set_position(position() + (home_ - center()) / homing_.steps_left(), Arrival::smooth);
        homing_.step();
        sunk_ = homing_.ready();
        set_hittable(sunk_);
        return sunk_ ? splash() : play("ring");
    }
    bounce_ *= bounce_kept;
    const Vec2 next = center() + bounce_;
    if (bounce_.length() < 0.5F || wall_between(scene(), center(), next) || ground_at(scene(), next) != Ground::firm) {
        bounce_ = {};
    }
    move_by(bounce_);
}

void Bell::land(const Landed& landed) {
    if (landed.ground != Ground::firm || in_wall(scene(), center())) return send_home();
    if (!landed.crashed) return;
    bounce_ = load_.velocity().normalized() * -bounce_speed;
    if (!landed.bumped) play_sound(*this, "sounds/bell.wav");
}

void Bell::render(Canvas& canvas) const {
    if (sunk_) {
        const Animation& glint = canvas.assets().get<Sheet>("sprites/ripple.json").tag("glint");
        const auto frame = static_cast<int>(scene().steps() / steps_a_ripple_frame % (glint.to - glint.from + 1));
        const Sprite rings{.image = "sprites/ripple.json", .frame = glint.from + frame};
        canvas.draw(rings, center() - measure(canvas.assets(), rings).half());
    } else {
        Figure::render(canvas);
    }
    canvas.light(center(), {.radius = 90, .color = Color::hex(0x8A6A40)});
}

}  // namespace isle
