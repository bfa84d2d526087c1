#include "boss/bell.hpp"

#include <butai/graphics/canvas.hpp>
#include <butai/graphics/sheet.hpp>
#include <butai/kit/effects.hpp>
#include <butai/scene/act.hpp>
#include <butai/scene/scene.hpp>
#include <utility>

namespace isle {

namespace {
constexpr float bounce_speed = 9;
constexpr float bounce_kept = 0.88F;
constexpr int homing_steps = 50;
constexpr float homing_height = 90;
constexpr int toss_steps = 78;
constexpr float toss_height = 130;
constexpr float crab_height = 64;
constexpr int hop_steps = 34;
constexpr int steps_a_ripple_frame = 8;
}  // namespace

Bell::Bell(Vec2 foot, Vec2 home) : Figure(foot, "sprites/bell.json", {44, 24}, {"prize"}), home_(home) {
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

void Bell::fly(Vec2 from, Vec2 to, float share, float height) {
    set_position(lerp(from, to, share) - hit_area().center(), Arrival::smooth);
    flown_height_ = height;
}

void Bell::come_down_on(Vec2 feet, Vec2 rest, std::function<void()> bong) {
    load_.drop();
    set_hittable(false);
    set_confined(false);
    staged_ = true;
    const Vec2 before_him = feet + Vec2{0, 12};
    const auto up = [this, from = center(), before_him](float share) {
        fly(from, before_him, share, crab_height * share + 4 * toss_height * share * (1 - share));
        sprite().rotation = share * 4 * math::pi;
    };
    const auto off = [this, before_him, rest](float share) {
        fly(before_him, rest, share, crab_height * (1 - share) * (1 + 3 * share));
        sprite().rotation = 0;
    };
    const auto settle = [this] {
        Effects::of(scene()).show("sprites/thud.json", center());
        play_sound(*this, "sounds/bell.wav");
    };
    run(act::sequence(act::tween(toss_steps, up), act::call(std::move(bong)), act::tween(hop_steps, off),
                      act::call(settle)));
}

void Bell::hand_to(Vec2 feet) {
    const auto over = [this, from = center(), feet](float share) {
        fly(from, feet, share, crab_height * share * (4 - 3.8F * share));
        sprite().scale = Vec2{1, 1} * (1 - 0.7F * share);
    };
    const auto arrive = [this] {
        Effects::of(scene()).show("sprites/sparkle.json", center() + waist_height * 4);
        release();
    };
    run(act::sequence(act::tween(hop_steps, over), act::call(arrive)));
}

void Bell::splash() {
    Effects::of(scene()).show("sprites/spout.json", center() + waist_height * 2);
    play_sound(*this, sunk_ ? Name("sounds/splash.wav") : Name("sounds/dredge.wav"));
}

float Bell::height() const {
    return flown_height_ + load_.height() + hop(homing_.steps_left(), homing_steps, homing_height);
}

void Bell::update(Step& /*step*/) {
    if (staged_) return play(flown_height_ > 0 ? Name("ring") : Name("idle"));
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
