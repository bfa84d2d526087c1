#include "wood/turnip.hpp"

#include <butai/graphics/canvas.hpp>
#include <butai/graphics/sheet.hpp>
#include <butai/kit/effects.hpp>
#include <butai/kit/hint.hpp>
#include <butai/kit/objects.hpp>
#include <butai/kit/switches.hpp>
#include <butai/map/map_object.hpp>
#include <butai/scene/act.hpp>
#include <cmath>

#include "pound/ground_pound.hpp"
#include "pound/stake.hpp"
#include "terrain/terrain.hpp"
#include "world/place.hpp"

namespace isle {

namespace {

const Name roll_arrow_sheet = "sprites/roll_arrow.json";

constexpr struct {
    Size footprint{36, 28};
    int hop_steps = 14;
    int steps_a_plot = 12;
    int grow_steps = 70;
    int sprout_steps = 30;  ///< The last of those, in which it is seen.
    int splash_steps = 45;
    int damage = 3;
    int flight_steps = 44;
    float flight_height = 64;
} turnip_tuning;

Vec2 first_plot(const Rect& bed) { return Vec2{bed.x, bed.y} + Vec2{Turnip::plot, Turnip::plot} / 2; }

}  // namespace

Turnip::Turnip(const MapObject& object)
    : Figure(first_plot(object.bounds()), "sprites/prize_turnip.json", turnip_tuning.footprint), bed_(object.bounds()) {
    set_pushable(false);
    on<Tossed>([this] { mash(); });
}

void Turnip::load(Assets& assets) {
    Figure::load(assets);
    assets.get<Sheet>(roll_arrow_sheet);
}

Vec2 Turnip::way_from(Vec2 point) const {
    const Vec2 away = center() - point;
    if (std::abs(away.x) >= std::abs(away.y)) return {away.x < 0 ? -1.0F : 1.0F, 0};
    return {0, away.y < 0 ? -1.0F : 1.0F};
}

Outcome Turnip::take(const Blow& blow) {
    if (blow.kind == Blow::Kind::strike) play("wobble", Play::once);
    if (blow.kind != Blow::Kind::pound || !at_rest()) return Outcome::ignored;
    way_ = way_from(center() - blow.direction);
    rolled_steps_ = -turnip_tuning.hop_steps;
    reset_pose();
    return Outcome::ignored;
}

void Turnip::update(Step& /*step*/) {
    const bool grows = growing_steps_ > 0;
    if (grows) --growing_steps_;
    if (grows && growing_steps_ == turnip_tuning.sprout_steps) {
        set_visible(true);
        play("grow", Play::once);
        play_sound(*this, "sounds/turnip_sprout.wav");
    }
    if (way_ != Vec2{}) roll();
    if (flight_steps_ > 0) fly();
    // It passes through the hero as it rolls, and is solid again once she is out of it.
    set_hittable(at_rest() && !bounds().contains(Place::of(scene()).hero().center()));
}

void Turnip::roll() {
    if (rolled_steps_ >= 0 && rolled_steps_ % turnip_tuning.steps_a_plot == 0) {
        if (drop_into_pot()) return;
        if (!bed_.contains(center()) || staked(center())) return mash();
        if (staked(center() + way_ * plot)) {
            Effects::of(scene()).impact(center() + way_ * plot / 2, 1);
            play_sound(*this, "sounds/turnip_bump.wav");
            way_ = {};
            return play("wobble", Play::once);
        }
        play_sound(*this, "sounds/turnip_roll.wav");
        Effects::of(scene()).show("sprites/dust_puff.json", center());
    }
    if (rolled_steps_++ < 0) return;
    play(way_.x + way_.y > 0 ? Name("roll") : Name("roll_back"));
    set_position(position() + way_ * (plot / turnip_tuning.steps_a_plot), Arrival::smooth);
    for (Actor& other : scene().actors_in(bounds())) {
        if (other.has_tag("enemy")) deal(other, {Blow::Kind::blast, turnip_tuning.damage, way_, this});
    }
}

void Turnip::fly_to(Vec2 point) {
    way_ = {};
    rolled_steps_ = 0;
    landing_ = point;
    flight_steps_ = turnip_tuning.flight_steps;
    set_hittable(false);
    reset_pose();
}

void Turnip::fly() {
    play("roll");
    const Vec2 at = center() + (landing_ - center()) / static_cast<float>(flight_steps_--);
    set_position(at - hit_area().center(), Arrival::smooth);
    if (flight_steps_ > 0 || drop_into_pot()) return;
    Effects::of(scene()).show("sprites/thud.json", center());
    play_sound(*this, "sounds/turnip_bump.wav");
    play("wobble", Play::once);
}

bool Turnip::drop_into_pot() {
    auto* pot = scene().nearest<Stewpot>(center(), {}, plot / 2);
    if (pot == nullptr) return false;
    pot->fill();
    release();
    return true;
}

bool Turnip::staked(Vec2 point) const {
    const auto* stake = scene().nearest<Stake>(point, {}, plot / 2);
    return stake != nullptr && stake->up();
}

void Turnip::mash() {
    Effects::of(scene()).show("sprites/mash.json", center() + waist_height);
    play_sound(*this, "sounds/turnip_mash.wav");
    scene().emit(Setback{});
    way_ = {};
    rolled_steps_ = 0;
    growing_steps_ = turnip_tuning.grow_steps;
    set_visible(false);
    stand_at(first_plot(bed_));
}

float Turnip::height() const {
    if (rolled_steps_ < 0) return hop(-rolled_steps_, turnip_tuning.hop_steps, 14);
    return hop(flight_steps_, turnip_tuning.flight_steps, turnip_tuning.flight_height);
}

// While a Drop would reach it, an arrow shows which way it would go.
void Turnip::render(Canvas& canvas) const {
    Figure::render(canvas);
    const auto* pound = scene().first<GroundPound>();
    if (!at_rest() || pound == nullptr || !pound->would_reach(*this)) return;
    const Vec2 way = way_from(pound->position());
    const Sprite arrow{.image = roll_arrow_sheet, .rotation = way.angle()};
    const float out = (way.y < 0 ? 52 : 34) + static_cast<float>(scene().steps() / 10 % 3 * 2);
    canvas.set_depth({1, 0});
    canvas.draw(arrow, center() + way * out - Vec2{0, 4} - measure(canvas.assets(), arrow).half());
}

Stewpot::Stewpot(const MapObject& object)
    : Fixture(object.position(), "sprites/stewpot.json", "empty", {36, 32}), flag_(text_of(object, "flag")) {
    on<Spawned>([this] {
        if (!flag_.empty() && Switches::of(scene()).holds(Condition(flag_))) show("full");
    });
}

void Stewpot::fill() {
    show("splash", "full");
    play_sound(*this, "sounds/stewpot.wav");
    Effects::of(scene()).shake(3, 12);
    run(act::after(turnip_tuning.splash_steps, [this] { Switches::of(scene()).raise(flag_); }));
}

}  // namespace isle
