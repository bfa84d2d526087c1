#include "cave/lost_goblin.hpp"

#include <algorithm>
#include <butai/dialogue/variables.hpp>
#include <butai/graphics/canvas.hpp>
#include <butai/kit/effects.hpp>
#include <butai/map/map_object.hpp>
#include <butai/rpg/dialogue_box.hpp>

#include "cave/lantern.hpp"
#include "cave/refuge.hpp"
#include "hero/hero.hpp"
#include "terrain/terrain.hpp"
#include "tide/plate.hpp"
#include "world/place.hpp"

namespace isle {

namespace {
constexpr struct {
    Size footprint{18, 12};
    float speed = 2.2F;    ///< It keeps up with a walk, but not with a dash.
    float notices = 76;    ///< How near the lantern must come.
    float loses = 260;     ///< Left this far behind, it cowers again.
    float gap = 30;        ///< To whoever is ahead of it in the line.
    float queues = 120;    ///< It takes a plate this near the one that she is on.
    float dreads = 64;     ///< It cowers while an enemy is this near.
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
        Switches::of(goblin.scene()).leave(goblin.group_);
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
            play_fanfare(goblin.scene().audio(), "sounds/quest.wav");
            return goblin.mind_.switch_to<Rest>(refuge);
        }
        const Hero& hero = Place::of(goblin.scene()).hero();
        if (distance(goblin.center(), hero.center()) > lost.loses || goblin.sees_enemy()) {
            play_sound(goblin, "sounds/goblin_cry.wav");
            return goblin.mind_.switch_to<Cower>();
        }
        const Actor* ahead = &hero;
        int place_in_line = 0;
        for (const LostGoblin& other : goblin.scene().all<LostGoblin>()) {
            if (&other == &goblin) break;
            if (!other.following()) continue;
            ahead = &other;
            ++place_in_line;
        }
        const Plate* plate = spare_plate(hero, place_in_line);
        const Vec2 goal = plate != nullptr ? plate->center() : ahead->center();
        const bool there = plate == nullptr && distance(goblin.center(), goal) <= lost.gap;
        const Vec2 way = there ? Vec2{} : goblin.path_.direction(goblin, goal);
        goblin.face(way == Vec2{} ? ahead->center() - goblin.center() : way);
        goblin.walk(way);
    }

    // While she stands on a plate, those who follow take the others near it.
    static const Plate* spare_plate(const Hero& hero, int place_in_line) {
        const auto under_her = [&](const Plate& it) { return it.bounds().grown(4).contains(hero.center()); };
        if (std::ranges::none_of(hero.scene().all<Plate>(), under_her)) return nullptr;
        for (const Plate& plate : hero.scene().all<Plate>()) {
            if (under_her(plate) || distance(plate.center(), hero.center()) > lost.queues) continue;
            if (place_in_line == 0) return &plate;
            --place_in_line;
        }
        return nullptr;
    }
};

void LostGoblin::Cower::update(LostGoblin& goblin, Step& /*step*/) {
    goblin.play("cower");
    if (steps() % lost.between_sobs == lost.between_sobs - 1) play_sound(goblin, "sounds/goblin_cry.wav");
    if (goblin.sees_lantern() && !goblin.sees_enemy()) goblin.mind_.switch_to<Follow>();
}

LostGoblin::LostGoblin(const MapObject& object)
    : Figure(object.position(), "sprites/watchman.json", lost.footprint, {"spirit", "weight"}),
      group_(Group::of(object)),
      node_(object.get("node", "")) {
    // Nobody stops it and it stops nobody, so it can neither be wedged in nor block a passage.
    pass("player");
    pass("enemy");
    set_walk_speed(lost.speed);
    mind_.switch_to<Cower>();
    on<Spawned>([this] { Switches::of(scene()).join(group_); });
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

bool LostGoblin::sees_enemy() const {
    return std::ranges::any_of(scene().actors_in(Circle{center(), lost.dreads}), [this](const Actor& other) {
        return other.has_tag("enemy") && !wall_between(scene(), center(), other.center());
    });
}

bool LostGoblin::sees_lantern() const {
    const auto* lantern = scene().first<Lantern>();
    if (lantern == nullptr || !lantern->burning()) return false;
    const auto in_sight = [this](Vec2 at) {
        return distance(center(), at) < lost.notices && !wall_between(scene(), center(), at);
    };
    return in_sight(lantern->position()) || in_sight(scene().first<Hero>()->center());
}

}  // namespace isle
