#include "waking/waymarks.hpp"

#include <algorithm>
#include <butai/kit/gate.hpp>
#include <butai/kit/journey.hpp>
#include <butai/rpg/door.hpp>
#include <cmath>
#include <set>
#include <utility>

#include "anchor/tuning.hpp"
#include "combat/footway.hpp"
#include "combat/target.hpp"
#include "terrain/terrain.hpp"
#include "things/post.hpp"
#include "tide/tide.hpp"
#include "wood/catapult.hpp"
#include "world/place.hpp"

namespace isle {

namespace {

constexpr struct {
    int steps_a_look = 10;
    int looks_to_calm = 9;
    float apart = 64;
    std::size_t most = 200;
    float from_foes = 250;
    float from_lock_in = 480;  ///< From a gate that has shut behind her.
    float from_edges = 20;
    float from_doors = 64;
    float worth_it = 320;  ///< Nearer to the checkpoint, she wakes there.
    float stride = 16;     ///< Of the search for a way back.
} waymarks;

// What a map leaves for the one that is made in its place.
struct HandedOn {
    std::vector<Vec2> spots;
};

// Searches the ground that she can get to on foot, by posts and by catapults. It takes no ledge, which is one way only.
class WayBack {
public:
    explicit WayBack(Place& place) : place_(place), hero_(place.hero()), checkpoint_(hero_.center()) {}

    /// Whether she can get from `spot` to the checkpoint or a door. Ground that an earlier search covered is a dead
    /// end.
    bool leads_from(Vec2 spot) {
        go(spot, spot);
        while (!due_.empty()) {
            const Vec2 at = due_.back();
            due_.pop_back();
            if (is_way_out(at)) return true;
            for (const Vec2 way : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}})
                go(at, at + way * waymarks.stride);
            take_rides(at);
        }
        return false;
    }

private:
    void go(Vec2 from, Vec2 to) {
        const std::pair cell{std::lround(to.x / waymarks.stride), std::lround(to.y / waymarks.stride)};
        const Vec2 at = Vec2{static_cast<float>(cell.first), static_cast<float>(cell.second)} * waymarks.stride;
        if (seen_.contains(cell) || !hero_.fits_at(at - hero_.hit_area().center()) || in_wall(place_, at)) return;
        if (ground_at(place_, at) != Ground::firm || ledge_between(place_, from, at)) return;
        seen_.insert(cell);
        due_.push_back(at);
    }

    void land_by(Vec2 point) {
        for (const Vec2 side : {Vec2{24, 0}, Vec2{-24, 0}, Vec2{0, 24}, Vec2{0, -24}}) {
            if (!wall_between(place_, point, point + side)) go(point, point + side);
        }
    }

    void take_rides(Vec2 at) {
        for (const Post& post : place_.all<Post>()) {
            if (distance(at, post.center()) > AnchorTuning{}.chain || ridden_.contains(&post)) continue;
            if (answer_of(post, {}) != Answer::post || wall_between(place_, at, post.center(), &post)) continue;
            ridden_.insert(&post);
            land_by(post.center());
        }
        for (const Catapult& catapult : place_.all<Catapult>()) {
            const auto& landing = catapult.lands();
            if (landing && distance(at, catapult.center()) < 2 * waymarks.stride) land_by(landing->bounds().center());
        }
    }

    bool is_way_out(Vec2 at) const {
        const auto is_here = [&](const Door& door) { return door.bounds().grown(waymarks.stride / 2).contains(at); };
        return distance(at, checkpoint_) < 1.5F * waymarks.stride || std::ranges::any_of(place_.all<Door>(), is_here);
    }

    Place& place_;
    const Hero& hero_;
    Vec2 checkpoint_;
    std::set<std::pair<long, long>> seen_;
    std::set<const Post*> ridden_;
    std::vector<Vec2> due_;
};

}  // namespace

void Waymarks::hand_on() const { place_.service<HandedOn>().spots = spots_; }

void Waymarks::update(Step& step) {
    if (auto& handed = place_.service<HandedOn>().spots; !handed.empty()) retrace(std::exchange(handed, {}));
    if (step.number() % waymarks.steps_a_look != 0) return;
    const std::optional<Vec2>& checkpoint = place_.state<Journey>().checkpoint.at;
    if (std::exchange(checkpoint_, checkpoint) != checkpoint) spots_.clear();

    const Hero& hero = place_.hero();
    const Vec2 here = hero.center();
    const auto locks_in = [&](const Gate& gate) {
        return !gate.stays() && !gate.open() && distance(gate.center(), here) < waymarks.from_lock_in;
    };
    const auto near = [&](const Actor& foe) { return distance(foe.center(), here) < waymarks.from_foes; };
    alarm_.step();
    if (std::ranges::any_of(place_.all("enemy"), near) || std::ranges::any_of(place_.all<Gate>(), locks_in))
        alarm_.start(waymarks.looks_to_calm);
    if (!alarm_.ready() || !hero.active() || !hero.on_safe_ground()) return;
    if ((!spots_.empty() && distance(spots_.back(), here) < waymarks.apart) || !is_calm(here)) return;
    if (spots_.size() == waymarks.most) spots_.erase(spots_.begin());
    spots_.push_back(here);
}

bool Waymarks::is_calm(Vec2 spot) const {
    const auto* tide = place_.first<Tide>();
    if ((tide != nullptr && tide->reaches(spot)) || ground_at(place_, spot, waymarks.from_edges) != Ground::firm)
        return false;
    const auto is_door = [](const Actor& it) { return it.as<Door>() != nullptr || it.has_tag("deck"); };
    const auto is_boss = [&](const Actor& it) { return distance(it.center(), spot) < waymarks.from_lock_in; };
    return std::ranges::none_of(place_.actors_in(Circle{spot, waymarks.from_foes}), tough) &&
           std::ranges::none_of(place_.actors_in(Circle{spot, waymarks.from_doors}), is_door) &&
           std::ranges::none_of(place_.all("boss"), is_boss);
}

void Waymarks::retrace(std::vector<Vec2> spots) {
    Hero& hero = place_.hero();
    WayBack way_back(place_);
    for (; !spots.empty(); spots.pop_back()) {
        const Vec2 spot = spots.back();
        if (distance(spot, hero.center()) < waymarks.worth_it) break;
        if (!is_calm(spot) || !hero.fits_at(spot - hero.hit_area().center()) || !way_back.leads_from(spot)) continue;
        hero.set_position(spot - hero.hit_area().center());
        place_.scroller().snap();
        break;
    }
    spots_ = std::move(spots);
    checkpoint_ = place_.state<Journey>().checkpoint.at;
}

}  // namespace isle
