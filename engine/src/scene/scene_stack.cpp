#include "scene/scene_stack.hpp"

#include "audio/audio_access.hpp"
#include "input/input_state.hpp"
#include "scene/raised.hpp"
#include "scene/stage.hpp"

namespace butai::detail {

void SceneStack::clear() {
    const Raised busy(busy_);
    removed_.clear();
    while (!scenes.empty()) {
        const std::unique_ptr<Scene> top = std::move(scenes.back());
        scenes.pop_back();
    }
    while (!requests_.empty()) std::exchange(requests_, {}).clear();
}

void SceneStack::request(Change change, std::unique_ptr<Scene> scene) {
    {
        // What a scene asks for while it sets up, such as a title card on top of it, comes after its own arrival.
        const Raised busy(busy_);
        const auto place = static_cast<std::ptrdiff_t>(requests_.size());
        if (scene) Stage::of(*scene).bind(services_);
        requests_.insert(requests_.begin() + place, {change, std::move(scene)});
    }
    if (!busy_) apply_requests();
}

void SceneStack::apply_requests() {
    const Raised busy(busy_);
    constexpr int most = 1000;
    for (int applied = 0; !requests_.empty(); ++applied) {
        if (applied == most) throw Error("scenes keep changing to each other without a step between");
        Request request = std::move(requests_.front());
        requests_.erase(requests_.begin());
        apply(std::move(request));
    }
}

void SceneStack::apply(Request request) {
    if (request.change == Change::push) {
        if (!scenes.empty()) scenes.back()->emit(Covered{});
    } else if (!scenes.empty()) {
        remove_top();
        while (request.change == Change::start && !scenes.empty()) remove_top();
    }
    if (request.scene) {
        scenes.push_back(std::move(request.scene));
        scenes.back()->emit(Entered{});
    } else if (!scenes.empty()) {
        scenes.back()->emit(Uncovered{});
    }
}

// It is destroyed later, as the code that asked for the change may be its own.
void SceneStack::remove_top() {
    scenes.back()->emit(Left{});
    removed_.push_back(std::move(scenes.back()));
    scenes.pop_back();
}

std::size_t SceneStack::lowest(Below at_least) const {
    std::size_t index = scenes.empty() ? 0 : scenes.size() - 1;
    while (index > 0 && Stage::of(*scenes[index]).below >= at_least) --index;
    return index;
}

void SceneStack::aim_devices() {
    if (scenes.empty()) return;
    const Scroller& top = scenes.back()->scroller();
    InputAccess::set_view(services_.input(), top.view().top_left(), top.zoom());
    const Rect heard = scenes[lowest(Below::paused)]->scroller().view();
    AudioAccess(services_.audio()).set_listener(heard.center(), heard.size());
}

void SceneStack::step() {
    if (busy_) throw Error("a game cannot be stepped from inside its own step");
    const Raised busy(busy_);
    removed_.clear();
    ++steps;
    aim_devices();
    Input& input = services_.input();
    InputAccess::latch(input);
    for (std::size_t i = lowest(Below::running); i < scenes.size(); ++i) {
        InputAccess::set_muted(input, i + 1 < scenes.size());
        Stage::of(*scenes[i]).step(times);
    }
    apply_requests();

    times.start();
    for (std::size_t i = 0; i < scenes.size(); ++i) {
        InputAccess::set_muted(input, i + 1 < scenes.size());
        Stage::of(*scenes[i]).scroll();
    }
    times.end(StepTimes::scroll);
    apply_requests();
    removed_.clear();
    aim_devices();
    AudioAccess(services_.audio()).step();
}

void SceneStack::render(Canvas& canvas) const {
    for (std::size_t i = lowest(Below::paused); i < scenes.size(); ++i) Stage::of(*scenes[i]).render(canvas);
}

}  // namespace butai::detail
