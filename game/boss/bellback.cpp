// What hurts Old Bellback in each phase. What he does is in moves.cpp and attacks.cpp.
#include "boss/bellback.hpp"

#include <butai/graphics/canvas.hpp>
#include <butai/kit/drop.hpp>
#include <butai/kit/effects.hpp>
#include <butai/kit/hint.hpp>
#include <butai/map/map_object.hpp>

#include "boss/bell.hpp"
#include "boss/boss_camera.hpp"
#include "boss/stalactite.hpp"
#include "cave/see_through.hpp"
#include "hero/hero.hpp"
#include "winch/decking.hpp"
#include "world/boss_bar.hpp"
#include "world/place.hpp"

namespace isle {

namespace {
constexpr Size frame_size{192, 152};
constexpr Vec2 bell_height{0, -76};
constexpr Vec2 pool{280, -100};                     // From his place on the map.
constexpr Rect whole_picture{-92, -100, 184, 100};  // What he hides of the floor, from his feet.
constexpr Rect bell_picture{-44, -52, 88, 52};
}  // namespace

Bellback::Bellback(const MapObject& object)
    : Figure(object.position(), "sprites/bellback.json", bellback_tuning.footprint, {"boss"}),
      home_(object.position()),
      chips_({.size = 6,
              .color = Color::hex(0xFFF6D6),
              .end_color = Color::hex(0xF9B93F),
              .end_scale = 0.3F,
              .life = 40,
              .speed = 7,
              .variety = 0.25F,
              .drag = 0.07F}) {
    // His many frames are stored at half size.
    sprite().size = frame_size;
    sprite().scale = {2, 2};
    set_walk_speed(bellback_tuning.walk_speed);
    ignore("rock");
    ignore("enemy");
    prowl();
    on<Spawned>([this] {
        resume_fight();
        const auto life = [this] {
            return 1 - static_cast<float>(hits_) / (bellback_tuning.hits_a_phase * bellback_tuning.tempers.size());
        };
        scene().spawn<BossBar>(*this, BossBarOptions{"speaker.Bellback", 3, life});
        scene().spawn<BossCamera>(*this);
    });
    on<PoseEnded>([this](const PoseEnded& ended) {
        if (ended.pose != Name("defeat")) return;
        if (bell_) bell_->release();
        Switches::of(scene()).raise("bellback_beaten");
    });
}

void Bellback::resume_fight() {
    const Switches& switches = Switches::of(scene());
    if (switches.holds(Condition("bellback_loose"))) hits_ = bellback_tuning.hits_a_phase;
    if (!switches.holds(Condition("bellback_bare"))) return;
    hits_ = 2 * bellback_tuning.hits_a_phase;
    lose_bell();
    reel({});
}

void Bellback::lose_bell() {
    bell_ = scene().spawn<Bell>(center(), home_ + pool);
    bell_->send_home();
    sprite().image = "sprites/bellback_bare.json";
}

Hero& Bellback::hero() { return Place::of(scene()).hero(); }

Bellback::Phase Bellback::phase() const { return static_cast<Phase>(hits_ / bellback_tuning.hits_a_phase); }

void Bellback::update(Step& step) {
    chips_.step();
    if (phase() == Phase::beaten) {
        if (Switches::of(scene()).holds(Condition("bellback_beaten"))) play("defeated");
    } else if (hero().active() && !hero().life().dead()) {
        mind_.update(step);
    }
}

void Bellback::after_move(Step& step) {
    Figure::after_move(step);
    voice_.follow(*this);
    turn();
    reveal_hero_behind(*this, sprite(), (clamped() ? bell_picture : whole_picture).moved(center()));
}

Answer Bellback::answer(Vec2 /*heading*/) const {
    if (phase() == Phase::beaten) return Answer::none;
    return phase() == Phase::drag && dazed() ? Answer::ring : Answer::heavy;
}

Vec2 Bellback::mark_offset() const { return bell_ || clamped() ? bell_height / 2 : bell_height; }

Vec2 Bellback::ring(Vec2 /*from*/) const { return center() + bell_height - waist_height; }

bool Bellback::hauled() const { return scene().steps() <= hauled_at_ + 1; }

// His struggles bring the roof down, but never on her: she cannot move while she winches.
bool Bellback::haul(Hero& hero) {
    if (answer({}) != Answer::ring) return false;
    if (!hauled()) {
        Switches::of(scene()).raise("bellback_tugged");
        for (Stalactite& spike : scene().all<Stalactite>()) spike.release();
    }
    hauled_at_ = scene().steps();
    if (hauled_steps_ % bellback_tuning.pound_steps == 0) shake_down_elsewhere();
    if (++hauled_steps_ < bellback_tuning.haul_steps) return true;
    Effects::of(scene()).impact(center() + bell_height, 2);
    count_hit((hero.center() - center()).normalized() * -1);
    if (phase() == Phase::hurl) lose_bell();
    return false;
}

Outcome Bellback::take(const Blow& blow) {
    if (phase() == Phase::beaten || blow.kind == Blow::Kind::brush) return Outcome::ignored;
    if (blow.kind == Blow::Kind::pound && clamped()) {
        play_sound(*this, "sounds/dazed.wav");
        daze();
        return Outcome::landed;
    }
    if (blow.kind == Blow::Kind::swing || blow.kind == Blow::Kind::pound) return Outcome::ignored;

    const bool rings = phase() == Phase::ring && dazed();
    const bool hurts = phase() == Phase::hurl && !guarded() && blow.source == bell();
    if (blow.kind != Blow::Kind::hurl) return Outcome::blocked;
    if (!rings && !hurts) {
        scene().emit(Setback{});  // Two of these bring the hint.
        return Outcome::blocked;
    }
    Switches::of(scene()).raise(rings ? "bellback_rung" : "bellback_struck");
    count_hit(blow.direction);
    if (phase() == Phase::hurl) bell_->send_home();
    return Outcome::landed;
}

void Bellback::call_off() {
    if (warning_) warning_->release();
}

void Bellback::count_hit(Vec2 direction) {
    toll();
    reel(direction);
    hauled_steps_ = 0;
    if (++hits_ % bellback_tuning.hits_a_phase != 0) return;
    play_sound(*this, "sounds/boss_roar.wav");
    if (phase() == Phase::beaten) return give_in();
    for (const float share : {0.6F, 0.8F})
        scene().spawn<Drop>(lerp(center(), hero().center(), share), Drop::Kind::heart);
    Switches::of(scene()).raise(phase() == Phase::drag ? "bellback_loose" : "bellback_bare");
}

void Bellback::toll() {
    play_sound(*this, "sounds/bell.wav");
    chips_.burst(center() + bell_height, 36);
    Effects::of(scene()).flash(sprite());
    Effects::of(scene()).shake(6, 30);
}

void Bellback::give_in() {
    reset_pose();
    play("defeat");
    scene().audio().stop_music();
    scene().hit_stop(16);
    // He falls asleep where he is, which may be in a doorway.
    set_hittable(false);
}

void Bellback::render(Canvas& canvas) const {
    // The chain that holds his bell passes in front of him.
    if (hauled()) canvas.set_depth({layer(), ring({}).y - 40});
    Figure::render(canvas);
    if (answer({}) == Answer::ring) draw_ring(canvas, scene(), center() + bell_height);
    canvas.light(center() + bell_height / 2, {.radius = 210, .color = Color::hex(0xC8A868)});
    canvas.set_pass(Pass::unlit);
    chips_.render(canvas);
}

}  // namespace isle
