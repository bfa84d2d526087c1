#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <typeinfo>

#include "butai/scene/actor.hpp"
#include "collision/body.hpp"
#include "scene/action_list.hpp"
#include "scene/lineage.hpp"

namespace butai::detail {

/// What most actors do without, kept apart so that they stay small.
struct ActorExtras {
    Tags ignored;
    std::optional<Tags> passed;     ///< Nothing for the usual list.
    std::vector<Convex> pieces;     ///< A wall's shapes.
    std::optional<Convex> slanted;  ///< A map's shape that the hit area is only the box around. Movers use the box.
    float hit_angle = 0;
    Vec2 hit_pivot;

    Lineage lineage;
    Vec2 offset;
    Vec2 placed;  ///< Where it was when `offset` was last right. One that rides may have walked on since.
    std::uint16_t parent_teleports = 0;
    bool listed = false;                     ///< Among the scene's `Attachments`.
    Body::Role own_role = Body::Role::free;  ///< What it goes back to when detached.
    std::uint32_t tie = 0;                   ///< Its place among the `Attachments`, as they last laid it out.
    const Actor* root = nullptr;             ///< As they last found it.

    ActionList actions;
};

/// The engine's way into an actor.
struct ActorAccess {
    static Body& body(const Actor& actor) { return *actor.body_; }
    /// Null before it is spawned.
    static Stage* stage(const Actor& actor) { return actor.stage_; }
    static bool joined(const Actor& actor) { return actor.joined_; }
    static const ActorExtras* find_extras(const Actor& actor) { return actor.extras_.get(); }
    static ActorExtras& extras(Actor& actor);
    static const Tags& ignored(const Actor& actor);
    static const Tags& passed(const Actor& actor);
    /// The top of its chain of parents; itself if it has none.
    static const Actor& root(const Actor& actor);

    /// Its hit area as collision has it, before that is turned.
    static Convex unturned_shape(const Actor& actor);

    /// Of an attached actor, from its parent.
    static void set_offset(Actor& actor, Vec2 offset);
    /// Sets what `hit_area` gives and nothing else.
    static void set_outline(Actor& actor, const Shape& outline) { actor.hit_area_ = outline; }
    /// To be called after a change to its hit area, its pieces or its role. A mover is kept on the side of each wall
    /// that `old_center` is on.
    static void reshaped(Actor& actor, std::optional<Vec2> old_center = std::nullopt);
    /// To be called after a change to the tags that it has, ignores or passes.
    static void retagged(Actor& actor);
    /// To be called when an actor may be deep in walls that did not stop it on its way there.
    static void entered_freely(Actor& actor);
};

/// A class's name as it is written, for messages.
std::string class_name(const std::type_info& type);
/// Throws `Coin: problem`.
[[noreturn]] void refuse(const Actor& actor, std::string_view problem);

}  // namespace butai::detail
