// The captain's rules and looks. What he does is in captain_moves.cpp.
#include "pirates/captain.hpp"

#include <algorithm>
#include <butai/graphics/canvas.hpp>
#include <butai/kit/effects.hpp>
#include <butai/kit/hint.hpp>
#include <butai/kit/notices.hpp>
#include <string>
#include <utility>

#include "combat/daze.hpp"
#include "pirates/duck.hpp"
#include "pirates/round_shot.hpp"
#include "pirates/tuning.hpp"
#include "winch/decking.hpp"
#include "world/place.hpp"

namespace isle {

namespace {

constexpr std::array captain_flags{"captain_cross", "captain_afoot", "captain_beaten"};

void draw_about(Canvas& canvas, const Sprite& sprite, Vec2 middle) {
    canvas.draw(sprite, middle - measure(canvas.assets(), sprite).half());
}

}  // namespace

Captain::Captain(const MapObject& object)
    : Figure(object.position(), "sprites/captain.json", {44, 24}, {"boss"}), when_(Condition::of(object, "when")) {
    pass("water");
    pass("enemy");
    pass("rock");
    set_walk_speed(captain_tuning.walk_speed);
    set_shadow(0);
    // After a defeat the fight is taken up at the start of its phase.
    on<Spawned>([this, station = object.get<std::string>("station")] {
        station_ = Place::of(scene()).object(station).position();
        if (Switches::of(scene()).holds(when_)) set_position(station_ - hit_area().center());
        for (std::size_t i = 0; i < captain_flags.size(); ++i) {
            if (Switches::of(scene()).holds(Condition(captain_flags.at(i)))) life_.begin_phase(static_cast<int>(i) + 1);
        }
        if (phase() == Phase::beaten) release();
        in_tub_ = phase() < Phase::afoot;
    });
    on<PoseEnded>([this](const PoseEnded& ended) {
        if (ended.pose == Name("defeat")) play("beaten");
    });
}

Hero& Captain::hero() { return Place::of(scene()).hero(); }

void Captain::update(Step& step) {
    weeping_ = Switches::of(scene()).holds(Condition("captain_weeps"));
    if (phase() == Phase::beaten) {
        if (pose() != Name("defeat")) play(weeping_ ? Name("weep") : Name("beaten"));
        return;
    }
    if (!hero().active() && !leaving_tub()) {
        if (warning_) warning_->release();
        const Name cued = acting_.pose_in_scene();
        return play(!cued.empty() ? cued : !in_tub_ && !ashore_ ? Name("wade") : Name("idle"), Play::loop);
    }
    if (!begun_ && Switches::of(scene()).holds(when_)) begin();
    hauled_.step();
    if (begun_) mind_.update(step);
}

void Captain::after_move(Step& step) {
    Figure::after_move(step);
    voice_.follow(*this);
    acting_.spring();
}

void Captain::warn(WarningOptions options) {
    if (warning_) warning_->release();
    play_sound(*this, "sounds/captain_roar.wav");
    options.source = this;
    warning_ = scene().spawn<Warning>(options);
}

Answer Captain::answer(Vec2 /*heading*/) const {
    if (!begun_ || phase() == Phase::beaten || leaving_tub()) return Answer::none;
    return shows_ring() ? Answer::ring : in_tub_ || dazed() ? Answer::heavy : Answer::guarded;
}

bool Captain::haul(Hero& hero) {
    if (!shows_ring()) return false;
    hauled_.start(2);
    const Vec2 way = (hero.center() - center()).normalized();
    // The shot comes before the shore does, however near she stands.
    if (phase() == Phase::cross && ++hauled_steps_ == captain_tuning.retort_after) retort(hero);
    if (warning_) return true;
    move_by(way * captain_tuning.haul_speed * (in_tub_ ? winch_pace(scene()) : 1));
    const bool aground =
        ground_at(scene(), center(), 4) == Ground::firm || distance(center(), hero.center()) < captain_tuning.nearest;
    const bool down = in_tub_ ? aground : ++hauled_steps_ > captain_tuning.topple_steps;
    if (down) topple();
    if (down && in_tub_) count_hit(nullptr, BossLife::least_damage);
    return !down;
}

// He shoots down the chain.
void Captain::retort(const Hero& hero) {
    const Vec2 beyond = hero.center() + (hero.center() - center()).normalized() * 2 * tile_size;
    const bool first = !std::exchange(has_retorted_, true);
    warn({.area = Zone::lane(center(), beyond, captain_tuning.lane_width),
          .steps = first ? captain_tuning.first_retort_steps : captain_tuning.retort_steps,
          .linger = 6,
          .damage = captain_tuning.damage});
    kit::Notices::of(scene()).think(Phrase("pirates.let_go"), [shot = warning_] { return static_cast<bool>(shot); });
}

Outcome Captain::take(const Blow& blow) {
    if (blow.kind == Blow::Kind::brush || blow.kind == Blow::Kind::pound || answer({}) == Answer::none) {
        return Outcome::ignored;
    }
    if (in_tub_) {
        if (shows_ring() || blow.kind != Blow::Kind::hurl) return Outcome::blocked;
        const Phase before = phase();
        count_hit(blow.source, blow.damage);
        if (phase() == before) swamp();
        return Outcome::landed;
    }
    // Two hurls that do nothing bring a hint.
    if (!dazed() && blow.kind == Blow::Kind::hurl) scene().emit(kit::Setback{});
    if (!dazed() || (blow.kind != Blow::Kind::hurl && blow.kind != Blow::Kind::blast)) return Outcome::blocked;
    count_hit(blow.source, blow.damage);
    return Outcome::landed;
}

// The end of a phase clears the beach of shot, but for the one that has hit him.
void Captain::count_hit(const Actor* spared, int damage) {
    const Phase before = phase();
    life_.hurt(damage);
    for (Duck& duck : scene().all<Duck>()) duck.burst();
    if (warning_) warning_->release();
    Effects::of(scene()).flash(sprite());
    reset_pose();
    play(phase() == Phase::beaten ? Name("defeat") : Name("hurt"));
    recover();
    if (phase() == before) return;

    for (RoundShot& shot : scene().all<RoundShot>()) {
        if (&shot != spared) shot.release();
    }
    if (phase() == Phase::beaten) {
        scene().hit_stop(12);
        for (Actor& crew : scene().all("enemy")) crew.release();
        Effects::of(scene()).show("sprites/letters.json", center() + Vec2{0, -40});
    }
    Switches::of(scene()).raise(captain_flags.at(static_cast<std::size_t>(before)));
}

float Captain::height() const {
    return acting_.lift() + (in_tub_ ? 6 + static_cast<float>(scene().steps() / 24 % 2 * 2) : 0);
}

// It squashes and stretches with him.
void Captain::draw_tub(Canvas& canvas, Vec2 at, int frame) const {
    draw_about(canvas, {.image = "sprites/tub.json", .frame = frame, .scale = sprite().scale}, at);
}

void Captain::render(Canvas& canvas) const {
    const Vec2 feet = drawn_position(canvas) + hit_area().center();
    const Vec2 tub = feet + Vec2{0, acting_.lift() - height() + 2};
    if (in_tub_) draw_tub(canvas, tub, 0);
    Figure::render(canvas);
    // Its front has four frames afloat, and then four swamped.
    if (in_tub_) draw_tub(canvas, tub, (shows_ring() ? 5 : 1) + static_cast<int>(scene().steps() / 8 % 4));
    if (shows_ring()) draw_ring(canvas, scene(), feet + Vec2{0, in_tub_ ? 2 : -4});
    if (dazed() || pose() == Name("beaten")) draw_stars(canvas, feet + Vec2{0, -58}, scene().steps(), 22);
    if (!anchor_) return;

    const Vec2 chain = *anchor_ - feet;
    const int links = static_cast<int>(chain.length() / 8);
    for (int link = 2; link < links; ++link) {
        draw_about(canvas, {.image = "sprites/chain.json", .frame = link % 2, .rotation = chain.angle()},
                   feet + chain.limited(static_cast<float>(link) * 8) + waist_height);
    }
    draw_about(canvas, {.image = "sprites/anchor.json", .rotation = chain.angle(), .tint = Color::hex(0xE0905C)},
               *anchor_ + waist_height);
}

}  // namespace isle
