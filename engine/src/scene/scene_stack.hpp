#pragma once

#include "butai/scene/scene.hpp"
#include "scene/step_times.hpp"

namespace butai::detail {

/// A game's scenes, and the changes to them that wait for the end of the step.
class SceneStack {
public:
    using Change = Services::Change;

    explicit SceneStack(Services& services) : services_(services) {}
    SceneStack(const SceneStack&) = delete;
    SceneStack& operator=(const SceneStack&) = delete;
    ~SceneStack() { clear(); }

    std::vector<std::unique_ptr<Scene>> scenes;
    std::int64_t steps = 0;
    bool quitting = false;
    StepTimes times;

    void request(Change change, std::unique_ptr<Scene> scene);
    /// Latches the input, then steps each scene that runs.
    void step();
    /// Draws each scene that shows.
    void render(Canvas& canvas) const;
    /// Destroys every scene, from the top down, with no events.
    void clear();

private:
    struct Request {
        Change change;
        std::unique_ptr<Scene> scene;
    };

    std::size_t lowest(Below at_least) const;
    void apply_requests();
    void apply(Request request);
    void remove_top();
    void aim_devices();

    Services& services_;
    std::vector<Request> requests_;
    std::vector<std::unique_ptr<Scene>> removed_;
    bool busy_ = false;
};

}  // namespace butai::detail
