// The scripted player's skills on foot.
#include <algorithm>
#include <butai/collision/overlaps.hpp>
#include <butai/kit/crate.hpp>
#include <butai/rpg/door.hpp>
#include <cmath>

#include "adventurer.hpp"
#include "cave/lost_goblin.hpp"
#include "hero/hero.hpp"
#include "terrain/terrain.hpp"
#include "wary_of_gaps.hpp"

namespace isle {

namespace {

constexpr float nudge = 0.05F;  // A tilt that turns her, and hardly moves her.
constexpr float beside = 36;

}  // namespace

// Only a stick can land her on a path's corner. With anything else, she makes for the next once she is near.
Vec2 Adventurer::past_corners(Vec2 direction, const std::function<Path()>& find) {
    constexpr float at_a_corner = 10;
    constexpr int steps_to_pass = 8;
    if (device_ == Device::gamepad) return direction;
    const bool turns_back = dot(direction, std::exchange(last_way_, direction)) < 0;
    const bool creeps = direction != Vec2{} && direction.length() < 0.5F;
    if ((turns_back || creeps) && game().steps() > passing_until_) {
        const std::vector<Vec2> points = find().points;
        const auto ahead = [&](Vec2 point) { return distance(point, hero().center()) > at_a_corner; };
        const auto next = std::ranges::find_if(points, ahead);
        if (next == points.end()) return direction;
        passing_ = (*next - hero().center()).normalized();
        passing_until_ =
            game().steps() +
            std::min(steps_to_pass, static_cast<int>(distance(*next, hero().center()) / hero().dash_speed()));
    }
    if (game().steps() == passing_until_) path_.reset();
    return game().steps() <= passing_until_ ? last_way_ = passing_ : direction;
}

void Adventurer::head_for(Vec2 point) {
    const WaryOfGaps wary(hero());
    walk(past_corners(path_.direction(hero(), point), [&] { return find_path(hero(), point, far_and_wide); }));
    goal_ = point;
}

void Adventurer::head_for(const Actor& target) {
    const WaryOfGaps wary(hero());
    Vec2 direction =
        past_corners(path_.direction(hero(), target), [&] { return find_path(hero(), target, far_and_wide); });
    // A path along the front of a house runs over its doorstep.
    for (const Door& door : place_->all<Door>()) {
        if (&door == &target || !overlaps(hero().bounds().grown(8), door.bounds())) continue;
        direction = (direction + Vec2{0, hero().center().y > door.center().y ? 1 : -1}).normalized();
    }
    walk(direction);
    goal_ = target.center();
}

// She dashes unless the floor is wet, where she also leans against her slide, or a goblin has to keep up.
void Adventurer::walk(Vec2 direction) {
    const bool sliding = slippery_at(*place_, hero().center());
    const bool leading = std::ranges::any_of(place_->all<LostGoblin>(), &LostGoblin::following);
    running_ = !sliding && !leading;
    stick_ = sliding ? (direction * 4 - hero().movement() * (3 / hero().speed())).limited(1) : direction;
}

void Adventurer::face(Vec2 direction) { stick_ = direction.normalized() * nudge; }

void Adventurer::go_to(std::string_view name) {
    const Actor& goal = actor(name);
    const auto there = [&] {
        return hero().is_stopped_by(goal) ? distance_to(goal) < beside : goal.bounds().contains(hero().center());
    };
    work("get to " + std::string(name), there, [&] { head_for(goal); });
}

void Adventurer::leave_by(std::string_view door) {
    work("leave by " + std::string(door), [] { return false; }, [&] { head_for(actor(door)); });
    throw Elsewhere{};
}

void Adventurer::use(std::string_view name, const std::function<bool()>& done) {
    pursue("use " + std::string(name), done, [&] {
        if (defend() || place_->actor_named(name) == nullptr) return;  // One with an `only` comes a step late.
        const Actor& thing = actor(name);
        if (hero().interactable() == &thing || (points() && in_reach(thing, beside + 12)))
            return press_on(thing, "action");
        head_for(thing);
        if (path_.arrived() || path_.cut_off()) face(thing.center() - hero().center());
    });
}

void Adventurer::talk_to(std::string_view name, Names answers) {
    answers_.assign(answers.begin(), answers.end());
    std::shared_ptr<bool> used;
    use(name, [&] {
        if (Actor* thing = used ? nullptr : place_->actor_named(name)) {
            used = std::make_shared<bool>();
            thing->on<Interact>([used] { *used = true; });
        }
        return used && *used;
    });
    if (!answers_.empty()) fail(std::string(name) + " never offered \"" + answers_.front() + "\"");
}

void Adventurer::open(std::string_view chest) {
    use(chest, [&] { return place_->object(chest).recall("open", false); });
}

void Adventurer::unlock(std::string_view door) {
    use(door, [&] { return !shut(door); });
}

void Adventurer::pick_up(std::string_view name) {
    work(
        "pick up " + std::string(name), [&] { return place_->actor_named(name) == nullptr; },
        [&] { head_for(actor(name)); });
}

// Gets behind a crate, and walks into it.
void Adventurer::shove(const Actor& box, Vec2 way) {
    const Vec2 offset = box.center() - hero().center();
    const bool behind =
        dot(offset, way) > 0 && dot(offset, way) < beside + 4 && std::abs(butai::cross(way, offset)) < 6;
    const Vec2 stand = box.center() - way * beside;
    if (behind) {
        walk(way + way.perpendicular() * dot(offset, way.perpendicular()) / 16);
    } else if (box.movement() != Vec2{}) {
        walk(-offset.normalized());  // A path goes round it only once it is at rest.
        path_.reset();
    } else {
        head_for(stand);
    }
}

void Adventurer::push(std::string_view crate, std::string_view plate) {
    const auto& box = *actor(crate).as<SpriteActor>();
    const Vec2 goal = actor(plate).center();
    const auto act = [&] {
        if (defend() || box.running("slide")) return;
        const Vec2 left = goal - box.center();
        shove(box, (std::abs(left.x) > 6 ? Vec2{left.x, 0} : Vec2{0, left.y}).normalized());
    };
    const auto settled = [&] { return distance(box.center(), goal) < 4 && box.movement() == Vec2{}; };
    pursue("push " + std::string(crate), settled, act);
    path_.reset();
}

void Adventurer::stand_on(std::string_view plate, std::string_view gate) {
    work("open " + std::string(gate), [&] { return !shut(gate); }, [&] { head_for(actor(plate).center()); });
}

void Adventurer::fetch(std::string_view goblin) {
    const auto& lost = *actor(goblin).as<LostGoblin>();
    work(
        "fetch " + std::string(goblin), [&] { return lost.following() || lost.safe(); },
        [&] { head_for(lost.center()); });
}

void Adventurer::lead(Names goblins, std::string_view refuge) {
    const auto lost = [&](std::string_view name) -> const LostGoblin& { return *actor(name).as<LostGoblin>(); };
    const auto safe = [&](std::string_view name) { return lost(name).safe(); };
    const auto strays = [&](std::string_view name) { return !safe(name) && !lost(name).following(); };
    pursue(
        "lead the goblins to " + std::string(refuge), [&] { return std::ranges::all_of(goblins, safe); },
        [&] {
            const auto* stray = std::ranges::find_if(goblins, strays);
            if (!defend()) head_for(stray != goblins.end() ? lost(*stray).center() : actor(refuge).center());
        });
}

}  // namespace isle
