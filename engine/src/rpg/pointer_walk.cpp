#include "rpg/pointer_walk.hpp"

#include <algorithm>

#include "butai/rpg/player.hpp"
#include "butai/scene/background_actor.hpp"
#include "butai/scene/scene.hpp"
#include "map/elevation.hpp"
#include "navigation/walkable_area.hpp"
#include "rpg/grid_walk.hpp"
#include "scene/actor_access.hpp"

namespace butai::detail {

namespace {

constexpr int steps_to_steer = 20;
constexpr float sprite_reach = 128;  // How far from its hit area a sprite can be pressed.
constexpr float beside = 4;          // A gap at which a target is reached.

bool shows_at(const Actor& actor, Vec2 place) {
    // A chest or a bell, and not a tree.
    if (const auto* thing = actor.as<BackgroundActor>(); thing != nullptr && !thing->sprite().image.empty()) {
        return thing->visible() && thing->has_handler<Interact>() &&
               Rect{thing->position(), measure(thing->scene().assets(), thing->sprite())}.contains(place);
    }
    const auto* figure = actor.as<SpriteActor>();
    return figure != nullptr && figure->visible() && Rect{figure->position(), figure->size()}.contains(place);
}

bool holds(const Found<Actor>& actors, const Actor& wanted) {
    return std::ranges::any_of(actors, [&](const Actor& actor) { return &actor == &wanted; });
}

// Whether the action key would reach it, were the player to face it.
bool can_reach(const Player& player, const Actor& target) {
    const Vec2 way = (target.center() - player.center()).normalized() * player.size().width;
    return holds(player.scene().actors_along({player.center(), player.center() + way}), target);
}

}  // namespace

std::vector<Handle<Actor>> actors_under(const Player& player, Vec2 place) {
    const Found<Actor> hit = player.scene().actors_at(place);
    std::vector<Handle<Actor>> actors;
    for (Actor& actor : player.scene().actors_in(Rect{place, {}}.grown(sprite_reach))) {
        if (!share_elevation(player, actor)) continue;
        if (&actor != &player && (shows_at(actor, place) || holds(hit, actor))) actors.emplace_back(actor);
    }
    std::ranges::stable_sort(actors, {}, [&](const Handle<Actor>& actor) { return distance(actor->center(), place); });
    return actors;
}

void PointerWalk::start(const Player& player, Vec2 place, Actor* target) {
    stop();
    aim_ = target != nullptr ? Aim::target : Aim::place;
    place_ = place;
    target_ = target;
    held_ = 1;
    teleports_ = ActorAccess::body(player).teleports;
}

void PointerWalk::stop() {
    aim_ = Aim::none;
    route_ = {};
    follower_.reset();
}

std::optional<Vec2> PointerWalk::destination() const {
    if (aim_ == Aim::place) return place_;
    return aim_ == Aim::target && target_ ? std::optional(target_->center()) : std::nullopt;
}

PointerWalk::Order PointerWalk::step(const Player& player, const Pointer& pointer) {
    if (!destination() || teleports_ != ActorAccess::body(player).teleports) stop();
    if (aim_ == Aim::none) return {};
    // While the press lasts, it may yet turn into steering.
    const bool pressing = aim_ == Aim::place && held_ > 0;
    if (const auto stairs = pressing ? std::nullopt : route_.next(player, place_, target_.get()))
        return to_stairs(player, *stairs);
    return aim_ == Aim::place ? to_place(player, pointer) : to_target(player);
}

PointerWalk::Order PointerWalk::to_stairs(const Player& player, Vec2 stairs) {
    const GridWalk* grid = GridWalk::of(player);
    const Vec2 way = grid != nullptr ? grid->lead(stairs, nullptr).direction : follower_.direction(player, stairs);
    if (grid != nullptr ? way == Vec2{} : follower_.cut_off()) stop();
    return {way};
}

PointerWalk::Order PointerWalk::to_place(const Player& player, const Pointer& pointer) {
    const GridWalk* grid = GridWalk::of(player);
    if (held_ > steps_to_steer) {
        place_ = pointer.world;
        if (pointer.held())
            return {grid != nullptr ? grid->lead(place_, nullptr).direction : stride_to(player, place_)};
        stop();
        return {};
    }
    held_ = held_ > 0 && pointer.held() ? held_ + 1 : 0;
    if (grid != nullptr) {
        const Vec2 way = grid->lead(place_, nullptr).direction;
        if (held_ == 0 && way == Vec2{} && !route_.next(player, place_, nullptr)) stop();
        return {way};
    }
    const Vec2 direction = follower_.direction(player, place_);
    if (held_ == 0 && (follower_.arrived() || follower_.cut_off()) && !route_.next(player, place_, nullptr)) stop();
    return {direction};
}

PointerWalk::Order PointerWalk::to_target(const Player& player) {
    Actor& target = *target_;
    if (const GridWalk* grid = GridWalk::of(player)) {
        const GridWalk::Lead lead = grid->lead({}, &target);
        if (lead.direction == Vec2{}) stop();
        return {lead.direction, lead.arrived ? &target : nullptr};
    }
    const bool near = holds(player.scene().actors_in(player.bounds().grown(beside)), target);
    if (!near) {
        const Vec2 direction = follower_.direction(player, target);
        if (!follower_.arrived() && !follower_.cut_off()) return {direction};
    }
    stop();
    return {.reached = near || can_reach(player, target) ? &target : nullptr};
}

}  // namespace butai::detail
