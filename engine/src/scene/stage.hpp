#pragma once

#include "butai/scene/scene.hpp"
#include "collision/bounce.hpp"
#include "collision/contacts.hpp"
#include "collision/rotator.hpp"
#include "core/deferred_error.hpp"
#include "scene/action_list.hpp"
#include "scene/attachments.hpp"
#include "scene/fade.hpp"
#include "scene/groups.hpp"
#include "scene/hit_stop.hpp"
#include "scene/nearest_search.hpp"
#include "scene/step_times.hpp"

namespace butai::detail {

class PathFinder;

/// Where a ray enters an actor.
struct RayEntry {
    Actor* actor;
    std::uint32_t body;
    float distance;
    Vec2 normal;
};

/// The inside of a `Scene`: its actors' life cycle, and the phases of its step.
class Stage {
public:
    Stage(Scene& owner, std::string scene_name) : scene(owner), name(std::move(scene_name)), scroller(owner) {}
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;
    ~Stage();
    static Stage& of(const Scene& scene) { return *scene.stage_; }

    Scene& scene;
    std::string name;
    Services* services = nullptr;
    std::int64_t steps = 0;
    Size size;  ///< Empty for the view's.
    Color background = colors::transparent;
    Color ambient = colors::white;
    Below below = Below::hidden;
    Fade fade;
    Scroller scroller;
    HitStop hit_stop;
    Performers performers;

    Space space;
    Contacts contacts{space};
    Pusher pusher{space, contacts};
    Rotator rotator{space, contacts, pusher};
    Attachments attachments{space, pusher};
    Groups groups;
    NearestSearch nearest{space, groups};
    std::vector<Member> members;        ///< In step with `space.bodies`. A disposed actor leaves a null.
    std::vector<Piece> pieces;          ///< Room for a search.
    std::vector<RayEntry> ray_entries;  ///< Room for searches by ray, one after another if they nest.

    std::shared_ptr<PathFinder> path_finder;  ///< Made when a path is first asked for.

    /// Gives the scene its services, and sets it up.
    void bind(Services& shared);
    void take(std::unique_ptr<Actor> actor, Hooks hooks);
    void note_release(Actor& actor);
    /// Writes an actor's tags into its body.
    void filter(Actor& actor);

    /// Update, move, hit test and dispose. If the game's code throws, the step still runs to its end, then throws.
    void step(StepTimes& times);
    /// Ends a game's step. If this scene had no part in it, all stays where it is, and nothing is interpolated.
    void scroll();
    void render(Canvas& canvas);
    Vec2 drawn_offset(float interpolation) const { return scroller.drawn_offset(interpolation); }

private:
    template <bool Hooks::* Wanted, void (Actor::*Hook)(Step&)>
    void call_actors(Step& step);
    void move(Step& step);
    void hold();
    void hit_test();
    template <class Event>
    void tell_those_left(const Touch& touch);
    void dispose();
    void part(Touch& touch);
    void part_only(std::span<Actor* const> actors);
    void tell_released();
    void destroy_released();
    void destroy_member(std::uint32_t slot);
    void join_waiting();
    void join(Member member);
    void point_at_bodies();
    std::uint64_t bits_of(const Tags& tags) const;

    Bounce bounce_{space};
    DeferredError error_;
    std::vector<Member> waiting_;
    std::vector<Actor*> released_;
    std::vector<Actor*> leaving_;
    std::vector<std::uint32_t> partings_;   // A heap of places among the touches.
    std::vector<Name> filtered_tags_{"*"};  // Each has the bit of its place.
    std::size_t disposal_rounds_ = 0;       // In this step.
    std::size_t short_lived_ = 0;           // Actors that were spawned and released while this step disposed.
    std::size_t after_movers_ = 0;          // How many members want `after_move`.
    bool stepping_ = false;
    bool stepped_ = false;
    bool skipped_ = false;  // For a hit-stop.
    bool held_ = false;
};

}  // namespace butai::detail
