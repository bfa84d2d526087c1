#include "devtools/overlay.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "app/describe.hpp"
#include "graphics/canvas_access.hpp"
#include "input/input_state.hpp"
#include "scene/scene_stack.hpp"
#include "scene/stage.hpp"

namespace butai::detail {

namespace {

constexpr int frames_in_mean = 30;
constexpr Color veil{0, 0, 0, 100};  // Thin lines are lost on bright art.
constexpr float padding = 3;
constexpr float pointer_gap = 12;

const TextStyle& panel_style() {
    static const TextStyle style{.font = builtin_font, .line_gap = -3};
    return style;
}

// With its corner at `at`, or as near to that as keeps it in view.
void draw_panel(Canvas& canvas, const std::string& text, Vec2 at) {
    const Size words = measure(canvas.assets(), text, panel_style());
    const Size size{words.width + 2 * padding, words.height + padding};
    at = {std::max(0.F, std::min(at.x, canvas.size().width - size.width)),
          std::max(0.F, std::min(at.y, canvas.size().height - size.height))};
    canvas.fill(Rect{at, size}, Color{0, 0, 0, 190});
    canvas.text(text, at + Vec2{padding, 1}, panel_style());
}

float area_of(const Box& box) { return (box.x1 - box.x0) * (box.y1 - box.y0); }

}  // namespace

void Overlay::toggle() {
    bool& timed = SceneStack::of(game_).times.enabled;
    shown_ = !shown_;
    if (shown_) timed_before_ = timed;
    timed = shown_ || timed_before_;
    paused_ = false;
    granted_ = 0;
    restart_timing();
}

void Overlay::step_once() {
    if (paused_) ++granted_;
    paused_ = shown_;
}

void Overlay::restart_timing() {
    seconds_before_ = SceneStack::of(game_).times.seconds;
    steps_before_ = game_.steps();
    frames_ = 0;
    frame_seconds_ = 0;
}

void Overlay::add_frame(double seconds) {
    if (!shown_) return;
    frame_seconds_ += seconds;
    if (++frames_ < frames_in_mean) return;
    frame_mean_ = frame_seconds_ / frames_;
    const auto steps = static_cast<double>(game_.steps() - steps_before_);
    for (std::size_t phase = 0; steps > 0 && phase < phase_means_.size(); ++phase) {
        phase_means_[phase] = (SceneStack::of(game_).times.seconds[phase] - seconds_before_[phase]) / steps;
    }
    restart_timing();
}

// The lowest that shows: under a menu, it is still the world that is of interest.
const Scene& Overlay::scene() const {
    const auto& scenes = SceneStack::of(game_).scenes;
    std::size_t index = scenes.size() - 1;
    while (index > 0 && Stage::of(*scenes[index]).below != Below::hidden) --index;
    return *scenes[index];
}

// The device's and not the step's, so that it moves during a pause and a replay.
Vec2 Overlay::pointer() const { return InputAccess::state(game_.input()).devices.pointer_tracker.screen(); }

// The smallest, or a wide trigger would hide all that stands in it.
const Actor* Overlay::pointed_actor() const {
    const Stage& stage = Stage::of(scene());
    const Convex point = Convex::of(Circle{stage.scroller.view().top_left() + pointer() / stage.scroller.zoom(), 2});
    const Actor* found = nullptr;
    float smallest = 0;
    for (std::size_t i = 0; i < stage.members.size(); ++i) {
        const Body& body = stage.space.bodies[i];
        if (!stage.members[i].actor) continue;
        for (const Convex& piece : body.shapes()) {
            if (!body.hittable && area_of(piece.box) == 0) continue;
            if (!overlaps(piece, point, body.position) || (found != nullptr && area_of(piece.box) > smallest)) continue;
            found = stage.members[i].actor.get();
            smallest = area_of(piece.box);
        }
    }
    return found;
}

std::string Overlay::pointed() const {
    const Actor* actor = pointed_actor();
    if (actor == nullptr) return "";
    return fmt::format("{}\ntags {}\nat {}", class_of(*actor), text_of(actor->tags()), text_of(actor->position()));
}

std::string Overlay::summary() const {
    Stage& stage = Stage::of(scene());
    const auto actors = std::ranges::count_if(stage.members, [](const Member& each) { return each.actor != nullptr; });
    std::string text = fmt::format("{}\nstep {}{}\n{} actors, {} contacts\n", stage.name, game_.steps(),
                                   paused_ ? " PAUSED" : "", actors, stage.contacts.touches().size());
    const auto add_time = [&](std::string_view name, double seconds) {
        text += fmt::format("{:<9}{:>7.3f} ms\n", name, seconds * 1000);
    };
    for (std::size_t phase = 0; phase < phase_means_.size(); ++phase) add_time(phase_names[phase], phase_means_[phase]);
    add_time("render", frame_mean_);
    return text + (paused_ ? "F5 play   F6 step" : "F5 pause  F6 step");
}

void Overlay::draw(Canvas& canvas) const {
    if (!shown_ || SceneStack::of(game_).scenes.empty()) return;
    const Stage& stage = Stage::of(scene());
    CanvasAccess::begin_scene(canvas, {stage.drawn_offset(canvas.interpolation()), stage.scroller.zoom(), veil});
    draw_scene_marks(canvas, stage.scene);
    canvas.set_pass(Pass::screen);
    draw_panel(canvas, summary(), {canvas.size().width, 0});
    const std::string actor = pointed();
    if (!actor.empty()) draw_panel(canvas, actor, pointer() + Vec2{pointer_gap, pointer_gap});
}

}  // namespace butai::detail
