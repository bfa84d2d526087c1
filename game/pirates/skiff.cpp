#include "pirates/skiff.hpp"

#include <algorithm>
#include <butai/graphics/canvas.hpp>
#include <butai/kit/effects.hpp>
#include <string>

#include "pirates/round_shot.hpp"
#include "world/place.hpp"

namespace isle {

namespace {

constexpr struct {
    float current = 1.15F;  ///< Pixels a step.
    float lead = 148;       ///< Ahead of the raft.
    float getaway_speed = 2.6F;
    float getaway = 900;  ///< It is out of sight after so many pixels.
    int hits_a_bag = 7;
    int bags = 2;
    int reload_steps = 170;
    int hatch_steps = 70;
    int uncovered_steps = 480;
} skiff_tuning;

std::string mailbag_flag(int number) { return "mailbag_" + std::to_string(number); }

}  // namespace

Skiff::Skiff(const MapObject& object)
    : Figure(object.position(), "sprites/skiff.json", {60, 28}), object_(object), when_(Condition::of(object, "when")) {
    pass("*");
    pass("water");
    set_shadow(0);
    set_confined(false);
    face({1, 0});
    if (!object.get("raft", "").empty()) add_tag("boss");
    on<Spawned>([this] {
        course_ = Course(Place::of(scene()).object(object_.get<std::string>("course")).points());
        if (!has_tag("boss") && Switches::of(scene()).holds(when_)) return release();
        while (hits_ < skiff_tuning.hits_a_bag * skiff_tuning.bags &&
               Switches::of(scene()).holds(Condition(mailbag_flag(hits_ / skiff_tuning.hits_a_bag + 1)))) {
            hits_ += skiff_tuning.hits_a_bag;
        }
    });
}

int Skiff::bags() const { return skiff_tuning.bags - hits_ / skiff_tuning.hits_a_bag; }

Answer Skiff::answer(Vec2 /*heading*/) const {
    if (!raft_ || !under_way_ || bags() == 0) return Answer::none;
    return covered() ? Answer::ring : Answer::heavy;
}

void Skiff::update(Step& /*step*/) {
    Place& place = Place::of(scene());
    if (!has_tag("boss")) {
        if (place.switches().holds(when_)) sail(skiff_tuning.getaway_speed, 0);
        if (along_ > skiff_tuning.getaway) release();
        return;
    }
    if (!raft_) raft_ = place.actor_named(object_.get<std::string>("raft"))->as<Raft>();
    const Hero& hero = place.hero();
    if (!under_way_) {
        under_way_ = raft_->bounds().grown(-tile_size / 2).contains(hero.center());
        gun_.start(skiff_tuning.reload_steps / 2);
        return sail(0, skiff_tuning.lead);
    }
    // The skiff waits for a raft that has rubbed against the shore.
    const Vec2 ahead = course_.at(along_ + tile_size);
    raft_->pull_toward(ahead, skiff_tuning.current);
    sail(distance(raft_->center(), ahead) < 1.5F * tile_size ? skiff_tuning.current : 0, skiff_tuning.lead);
    if (!hero.active() || bags() == 0) return;

    uncovered_.step();
    if (bags() == 1 && !covered() && uncovered_.ready()) {
        cover_ = static_cast<float>(skiff_tuning.hatch_steps);
        play_sound(*this, "sounds/raft_bump.wav");
    }
    shell(hero);
}

void Skiff::sail(float speed, float lead) {
    along_ += speed;
    const Vec2 way = course_.at(along_ + lead) - center();
    face({way.x, 0});
    move_by(way.limited(2 * skiff_tuning.getaway_speed));
    play("row");
}

void Skiff::shell(const Hero& hero) {
    gun_.step();
    if (!gun_.ready() || !scene().scroller().view().contains(center())) return;
    gun_.start(skiff_tuning.reload_steps);
    scene().spawn<RoundShot>(center(), hero.center(), raft_.get());
}

bool Skiff::haul(Hero& /*hero*/) {
    if (!covered()) return false;
    cover_ = std::max(0.0F, cover_ - winch_pace(scene()));
    if (cover_ > 0) return true;
    uncovered_.start(skiff_tuning.uncovered_steps);
    Effects::of(scene()).show("sprites/splash.json", center());
    play_sound(*this, "sounds/bridge_fall.wav");
    play("hurt");
    return false;
}

Outcome Skiff::take(const Blow& blow) {
    if (blow.kind == Blow::Kind::brush || blow.kind == Blow::Kind::pound || answer({}) == Answer::none) {
        return Outcome::ignored;
    }
    if (blow.kind != Blow::Kind::hurl || covered()) return Outcome::blocked;
    Effects::of(scene()).flash(sprite());
    play("hurt");
    play_sound(*this, "sounds/goblin_cry.wav");
    uncovered_.start(skiff_tuning.hatch_steps);
    if (++hits_ % skiff_tuning.hits_a_bag == 0) {
        Effects::of(scene()).show("sprites/letters.json", center() + Vec2{0, -30});
        Switches::of(scene()).raise(mailbag_flag(hits_ / skiff_tuning.hits_a_bag));
    }
    return Outcome::landed;
}

void Skiff::render(Canvas& canvas) const {
    Figure::render(canvas);
    const Vec2 middle = drawn_position(canvas) + hit_area().center();
    const float astern = facing().x < 0 ? 1 : -1;
    // The bag that is next to go slips further over the stern with each hit.
    const auto slipped = static_cast<float>(hits_ % skiff_tuning.hits_a_bag);
    for (int bag = 0; bag < bags(); ++bag) {
        const bool next = bag == bags() - 1;
        const Vec2 at = middle + Vec2{astern * (next ? 30 + 3 * slipped : 18), -14};
        canvas.draw({.image = "sprites/mailbag.json", .rotation = next ? astern * slipped * 0.3F : 0},
                    at - Vec2{16, 16});
    }
    if (!covered()) return;
    const float give = 1 - cover_ / static_cast<float>(skiff_tuning.hatch_steps);
    const Vec2 hatch = middle + Vec2{0, -14 + 10 * give};
    canvas.draw({.image = "sprites/hatch.json", .rotation = astern * give * 0.5F}, hatch - Vec2{26, 20});
    draw_ring(canvas, scene(), hatch);
}

}  // namespace isle
