#include "pirates/skiff.hpp"

#include <algorithm>
#include <butai/graphics/canvas.hpp>
#include <butai/kit/effects.hpp>
#include <butai/kit/hint.hpp>
#include <butai/kit/notices.hpp>
#include <string>

#include "pirates/round_shot.hpp"
#include "pirates/weak_throws.hpp"
#include "terrain/terrain.hpp"
#include "world/boss_bar.hpp"
#include "world/place.hpp"

namespace isle {

namespace {

constexpr struct {
    float current = 1.15F;  ///< Pixels a step.
    float lead = 148;       ///< Ahead of the raft.
    float getaway_speed = 2.6F;
    float getaway = 900;  ///< It is out of sight after so many pixels.
    int hits_a_bag = 8;   ///< A full hurl counts as two.
    int bags = 2;
    int reload_steps = 170;
    int aim_steps = 30;
    int bag_flight_steps = 44;
    int hatch_steps = 70;
    int uncovered_steps = 480;
    int steps_a_stroke = 48;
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

float Skiff::life() const {
    return 1 - static_cast<float>(hits_) / static_cast<float>(skiff_tuning.hits_a_bag * skiff_tuning.bags);
}

Answer Skiff::answer(Vec2 /*heading*/) const {
    if (!raft_ || !under_way_ || bags() == 0 || !bag_flies_.ready()) return Answer::none;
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
        if (under_way_) begin_chase();
        return sail(0, skiff_tuning.lead);
    }
    // The skiff waits for a raft that has rubbed against the shore.
    const Vec2 ahead = course_.at(along_ + tile_size);
    raft_->pull_toward(ahead, skiff_tuning.current);
    sail(distance(raft_->center(), ahead) < 1.5F * tile_size ? skiff_tuning.current : 0, skiff_tuning.lead);
    if (!bag_flies_.ready()) {
        bag_flies_.step();
        if (bag_flies_.ready()) place.switches().raise(mailbag_flag(hits_ / skiff_tuning.hits_a_bag));
        return;
    }
    if (!hero.active() || bags() == 0) return;

    uncovered_.step();
    if (bags() == 1 && !covered() && uncovered_.ready()) {
        cover_ = static_cast<float>(skiff_tuning.hatch_steps);
        play_sound(*this, "sounds/fights/skiff_cover.wav");
    }
    shell(hero);
}

void Skiff::begin_chase() {
    kit::Notices::of(scene()).think(Phrase("pirates.chase"));
    scene().spawn<BossBar>(
        *this, BossBarOptions{.name = "pirates.skiff", .phases = skiff_tuning.bags, .life = [this] { return life(); }});
    mind_weak_throws(*this, [this] {
        act("jeer", 90);
        play_sound(*this, "sounds/fights/skiff_jeer.wav");
    });
}

void Skiff::sail(float speed, float lead) {
    along_ += speed;
    const Vec2 way = course_.at(along_ + lead) - center();
    face({way.x, 0});
    move_by(way.limited(2 * skiff_tuning.getaway_speed));
    acting_.step();
    if (speed > 0 && acting_.ready() && scene().steps() % skiff_tuning.steps_a_stroke == 0)
        play_sound(*this, "sounds/fights/skiff_row.wav");
    if (acting_.ready()) play("row");
}

void Skiff::act(const char* pose, int steps) {
    play(Name(pose));
    acting_.start(steps);
}

void Skiff::shell(const Hero& hero) {
    gun_.step();
    if (gun_.steps_left() == skiff_tuning.aim_steps && acting_.ready()) act("aim", skiff_tuning.aim_steps);
    if (!gun_.ready() || !scene().scroller().view().contains(center())) return;
    gun_.start(skiff_tuning.reload_steps);
    act("fire", 20);
    scene().spawn<RoundShot>(center(), hero.center(), raft_.get());
}

bool Skiff::haul(Hero& /*hero*/) {
    if (!covered()) return false;
    cover_ = std::max(0.0F, cover_ - winch_pace(scene()));
    if (cover_ > 0) return true;
    uncovered_.start(skiff_tuning.uncovered_steps);
    Effects::of(scene()).show("sprites/splash.json", center());
    play_sound(*this, "sounds/fights/skiff_uncover.wav");
    act("hurt", 30);
    return false;
}

Outcome Skiff::take(const Blow& blow) {
    if (blow.kind == Blow::Kind::brush || blow.kind == Blow::Kind::pound || answer({}) == Answer::none) {
        return Outcome::ignored;
    }
    if (blow.kind == Blow::Kind::hurl && covered()) scene().emit(kit::Setback{});
    if (blow.kind != Blow::Kind::hurl || covered()) return Outcome::blocked;
    Effects::of(scene()).flash(sprite());
    act("hurt", 30);
    play_sound(*this, "sounds/fights/skiff_hurt.wav");
    uncovered_.start(skiff_tuning.hatch_steps);
    Effects::of(scene()).show("sprites/letters.json", center() + Vec2{0, -30});
    Effects::of(scene()).show("sprites/splinters.json", center() + Vec2{0, -10});
    const int to_next_bag = skiff_tuning.hits_a_bag - hits_ % skiff_tuning.hits_a_bag;
    hits_ += std::min(blow.piercing ? 2 : 1, to_next_bag);
    if (hits_ % skiff_tuning.hits_a_bag == 0) bag_flies_.start(skiff_tuning.bag_flight_steps);
    return Outcome::landed;
}

// The bag that is next to go slips further over the stern with each hit, and at last flies to her.
void Skiff::draw_bags(Canvas& canvas, Vec2 middle) const {
    const float astern = facing().x < 0 ? 1 : -1;
    const Vec2 corner{-16, -16};
    const auto slipped = static_cast<float>(hits_ % skiff_tuning.hits_a_bag);
    for (int bag = 0; bag < bags(); ++bag) {
        const bool next = bag == bags() - 1;
        const Vec2 at = middle + Vec2{astern * (next ? 30 + 3 * slipped : 18), next ? -14 + 2 * slipped : -14};
        canvas.draw({.image = "sprites/mailbag.json", .rotation = next ? astern * slipped * 0.25F : 0}, at + corner);
    }
    if (bag_flies_.ready()) return;
    const int flown = skiff_tuning.bag_flight_steps - bag_flies_.steps_left();
    const float share = static_cast<float>(flown) / static_cast<float>(skiff_tuning.bag_flight_steps);
    const Vec2 at = lerp(middle + Vec2{astern * 50, 0}, scene().first<Hero>()->center() + waist_height * 2, share);
    canvas.set_depth({1, at.y});
    canvas.draw({.image = "sprites/mailbag.json", .rotation = share * 12},
                at + corner - Vec2{0, hop(flown, skiff_tuning.bag_flight_steps, 70)});
}

void Skiff::render(Canvas& canvas) const {
    Figure::render(canvas);
    const Vec2 middle = drawn_position(canvas) + hit_area().center();
    const float astern = facing().x < 0 ? 1 : -1;
    // Its sheet of damage has three frames for each of four stages, and the first hit shows.
    if (hits_ > 0) {
        const int stage = std::min(3, (hits_ + 1) / 4);
        canvas.draw({.image = "sprites/skiff_damage.json",
                     .frame = 3 * stage + static_cast<int>(scene().steps() / 6 % 3),
                     .flip_x = astern > 0},
                    drawn_position(canvas));
    }
    draw_bags(canvas, middle);
    if (!covered()) return;
    const float give = 1 - cover_ / static_cast<float>(skiff_tuning.hatch_steps);
    const Vec2 hatch = middle + Vec2{0, -14 + 10 * give};
    canvas.draw({.image = "sprites/hatch.json", .rotation = astern * give * 0.5F}, hatch - Vec2{26, 20});
    draw_ring(canvas, scene(), hatch);
}

}  // namespace isle
