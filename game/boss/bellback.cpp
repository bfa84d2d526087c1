// What hurts Old Bellback in each phase. What he does is in moves.cpp and attacks.cpp.
#include "boss/bellback.hpp"

#include <algorithm>
#include <butai/graphics/canvas.hpp>
#include <butai/kit/drop.hpp>
#include <butai/kit/effects.hpp>
#include <butai/kit/hint.hpp>
#include <butai/kit/notices.hpp>
#include <butai/map/map_object.hpp>
#include <utility>

#include "boss/bell.hpp"
#include "boss/boss_camera.hpp"
#include "boss/stalactite.hpp"
#include "growth/build.hpp"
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
        scene().spawn<BossBar>(*this, BossBarOptions{.name = "speaker.Bellback", .life = [this] { return life(); }});
        scene().spawn<BossCamera>(*this);
    });
    on<PoseEnded>([this](const PoseEnded& ended) {
        if (ended.pose == Name("defeat")) play("defeated");
    });
    on<Cue>([this](const Cue& cue) {
        // He falls asleep where he is, which may be in a doorway.
        if (cue.pose == Name("offer")) set_hittable(false);
        if (bell_ && cue.pose == Name("offer")) bell_->hand_to(hero().center());
        if (cue.pose != Name("roar")) return;
        play_sound(*this, "sounds/boss_roar.wav");
        Effects::of(scene()).shake(6, 40);
        chips_.burst(center() + bell_height, 24);
    });
}

void Bellback::resume_fight() {
    const Switches& switches = Switches::of(scene());
    if (switches.holds(Condition("bellback_loose"))) life_.begin_phase(1);
    if (!switches.holds(Condition("bellback_bare"))) return;
    life_.begin_phase(2);
    lose_bell();
    reel({});
}

void Bellback::lose_bell() {
    bell_ = scene().spawn<Bell>(center(), home_ + pool);
    bell_->send_home();
    sprite().image = "sprites/bellback_bare.json";
}

Hero& Bellback::hero() { return Place::of(scene()).hero(); }

Bellback::Phase Bellback::phase() const { return static_cast<Phase>(life_.phase()); }

void Bellback::update(Step& step) {
    chips_.step();
    if (const Name cued = acting_.pose_in_scene(); !cued.empty()) {
        play(cued, Play::loop);
    } else if (phase() == Phase::beaten) {
        if (pose() != Name("defeat")) play("defeated");
    } else if (hero().active() && !hero().life().dead()) {
        mind_.update(step);
    }
}

void Bellback::after_move(Step& step) {
    Figure::after_move(step);
    voice_.follow(*this);
    turn();
    acting_.spring(2);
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
        slack_steps_ = 0;
        for (Stalactite& spike : scene().all<Stalactite>()) spike.release();
        kit::Notices::of(scene()).think(Phrase("bellback.wind"),
                                        [him = Handle<Bellback>(*this)] { return him && him->hauled(); });
    }
    hauled_at_ = scene().steps();
    if (hauled_at_ % bellback_tuning.pound_steps == 0) shake_down_elsewhere();
    const bool winds = winch_pace(scene()) > 1;
    slack_steps_ = winds ? 0 : slack_steps_ + 1;
    tugged_ = std::max(0.0F, tugged_ + (winds ? bellback_tuning.tug_won : -bellback_tuning.tug_lost));
    if (slack_steps_ >= bellback_tuning.wrench_steps) {
        play_sound(*this, "sounds/winch_slip.wav");
        scene().emit(Setback{});
        prowl();
        return false;
    }
    if (tugged_ < 1) return true;
    Switches::of(scene()).raise("bellback_tugged");
    Effects::of(scene()).impact(center() + bell_height, 2);
    count_hit((hero.center() - center()).normalized() * -1, Build::of(scene().services()).figures().hurl);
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
    const bool hurts = phase() == Phase::hurl && !shielded() && blow.source == bell();
    if (blow.kind != Blow::Kind::hurl) return Outcome::blocked;
    if (attack_ == Attack::peal) {
        toll();
        daze();
        return Outcome::landed;
    }
    if (!rings && !hurts) {
        const auto hiding = [him = Handle<Bellback>(*this)] { return him && him->has_brood(); };
        if (blow.source == bell() && has_brood()) kit::Notices::of(scene()).think(Phrase("bellback.brood"), hiding);
        scene().emit(Setback{});  // Two of these bring the hint.
        return Outcome::blocked;
    }
    Switches::of(scene()).raise(rings ? "bellback_rung" : "bellback_struck");
    count_hit(blow.direction, blow.damage);
    if (phase() == Phase::hurl) bell_->send_home();
    return Outcome::landed;
}

void Bellback::call_off() {
    if (warning_) warning_->release();
}

void Bellback::count_hit(Vec2 direction, int damage) {
    toll();
    reel(direction);
    tugged_ = 0;
    if (!life_.hurt(damage)) return;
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
    for (Stalactite& spike : scene().all<Stalactite>()) spike.release();
    const float away = hero().center().x < center().x ? 1 : -1;
    bell_->come_down_on(center(), center() + Vec2{away * 104, 6}, [this] { toll(); });
    Switches::of(scene()).raise("bellback_beaten");
}

void Bellback::render(Canvas& canvas) const {
    // The chain that holds his bell passes in front of him.
    if (hauled()) canvas.set_depth({layer(), ring({}).y - 40});
    Figure::render(canvas);
    draw_her_through_him(canvas);
    if (answer({}) == Answer::ring) draw_ring(canvas, scene(), center() + bell_height);
    canvas.light(center() + bell_height / 2, {.radius = 210, .color = Color::hex(0xC8A868)});
    canvas.set_pass(Pass::unlit);
    chips_.render(canvas);
    if (hauled()) draw_tug(canvas);
}

// Studs round the ring light up as she wins, and a spark runs round them to show her the winding.
void Bellback::draw_tug(Canvas& canvas) const {
    constexpr int studs = 16;
    canvas.set_depth({layer() + 1, 0});
    for (int stud = 0; stud < studs; ++stud) {
        const float share = static_cast<float>(stud) / studs;
        const Vec2 at = center() + bell_height + Vec2::from_angle((share - 0.25F) * 2 * math::pi) * 30;
        const bool spark = scene().steps() / 2 % studs == stud;
        canvas.fill(Circle{at, spark ? 7.0F : 5.0F}, Color::hex(0x1B1528));
        canvas.fill(Circle{at, spark ? 5.0F : 3.0F}, Color::hex(spark             ? 0xFDFAF0
                                                                : share < tugged_ ? 0xFFE878
                                                                                  : 0x6A6A8C));
    }
}

void Bellback::draw_her_through_him(Canvas& canvas) const {
    const Hero* her = scene().first<Hero>();
    if (her == nullptr || !her->visible() || !whole_picture.moved(center()).contains(her->center())) return;
    Sprite shade = her->sprite();
    shade.size = {};
    shade.opacity *= 0.55F;
    canvas.draw(shade, her->drawn_position(canvas) + her->size().half() - measure(canvas.assets(), shade).half());
}

}  // namespace isle
