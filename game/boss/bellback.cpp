// What hurts Old Bellback in each phase. What he does is in moves.cpp and attacks.cpp.
#include "boss/bellback.hpp"

#include <butai/graphics/canvas.hpp>
#include <butai/kit/drop.hpp>
#include <butai/kit/effects.hpp>
#include <butai/map/map_object.hpp>

#include "boss/bell.hpp"
#include "boss/boss_camera.hpp"
#include "hero/hero.hpp"
#include "world/boss_bar.hpp"
#include "world/place.hpp"

namespace isle {

namespace {
constexpr Vec2 bell_height{0, -76};
constexpr Vec2 dropped_bell{-90, 110};  // From his place on the map.
constexpr Color lane_color = Color::hex(0xE8533F);
constexpr std::array hint_keys{"boss.hint.ring", "boss.hint.drag", "boss.hint.hurl"};

const char* hint_for(const Bellback& boss) {
    if (boss.phase() == Bellback::Phase::beaten) return nullptr;
    if (boss.attack() == Attack::peal) return "boss.hint.peal";
    if (boss.attack() == Attack::pound) return "boss.hint.pound";
    if (boss.attack() == Attack::call || boss.has_brood()) return "boss.hint.brood";
    if (boss.attack() == Attack::charge) return "boss.hint.charge";
    return hint_keys.at(static_cast<std::size_t>(boss.phase()));
}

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
    set_walk_speed(bellback_tuning.walk_speed);
    ignore("rock");
    ignore("enemy");
    prowl();
    on<Spawned>([this] {
        resume_fight();
        const auto life = [this] {
            return 1 - static_cast<float>(hits_) / (bellback_tuning.hits_a_phase * hint_keys.size());
        };
        scene().spawn<BossBar>(*this, BossBarOptions{"speaker.Bellback", 3, life, [this] { return hint_for(*this); }});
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
    lose_bell(home_ + dropped_bell);
    reel({});
}

void Bellback::lose_bell(Vec2 at) {
    bell_ = scene().spawn<Bell>(at, home_ + dropped_bell);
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

Answer Bellback::answer(Vec2 /*heading*/) const {
    if (phase() == Phase::beaten) return Answer::none;
    const bool last_tug = hits_ + 1 == 2 * bellback_tuning.hits_a_phase;
    return last_tug && dazed() ? Answer::light : Answer::heavy;
}

Load* Bellback::hooked() {
    const Vec2 away = (center() - hero().center()).normalized();
    lose_bell(center());
    Effects::of(scene()).impact(center() + bell_height, 2);
    count_hit(away);
    return bell_->hooked();
}

Outcome Bellback::take(const Blow& blow) {
    if (phase() == Phase::beaten || blow.kind == Blow::Kind::brush) return Outcome::ignored;
    if (reeling() && blow.kind == Blow::Kind::swing) return Outcome::ignored;
    if (guarded()) return Outcome::blocked;

    const bool hurled = blow.kind == Blow::Kind::hurl && blow.source != nullptr;
    const bool rock = hurled && blow.source->has_tag("rock");
    if ((phase() == Phase::ring && rock) || (phase() == Phase::hurl && hurled && blow.source == bell())) {
        count_hit(blow.direction);
    } else if (phase() == Phase::drag && rock) {
        toll();
        daze(bellback_tuning.rung_steps);
    } else if (phase() == Phase::drag && dazed() && blow.kind == Blow::Kind::strike) {
        count_hit(-blow.direction);
    } else {
        return Outcome::blocked;
    }
    return Outcome::landed;
}

void Bellback::count_hit(Vec2 direction) {
    toll();
    reel(direction);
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
    Figure::render(canvas);
    if (const auto way = lane()) draw_lane(canvas, *way);
    canvas.light(center() + bell_height / 2, {.radius = 170, .color = Color::hex(0x8A6A40)});
    canvas.set_pass(Pass::unlit);
    chips_.render(canvas);
}

// Arrowheads on the floor, which run out along the coming charge as he winds up.
void Bellback::draw_lane(Canvas& canvas, const Segment& way) const {
    constexpr float spacing = 36;
    const Depth depth = canvas.depth();
    canvas.set_depth({depth.layer, 0});
    const Vec2 wing = facing().perpendicular() * 26;
    const float wound_up = static_cast<float>(mind_.steps()) / static_cast<float>(bellback_tuning.wind_up_steps);
    const float length = distance(way.from, way.to) + spacing;
    for (int i = 0; spacing * static_cast<float>(i + 1) < length; ++i) {
        const float short_of_end = spacing * static_cast<float>(i);
        if (length - short_of_end > length * wound_up * 3) continue;
        const Vec2 tip = way.to + facing() * (spacing - short_of_end);
        canvas.line(tip - facing() * 16 + wing, tip, lane_color, 4);
        canvas.line(tip - facing() * 16 - wing, tip, lane_color, 4);
    }
    canvas.set_depth(depth);
}

}  // namespace isle
