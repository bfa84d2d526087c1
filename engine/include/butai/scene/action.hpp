#pragma once

#include <cstdint>

namespace butai {

class Actor;
class Scene;
class Step;

namespace detail {
class ActionList;
}

/// How far an action has come.
enum class Progress : std::uint8_t {
    running,          ///< It wants another step.
    done,             ///< What follows it starts at once.
    done_after_move,  ///< It has asked for its last move, so what follows starts in the next step, from the new place.
};

/// What an action works with in one step. Do not keep it.
class Cue {
public:
    /// The step under way.
    Step& step() const { return step_; }
    /// The scene in which the action runs.
    Scene& scene() const { return scene_; }
    /// The actor that it acts on. Throws in a scene's action, outside `act::direct`.
    Actor& actor() const;
    /// True once the action was stopped or replaced, or its actor released: start nothing more.
    bool stopped() const;
    /// The same for `other`, to hand to an inner action. It must not outlive this one.
    Cue directing(Actor& other) const { return {step_, scene_, &other, stopped_, this}; }

private:
    friend class detail::ActionList;
    Cue(Step& step, Scene& scene, Actor* actor, const bool& stopped, const Cue* outer)
        : step_(step), scene_(scene), actor_(actor), stopped_(stopped), outer_(outer) {}

    Step& step_;
    Scene& scene_;
    Actor* actor_;
    const bool& stopped_;
    const Cue* outer_;
};

/// Something that an actor or a scene does over several steps. Those in `butai::act` are ready to `run`; subclass it
/// for one of your own.
class Action {
public:
    Action() = default;
    Action(const Action&) = delete;
    Action& operator=(const Action&) = delete;
    virtual ~Action() = default;

    /// Called when its turn comes, and again for each round of a `repeat`: reset its counters here.
    /// An action that takes no time does its work here, and says that it is done.
    virtual Progress start(const Cue& /*cue*/) { return Progress::running; }
    /// Called once a step while it is running, after all updates and before anybody moves.
    virtual Progress advance(const Cue& cue) = 0;
};

}  // namespace butai
