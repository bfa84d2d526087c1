// Big Gurt's rules: what counts as a hit, and what follows from one.
#include "wood/gurt.hpp"

#include <algorithm>
#include <array>
#include <butai/graphics/canvas.hpp>
#include <butai/kit/drop.hpp>
#include <butai/kit/effects.hpp>
#include <butai/map/map_object.hpp>
#include <butai/rpg/dialogue_box.hpp>
#include <butai/rpg/player.hpp>

#include "combat/daze.hpp"
#include "enemies/goblin.hpp"
#include "enemies/puffer.hpp"
#include "enemies/urchin.hpp"
#include "pound/stake.hpp"
#include "world/boss_bar.hpp"
#include "world/place.hpp"

namespace isle {

namespace {
constexpr std::array gurt_flags{"gurt_dented", "gurt_shut_in", "gurt_beaten"};
constexpr Size gurt_footprint{52, 26};
constexpr float gurt_head = 96;
constexpr int most_urchins = 2;
}  // namespace

Gurt::Gurt(const MapObject& object)
    : Figure(object.bounds().center() - Vec2{0, object.bounds().height / 4}, "sprites/gurt.json", gurt_footprint),
      ring_(object.bounds()),
      when_(Condition::of(object, "when")) {
    set_pushable(false);
    on<Spawned>([this] {
        for (std::size_t done = 0; done < gurt_flags.size(); ++done) {
            if (Switches::of(scene()).holds(Condition(gurt_flags.at(done))))
                life_.begin_phase(static_cast<int>(done) + 1);
        }
        hold_pose(phase() == Phase::beaten ? Name("beaten") : Name("sulk"));
        if (phase() == Phase::beaten) give_in();
    });
    on<Tossed>([this] {
        if (fighting_ && height_ == 0 && phase() != Phase::shut_in) upend();
    });
}

Hero& Gurt::hero() { return Place::of(scene()).hero(); }

void Gurt::update(Step& step) {
    const Name shown = held_pose_.empty() || held_pose_ == Name("idle") ? acting_.pose_in_scene() : held_pose_;
    if (!shown.empty()) play(shown, Play::loop);
    if (phase() == Phase::beaten || !hero().active() || hero().life().dead()) return;
    if (!fighting_ && Switches::of(scene()).holds(when_)) begin();
    if (!fighting_) return;
    hold_pose({});
    mind_.update(step);
}

void Gurt::after_move(Step& step) {
    Figure::after_move(step);
    voice_.follow(*this);
    acting_.spring();
}

void Gurt::begin() {
    fighting_ = true;
    add_tag("boss");
    const auto life = [this] { return life_.share(); };
    scene().spawn<BossBar>(*this, BossBarOptions{.name = "speaker.Gurt", .life = life});
    scene().audio().play_music("music/boss.ogg", cross_fade);
    play_sound(*this, "sounds/gurt_bellow.wav");
    go_on();
}

Outcome Gurt::take(const Blow& blow) {
    if (!fighting_ || height_ > 0 || blow.kind == Blow::Kind::brush) return Outcome::ignored;
    if (blow.kind == Blow::Kind::pound) {
        if (teetering()) upend();
        return Outcome::ignored;
    }
    // A puffer that is hurled at him while he rests bursts at once.
    Puffer* bomb = blow.source != nullptr ? blow.source->as<Puffer>() : nullptr;
    if (bomb != nullptr && sulking() && blow.kind == Blow::Kind::hurl) bomb->light(2);
    const bool blast = blow.kind == Blow::Kind::blast;
    if (phase() == Phase::shut_in ? !blast : !upended() || !(blast || blow.kind == Blow::Kind::hurl)) {
        return Outcome::blocked;
    }
    count_hit(blow.damage);
    return Outcome::landed;
}

void Gurt::count_hit(int damage) {
    Effects::of(scene()).flash(sprite());
    Effects::of(scene()).shake(5, 20);
    play_sound(*this, "sounds/cauldron.wav");
    moves_made_ = 0;
    reel();
    if (!life_.hurt(damage)) return;

    for (Enemy& pet : scene().all<Enemy>("enemy")) {
        if (!ring_.grown(gurt_footprint.width).contains(pet.center())) continue;
        Effects::of(scene()).show("sprites/dust_puff.json", pet.center());
        pet.release();
    }
    for (const float side : {-24.0F, 24.0F}) drop_loot(scene(), in_ring(center() + Vec2{side, 40}), 1);
    fighting_ = phase() != Phase::beaten;
    if (!fighting_) {
        give_in();
        voice_.say(*this, "death");
    }
    Switches::of(scene()).raise(gurt_flags.at(static_cast<std::size_t>(phase()) - 1));
}

void Gurt::give_in() {
    remove_tag("boss");
    on<Interact>([this] { talk(scene(), "GurtAfterwards"); });
}

void Gurt::warn(const Zone& area, int steps, int linger, int damage) {
    if (warning_) warning_->release();
    warning_ = scene().spawn<Warning>(WarningOptions{area, steps, linger, damage, this});
}

void Gurt::go_to(Vec2 point) { set_position(point - hit_area().center(), Arrival::smooth); }

Vec2 Gurt::in_ring(Vec2 point) const {
    return {std::clamp(point.x, ring_.x, ring_.right()), std::clamp(point.y, ring_.y, ring_.bottom())};
}

void Gurt::let_out_urchin() {
    const auto here = [this](const Urchin& it) { return ring_.grown(gurt_footprint.width).contains(it.center()); };
    if (std::ranges::count_if(scene().all<Urchin>("enemy"), here) >= most_urchins) return;
    const Vec2 at = center() + (ring_.center() - center()).limited(gurt_footprint.width * 1.5F);
    scene().spawn<Urchin>(at);
    Effects::of(scene()).show("sprites/dust_puff.json", at);
}

// A lad drops out of the trees, unless one is at her already.
void Gurt::call_a_lad() {
    const auto here = [this](const Goblin& it) { return ring_.grown(gurt_footprint.width).contains(it.center()); };
    if (std::ranges::any_of(scene().all<Goblin>("enemy"), here)) return;
    const float side = hero().center().x < ring_.center().x ? 1 : -1;
    const Vec2 at = ring_.center() + Vec2{side * ring_.width / 5, 0};
    scene().spawn<Goblin>(at).hunt(hero());
    Effects::of(scene()).show("sprites/cuttings.json", at + waist_height);
}

void Gurt::render(Canvas& canvas) const {
    Figure::render(canvas);
    if (teetering()) draw_stars(canvas, center() - Vec2{0, gurt_head}, scene().steps(), 22);
}

}  // namespace isle
