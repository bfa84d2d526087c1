#include "pound/stake.hpp"

#include <butai/graphics/canvas.hpp>
#include <butai/kit/effects.hpp>
#include <butai/kit/objects.hpp>
#include <butai/kit/switches.hpp>
#include <butai/scene/scene.hpp>
#include <butai/scene/sprite_actor.hpp>
#include <utility>

#include "pound/ground_pound.hpp"

namespace isle {

namespace {

constexpr Size stake_footprint{30, 22};
constexpr int toss_damage = 3;

Name stake_sheet(const std::string& seesaw, Stake::Start start) {
    if (seesaw.empty()) return "sprites/stake.json";
    return start == Stake::Start::up ? Name("sprites/stake_red.json") : Name("sprites/stake_blue.json");
}

}  // namespace

Stake::Stake(Vec2 foot, std::string seesaw, Start start)
    : Fixture(foot, stake_sheet(seesaw, start), start == Start::up ? "up" : "down", stake_footprint, {"wall"}),
      seesaw_(std::move(seesaw)),
      up_(start == Start::up) {
    on<Spawned>([this] { set_hittable(up_); });
}

Stake::Stake(const MapObject& object)
    : Stake(object.position(), text_of(object, "seesaw"), object.get("down", false) ? Start::down : Start::up) {
    object_ = object;
    signal_ = text_of(object, "signal");
    on<Spawned>([this] {
        if (seesaw_.empty() && object_->recall("down", false)) up_ = false;
        show(up_ ? "up" : "down");
        set_hittable(up_);
        Switches::of(scene()).set_signal(signal_, !up_);
    });
}

void Stake::update(Step& step) {
    Fixture::update(step);
    if (up_ && (!hittable() || scene().steps() <= 1)) make_room();
    if (!up_ || changing()) return;
    const auto* pound = scene().first<GroundPound>();
    const bool near = pound != nullptr && pound->would_reach(*this);
    if (std::exchange(in_reach_, near) != near) show(near ? "in_reach" : "up");
}

void Stake::render(Canvas& canvas) const {
    if (!up_ && !changing()) canvas.set_depth({0, 0});
    Fixture::render(canvas);
}

Outcome Stake::take(const Blow& blow) {
    // One shock may touch several of a seesaw, and must tip it once.
    if (blow.kind == Blow::Kind::pound && changed_at_ != scene().steps()) drive();
    return Outcome::ignored;
}

void Stake::drive() {
    if (!up_) return;
    play_sound(*this, "sounds/stake_sink.wav");
    if (seesaw_.empty()) {
        change();
        if (object_) object_->remember("down", true);
        return;
    }
    play_sound(*this, "sounds/stake_rise.wav");
    for (Stake& other : scene().all<Stake>()) {
        if (other.seesaw_ == seesaw_) other.change();
    }
}

void Stake::change() {
    up_ = !up_;
    in_reach_ = false;
    changed_at_ = scene().steps();
    set_hittable(false);
    up_ ? show("rising", "up") : show("sinking", "down");
    Effects::of(scene()).show("sprites/dust_puff.json", center());
    Switches::of(scene()).set_signal(signal_, !up_);
    if (!up_) return Switches::of(scene()).raise(object_ ? text_of(*object_, "flag") : "");
    for (Actor& rider : scene().actors_in(bounds())) toss(rider);
}

void Stake::toss(Actor& rider) {
    rider.emit(Tossed{});
    if (rider.has_tag("enemy")) deal(rider, {Blow::Kind::blast, toss_damage, {0, 1}, this});
}

// It turns solid once nobody is in it, and puts those who are down beside it.
void Stake::make_room() {
    bool clear = true;
    for (Actor& other : scene().actors_in(bounds().grown(-1))) {
        auto* rider = other.as<SpriteActor>();
        if (rider == nullptr) continue;
        const Vec2 apart = stake_footprint.half() + rider->bounds().size().half() + Vec2{2, 2};
        std::optional<Vec2> best;
        for (const Vec2 side : {Vec2{0, apart.y}, Vec2{0, -apart.y}, Vec2{apart.x, 0}, Vec2{-apart.x, 0}}) {
            const Vec2 at = center() + side - rider->hit_area().center();
            const bool nearer = !best || distance(at, rider->position()) < distance(*best, rider->position());
            if (nearer && rider->fits_at(at)) best = at;
        }
        if (best) rider->set_position(*best, Arrival::smooth);
        clear = clear && best;
    }
    set_hittable(clear);
}

}  // namespace isle
