#pragma once

#include <memory>
#include <vector>

#include "butai/core/handle.hpp"
#include "butai/core/name.hpp"
#include "butai/scene/action.hpp"
#include "core/deferred_error.hpp"

namespace butai::detail {

/// The actions of one actor or scene. They may add and stop each other, and themselves.
class ActionList {
public:
    /// It first runs in the step numbered `not_before`, or the first after that.
    void add(const Name& key, std::unique_ptr<Action> action, std::int64_t not_before);
    Action* find(const Name& key) const;
    void stop(const Name& key);
    void stop_all();
    bool empty() const { return runs_.empty(); }
    /// An action that throws is over.
    void advance(Step& step, Scene& scene, Actor* actor, DeferredError& error);

private:
    struct Run {
        Name key;
        std::unique_ptr<Action> action;
        std::int64_t not_before = 0;
        bool started = false;
        bool over = false;
    };
    Run* find_run(const Name& key) const;
    void sweep();

    std::vector<std::unique_ptr<Run>> runs_;
    bool advancing_ = false;
};

/// Runs a scene's actions and its actors'. It lists the actors that have any, so that the others cost nothing.
class ActionRunner {
public:
    ActionList& of_scene() { return of_scene_; }
    /// To be called when a joined actor gets an action, and when an actor joins.
    void enlist(Actor& actor);
    /// The first step for an action that is added now: one that another action adds waits for the next.
    std::int64_t first_step() const { return advancing_ ? step_ + 1 : 0; }
    /// The scene's, then the actors' in spawn order.
    void advance(Step& step, Scene& scene, DeferredError& error);

private:
    ActionList of_scene_;
    std::vector<Handle<Actor>> actors_;
    std::int64_t step_ = 0;
    bool sorted_ = true;
    bool advancing_ = false;
};

}  // namespace butai::detail
