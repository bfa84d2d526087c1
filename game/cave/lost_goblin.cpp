#include "cave/lost_goblin.hpp"

#include <butai/graphics/canvas.hpp>
#include <butai/map/map_object.hpp>
#include <butai/rpg/dialogue_box.hpp>
#include <butai/story/variables.hpp>

#include "cave/lantern.hpp"
#include "cave/refuge.hpp"
#include "combat/effects.hpp"
#include "hero/hero.hpp"
#include "world/place.hpp"
#include "world/terrain.hpp"

namespace isle {

namespace {
constexpr struct {
    Size footprint{18, 12};
    float speed = 2.2F;    ///< It keeps up with a walk, but not with a dash.
    float notices = 76;    ///< How near the lantern must come.
    float loses = 260;     ///< Left this far behind, it cowers again.
    float gap = 30;        ///< To the hero, and as much again for each who is ahead in the line.
    float sees_home = 24;  ///< From this far outside a refuge, it runs in by itself.
    int between_sobs = 260;
    Vec2 overhead{0, -34};
    Light glimmer{.radius = 48, .color = Color::hex(0x9FD08A), .intensity = 0.6F};  ///< So that it can be found.
} lost;
}  // namespace

struct LostGoblin::Rest : StateMachine<LostGoblin>::State {
    explicit Rest(Refuge& refuge) : seat(refuge.take_seat()), fire(refuge.center()) {}

    void enter(LostGoblin& goblin) override {
        if (!goblin.node_.empty()) goblin.on<Interact>([&goblin] { talk(goblin.scene(), goblin.node_); });
        Place::of(goblin.scene()).switches().leave(goblin.group_);
    }
    void update(LostGoblin& goblin, Step& /*step*/) override {
        const Vec2 way = goblin.path_.direction(goblin, seat);
        goblin.face(way == Vec2{} ? fire - goblin.center() : way);
        goblin.walk(way);
    }

    Vec2 seat;
    Vec2 fire;
};

struct LostGoblin::Cower : StateMachine<LostGoblin>::State {
    void update(LostGoblin& goblin, Step& step) override;
};

struct LostGoblin::Follow : StateMachine<LostGoblin>::State {
    void enter(LostGoblin& goblin) override {
        Effects::of(goblin.scene()).show("sprites/sparkle.json", goblin.center() + lost.overhead);
        play_sound(goblin, "sounds/heart.wav");
    }
    void update(LostGoblin& goblin, Step& /*step*/) override {
        for (Refuge& refuge : goblin.scene().all<Refuge>()) {
            if (!refuge.bounds().grown(lost.sees_home).contains(goblin.center())) continue;
            play_sound(goblin, "sounds/quest.wav");
            return goblin.mind_.switch_to<Rest>(refuge);
        }
        const Vec2 leader = Place::of(goblin.scene()).hero().center();
        const float behind = distance(goblin.center(), leader);
        if (behind > lost.loses) return goblin.mind_.switch_to<Cower>();
        const Vec2 way = behind > gap_for(goblin) ? goblin.path_.direction(goblin, leader) : Vec2{};
        goblin.face(way == Vec2{} ? leader - goblin.center() : way);
        goblin.walk(way);
    }

    static float gap_for(const LostGoblin& goblin) {
        float gap = lost.gap;
        for (const LostGoblin& other : goblin.scene().all<LostGoblin>()) {
            if (&other == &goblin) break;
            if (other.following()) gap += lost.gap;
        }
        return gap;
    }
};

void LostGoblin::Cower::update(LostGoblin& goblin, Step& /*step*/) {
    goblin.play("cower");
    if (steps() % lost.between_sobs == lost.between_sobs - 1) play_sound(goblin, "sounds/goblin_cry.wav");
    if (goblin.sees_lantern()) goblin.mind_.switch_to<Follow>();
}

LostGoblin::LostGoblin(const MapObject& object)
    : Figure(object.position(), "sprites/goblin.json", lost.footprint, {"spirit"}),
      group_(Group::of(object)),
      node_(object.get("node", "")) {
    // Nobody stops it and it stops nobody, so it can neither be wedged in nor block a passage.
    pass("player");
    pass("enemy");
    set_walk_speed(lost.speed);
    mind_.switch_to<Cower>();
    on<Spawned>([this] { Place::of(scene()).switches().join(group_); });
}

void LostGoblin::update(Step& step) {
    auto* refuge = scene().first<Refuge>();
    if (!safe() && refuge != nullptr && !group_.flag.empty() && scene().state<Variables>().flag(group_.flag)) {
        mind_.switch_to<Rest>(*refuge);
        stand_at(mind_.as<Rest>()->seat);
    }
    mind_.update(step);
}

void LostGoblin::render(Canvas& canvas) const {
    Figure::render(canvas);
    if (mind_.in<Cower>()) canvas.light(center() + waist_height, lost.glimmer);
}

bool LostGoblin::following() const { return mind_.in<Follow>(); }

bool LostGoblin::safe() const { return mind_.in<Rest>(); }

bool LostGoblin::sees_lantern() const {
    const auto* lantern = scene().first<Lantern>();
    if (lantern == nullptr || !lantern->burning()) return false;
    const auto in_sight = [this](Vec2 at) {
        return distance(center(), at) < lost.notices && !wall_between(scene(), center(), at);
    };
    return in_sight(lantern->position()) || in_sight(scene().first<Hero>()->center());
}

}  // namespace isle
