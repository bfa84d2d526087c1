#include "village/cogs.hpp"

#include <algorithm>
#include <butai/graphics/canvas.hpp>
#include <butai/kit/effects.hpp>
#include <butai/kit/hint.hpp>
#include <butai/kit/objects.hpp>
#include <butai/kit/switches.hpp>
#include <butai/scene/scene.hpp>
#include <cmath>
#include <vector>

#include "anchor/anchor.hpp"

namespace isle {

namespace {

constexpr struct {
    float small_radius = 20;
    float large_radius = 34;
    float play = 2;   ///< Two mesh if their distance is within this of their radii together.
    float snap = 26;  ///< One that lands this near a peg slides onto it.
    int steps_to_grind = 50;
    float peg_depth = -3;  ///< Under all that stands, as are the next two.
    float mounted_depth = -2;
    float loose_depth = -1;
} cogs;

}  // namespace

Cog::Role Cog::role_of(const MapObject& object) {
    const std::string role = text_of(object, "role", "loose");
    if (role == "drive") return Role::drive;
    if (role == "stone") return Role::stone;
    if (role != "loose") object.fail("\"role\" must be loose, drive or stone");
    return Role::loose;
}

Cog::Cog(const MapObject& object)
    : Cog(object, role_of(object), object.get("small", false) ? cogs.small_radius : cogs.large_radius) {}

// Its hit area is the whole of its frame, so that its center is its hub.
Cog::Cog(const MapObject& object, Role role, float radius)
    : Figure(object.position(),
             sheet_of(object, radius == cogs.small_radius ? "sprites/cog_small.json" : "sprites/cog_large.json"),
             {2 * radius + 12, 2 * radius + 12}, {"event"}),
      object_(object),
      role_(role),
      radius_(radius),
      fixed_(role != Role::loose),
      mounted_(fixed_) {
    pass("*");
    run(act::call([this] { return_to_peg(); }));
    on<Grabbed>([this] {
        mounted_ = false;
        object_.remember("peg", 0);
    });
    on<Landed>([this](const Landed& landed) { land(landed); });
}

void Cog::return_to_peg() {
    for (const Peg& peg : scene().all<Peg>()) {
        if (peg.id() != object_.recall("peg", 0)) continue;
        stand_at(peg.center());
        mounted_ = true;
    }
}

void Cog::land(const Landed& landed) {
    if (landed.ground != Ground::firm) return stand_at(object_.position());
    const Peg* peg = scene().nearest<Peg>(center(), {}, cogs.snap);
    if (peg != nullptr && fits(*peg)) mount(*peg);
}

bool Cog::fits(const Peg& peg) const {
    return std::ranges::none_of(scene().all<Cog>(), [&](const Cog& other) {
        return other.mounted_ && distance(other.center(), peg.center()) < radius_ + other.radius_ - cogs.play;
    });
}

bool Cog::meshes(const Cog& other) const {
    return other.mounted_ && std::abs(distance(center(), other.center()) - radius_ - other.radius_) <= cogs.play;
}

void Cog::mount(const Peg& peg) {
    load_.drop();
    stand_at(peg.center());
    mounted_ = true;
    object_.remember("peg", peg.id());
    Effects::of(scene()).sparks(center());
    play_sound(*this, "sounds/cog.wav");
}

void Cog::update(Step& /*step*/) {
    load_.update();
    if (role_ == Role::drive) turn_the_train();
    if (role_ == Role::stone) grind();
    if (spin_ != Spin::none) play(spin_ == Spin::jammed ? "jammed" : spin_ == Spin::counter ? "counter" : "clockwise");
}

// Two that touch and would turn the same way jam them all.
void Cog::turn_the_train() {
    for (Cog& cog : scene().all<Cog>()) cog.spin_ = Spin::none;
    spin_ = Spin::clockwise;
    std::vector<Cog*> train{this};
    bool jammed = false;
    for (std::size_t i = 0; i < train.size(); ++i) {
        const Cog& driver = *train[i];
        for (Cog& other : scene().all<Cog>()) {
            if (!driver.meshes(other)) continue;
            jammed = jammed || other.spin_ == driver.spin_;
            if (other.spin_ != Spin::none) continue;
            other.spin_ = driver.spin_ == Spin::clockwise ? Spin::counter : Spin::clockwise;
            train.push_back(&other);
        }
    }
    if (!jammed) return;
    for (Cog* cog : train) cog->spin_ = Spin::jammed;
}

void Cog::grind() {
    steps_turning_ = spin_ == Spin::clockwise || spin_ == Spin::counter ? steps_turning_ + 1 : 0;
    if (steps_turning_ != cogs.steps_to_grind) return;
    if (spin_ == Spin::counter) {
        scene().emit(Setback{});
        return Switches::of(scene()).raise(text_of(object_, "backward"));
    }
    for (Cog& cog : scene().all<Cog>()) cog.fixed_ = true;
    Switches::of(scene()).raise(text_of(object_, "flag"));
}

void Cog::render(Canvas& canvas) const {
    const bool lifted = load_.held() || load_.flying();
    const Vec2 at = drawn_position(canvas) + Vec2{0, 4};
    if (!lifted) canvas.set_depth({0, mounted_ ? cogs.mounted_depth : cogs.loose_depth});
    if (!mounted_) draw_shadow(canvas, at + size().half() + Vec2{4, radius_ / 2}, 2.4F * radius_);
    canvas.draw(sprite(), at - Vec2{0, load_.height()});
}

Peg::Peg(const MapObject& object)
    : Fixture(object.position(), "sprites/peg.json", "idle", {20, 20}, {"event"}), id_(object.id()) {}

void Peg::render(Canvas& canvas) const {
    canvas.set_depth({0, cogs.peg_depth});
    Fixture::render(canvas);
}

Answer Peg::answer(Vec2 /*heading*/) const {
    const Actor* held = scene().first<Anchor>()->held();
    const Cog* cog = held != nullptr ? held->as<Cog>() : nullptr;
    return cog != nullptr && cog->fits(*this) ? Answer::heavy : Answer::none;
}

Outcome Peg::take(const Blow& blow) {
    Cog* cog = blow.source != nullptr ? blow.source->as<Cog>() : nullptr;
    if (cog != nullptr && cog->hooked()->aim() == this && cog->fits(*this)) cog->mount(*this);
    return Outcome::ignored;
}

}  // namespace isle
