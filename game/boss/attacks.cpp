// Old Bellback's attacks. Each ends by calling `go_on`.
#include <butai/collision/overlaps.hpp>
#include <butai/kit/effects.hpp>
#include <butai/kit/notices.hpp>
#include <butai/scene/scene.hpp>
#include <cmath>
#include <vector>

#include "boss/bellback.hpp"
#include "boss/hatchling.hpp"
#include "boss/peal.hpp"
#include "boss/stalactite.hpp"
#include "hero/hero.hpp"
#include "terrain/terrain.hpp"

namespace isle {

namespace {

using Assault = StateMachine<Bellback>::State;

bool open_floor_in_view(const Scene& scene, Vec2 point) {
    return !in_wall(scene, point) && ground_at(scene, point) == Ground::firm &&
           scene.scroller().view().grown(-8).contains(point);
}

// Where her feet are touched by his, as he runs to `end`.
Zone lane_of(const Bellback& boss, Vec2 end) {
    const Size both = boss.bounds().grown(11).size();
    const Vec2 way = boss.facing();
    return Zone::lane(boss.center(), end, std::abs(way.y) * both.width + std::abs(way.x) * both.height);
}

void thump(Bellback& boss) {
    play_sound(boss, "sounds/fights/bellback_thump.wav");
    Effects& effects = Effects::of(boss.scene());
    effects.shake(5, 20);
    for (const float side : {-56, 56}) effects.show("sprites/thud.json", boss.center() + Vec2{side, 8});
}

}  // namespace

struct Bellback::Slam : Assault {
    void enter(Bellback& boss) override {
        boss.call_off();
        thump(boss);
        for (int i = 0; i < boss.temper().slam_stalactites; ++i) {
            const float scatter = i == 0 ? 0 : bellback_tuning.slam_scatter;
            boss.shake_down(boss.hero().center() + boss.scene().random().direction() * scatter);
        }
    }
    void update(Bellback& boss, Step& /*step*/) override {
        boss.play("slam");
        if (steps() >= bellback_tuning.slam_steps) boss.go_on();
    }
};

// He chooses his line before the wind-up, so a step aside is a dodge.
struct Bellback::Charge : Assault {
    explicit Charge(Vec2 point) : end(point) {}
    void enter(Bellback& boss) override {
        constexpr int longest_run = 120;
        boss.warning_ = boss.scene().spawn<Warning>(WarningOptions{.area = lane_of(boss, end),
                                                                   .steps = bellback_tuning.wind_up_steps,
                                                                   .linger = longest_run,
                                                                   .source = &boss});
    }
    void update(Bellback& boss, Step& /*step*/) override {
        const int run = steps() - bellback_tuning.wind_up_steps;
        if (run < 0) return;
        if (run == 0 && !boss.in_view()) {
            boss.call_off();
            return boss.prowl();
        }
        if (boss.warning_) boss.warning_->set_area(lane_of(boss, end));
        if (run == 0) play_sound(boss, "sounds/boss_charge.wav");

        const float speed = boss.temper().charge_speed;
        const bool hit = overlaps(boss.bounds().grown(2), boss.hero().bounds());
        if (hit) boss.hero().hurt(boss.temper().charge_damage, boss);
        const bool stopped = run > 0 && dot(boss.movement(), boss.facing()) < speed * 0.8F;
        if (hit || stopped || dot(end - boss.center(), boss.facing()) < speed) return boss.mind_.switch_to<Slam>();
        if (run % 5 == 0) Effects::of(boss.scene()).show("sprites/dust_puff.json", boss.center() - boss.facing() * 50);
        boss.play("charge");
        boss.move_by(boss.facing() * speed);
    }
    Vec2 end;
};

struct Bellback::Pound : Assault {
    void update(Bellback& boss, Step& /*step*/) override {
        const int pounded = steps() - bellback_tuning.wind_up_steps;
        if (pounded < 0) return;
        // He rests until the last one has all but landed.
        const int rested = pounded - boss.temper().pounds * bellback_tuning.pound_steps;
        if (rested >= bellback_tuning.pound_steps) return boss.go_on();
        boss.play(rested < 0 ? Name("pound") : Name("pant"));
        if (rested >= 0 || pounded % bellback_tuning.pound_steps != 0) return;
        thump(boss);
        boss.shake_down(boss.hero().center());
    }
};

struct Bellback::Ring : Assault {
    void enter(Bellback& boss) override {
        peal = boss.scene().spawn<Peal>(boss.center(), boss.hero());
        if (boss.life_.hits() != 1) return;
        kit::Notices::of(boss.scene()).think(Phrase("bellback.peal"), [ring = peal] {
            return static_cast<bool>(ring);
        });
    }
    void exit(Bellback& /*boss*/) override {
        if (peal) peal->release();
    }
    void update(Bellback& boss, Step& /*step*/) override {
        if (!peal) return boss.go_on();
        boss.play(peal->radius() == 0 ? Name("swing_bell") : Name("guard"));
    }
    Handle<Peal> peal;
};

// The floor stirs wherever one will come up.
struct Bellback::Call : Assault {
    void enter(Bellback& boss) override {
        constexpr int places = 13;
        const int count = bellback_tuning.hatchlings + boss.hits() % bellback_tuning.hits_a_phase;
        const auto wanted = static_cast<std::size_t>(count);
        const Vec2 first = boss.scene().random().direction() * bellback_tuning.hatch_distance;
        for (int i = 0; i < places && burrows.size() < wanted; ++i) {
            // Five places on each time: that spreads them round him, however few fit.
            const Vec2 at = boss.center() + first.rotated(2 * math::pi * static_cast<float>(i * 5) / places);
            const bool clear = distance(at, boss.hero().center()) > bellback_tuning.hatch_clearance;
            const bool roomy = boss.hero().fits_at(at - boss.hero().hit_area().center());
            if (clear && roomy && open_floor_in_view(boss.scene(), at)) burrows.push_back(at);
        }
    }
    void update(Bellback& boss, Step& /*step*/) override {
        boss.play("call");
        const bool due = steps() == bellback_tuning.wind_up_steps;
        for (const Vec2 at : burrows) {
            if (steps() % 12 == 0) Effects::of(boss.scene()).show("sprites/dust_puff.json", at);
            if (due) boss.scene().spawn<Hatchling>(at);
        }
        if (steps() > bellback_tuning.wind_up_steps) boss.go_on();
    }
    std::vector<Vec2> burrows;
};

void Bellback::begin(Attack attack) {
    face_toward(hero().center());
    float room = 0;
    const auto reaches = [&](Vec2 point) { return distance(in_range(point), point) < 1; };
    while (room < bellback_tuning.longest_charge && reaches(center() + facing() * (room + 2))) room += 2;
    const Rect arrived = bounds().moved(facing() * room).grown(-4);
    const bool short_of_her = room < distance(center(), hero().center()) && !overlaps(arrived, hero().bounds());
    attack_ =
        attack == Attack::charge && (room < bellback_tuning.shortest_charge || short_of_her) ? Attack::pound : attack;

    reset_pose();
    if (attack_ == Attack::peal) return mind_.switch_to<Ring>();
    if (attack_ == Attack::call) return mind_.switch_to<Call>();
    play("wind_up");
    voice_.say(*this, "wind_up");
    attack_ == Attack::pound ? mind_.switch_to<Pound>() : mind_.switch_to<Charge>(center() + facing() * room);
}

void Bellback::shake_down_elsewhere() {
    const Vec2 at = center() + scene().random().direction() * bellback_tuning.hatch_distance;
    if (distance(at, hero().center()) > bellback_tuning.winch_clearance) shake_down(at);
}

void Bellback::shake_down(Vec2 at) {
    if (open_floor_in_view(scene(), at)) scene().spawn<Stalactite>(at);
}

}  // namespace isle
