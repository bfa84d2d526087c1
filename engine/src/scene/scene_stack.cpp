#include "scene/scene_stack.hpp"

#include <algorithm>

#include "audio/audio_access.hpp"
#include "input/input_state.hpp"
#include "scene/scoped_flag.hpp"

namespace butai::detail {

void SceneStack::clear() {
    const ScopedFlag busy(busy_);
    planned_.clear();
    removed_.clear();
    while (!scenes_.empty()) {
        const std::shared_ptr<Scene> top = std::move(scenes_.back());
        scenes_.pop_back();
    }
    while (!requests_.empty()) discard_requests_from(0);
}

bool SceneStack::stays(const Scene& scene) const { return std::ranges::count(planned_, &scene) > 0; }

std::shared_ptr<Scene> SceneStack::share(const Scene& scene) const {
    const auto found = std::ranges::find(scenes_, &scene, &std::shared_ptr<Scene>::get);
    return found != scenes_.end() ? *found : nullptr;
}

Scene* SceneStack::top_staying() const {
    const auto found = std::find_if(scenes_.rbegin(), scenes_.rend(), [&](const auto& scene) { return stays(*scene); });
    return found != scenes_.rend() ? found->get() : nullptr;
}

Scene* SceneStack::destination() const {
    Scene* staying = top_staying();
    return staying != nullptr || planned_.empty() ? staying : planned_.front();
}

// What a scene asks for while it sets up, such as a title card on top of it, comes after its own arrival.
void SceneStack::add(Change change, std::unique_ptr<Scene> scene) {
    {
        const NestingGuard nesting(60, "scenes keep changing to each other without a step between");
        const ScopedFlag busy(busy_);
        const std::size_t first = requests_.size();
        Scene& added = *scene;
        Request request{{}, std::move(scene)};
        while (!planned_.empty() &&
               (change == Change::start || (change == Change::replace && request.leaving.empty()))) {
            request.leaving.push_back(planned_.back());
            planned_.pop_back();
        }
        planned_.push_back(&added);
        requests_.push_back(std::move(request));
        try {
            added.bind_services(services_);
        } catch (...) {
            discard_requests_from(first);
            throw;
        }
    }
    apply_if_idle();
}

void SceneStack::remove(const Scene& scene) {
    if (std::erase(planned_, &scene) == 0) return;
    requests_.push_back({{&scene}, nullptr});
    apply_if_idle();
}

void SceneStack::discard_requests_from(std::size_t first) {
    std::vector<Request> discarded;  // Their scenes are destroyed last, when the plan is whole again.
    for (; requests_.size() > first; requests_.pop_back()) discarded.push_back(std::move(requests_.back()));
    planned_.clear();
    for (const auto& scene : scenes_) planned_.push_back(scene.get());
    for (const Request& request : requests_) {
        for (const Scene* scene : request.leaving) std::erase(planned_, scene);
        if (request.entering && !share(*request.entering)) planned_.push_back(request.entering.get());
    }
}

void SceneStack::apply_if_idle() {
    if (busy_) return;
    DeferredError error;
    apply_requests(error);
    error.rethrow();
}

void SceneStack::apply_requests(DeferredError& error) {
    const ScopedFlag busy(busy_);
    constexpr int most = 1000;
    for (int applied = 0; !requests_.empty(); ++applied) {
        // The `Runaway` silences the handlers, so the remaining requests bring no more.
        if (applied == most) {
            error.attempt([] { throw Runaway("scenes keep changing to each other without a step between"); });
        }
        apply(Request(requests_.front()), error);
        requests_.erase(requests_.begin());
    }
}

void SceneStack::apply(const Request& request, DeferredError& error) {
    const Scene* top = scenes_.empty() ? nullptr : scenes_.back().get();
    if (request.leaving.empty() && top != nullptr) error.attempt([&] { scenes_.back()->emit(Covered{}); });
    for (const Scene* leaving : request.leaving) {
        const std::shared_ptr<Scene> scene = share(*leaving);
        error.attempt([&] { scene->emit(Left{}); });
        std::erase(scenes_, scene);
        removed_.push_back(scene);
    }
    if (request.entering) {
        scenes_.push_back(request.entering);
        error.attempt([&] { scenes_.back()->emit(Entered{}); });
    } else if (!scenes_.empty() && scenes_.back().get() != top) {
        error.attempt([&] { scenes_.back()->emit(Uncovered{}); });
    }
}

std::size_t SceneStack::lowest(Below at_least) const {
    std::size_t index = scenes_.empty() ? 0 : scenes_.size() - 1;
    while (index > 0 && scenes_[index]->below_ >= at_least) --index;
    return index;
}

void SceneStack::aim_devices() {
    if (scenes_.empty()) return;
    const Scroller& top = scenes_.back()->scroller();
    InputAccess::set_view(services_.input(), top.view().top_left(), top.zoom());
    const Rect heard = lowest_shown().scroller().view();
    AudioAccess(services_.audio()).set_listener(heard.center(), heard.size());
}

void SceneStack::step() {
    if (busy_) throw Error("a game cannot be stepped from inside its own step");
    const ScopedFlag busy(busy_);
    removed_.clear();
    ++steps_;
    aim_devices();
    Input& input = services_.input();
    InputAccess::latch(input);
    DeferredError error;
    for (std::size_t i = lowest(Below::running); i < scenes_.size(); ++i) {
        InputAccess::set_muted(input, i + 1 < scenes_.size());
        error.attempt([&] { scenes_[i]->run_step(times_); });
    }
    apply_requests(error);

    times_.start();
    for (std::size_t i = 0; i < scenes_.size(); ++i) {
        InputAccess::set_muted(input, i + 1 < scenes_.size());
        error.attempt([&] { scenes_[i]->scroll_phase(); });
    }
    times_.end(StepTimes::scroll);
    apply_requests(error);
    removed_.clear();
    aim_devices();
    AudioAccess(services_.audio()).step();
    error.rethrow();
}

void SceneStack::render(Canvas& canvas) const {
    for (std::size_t i = lowest(Below::paused); i < scenes_.size(); ++i) scenes_[i]->render_phase(canvas);
}

}  // namespace butai::detail
