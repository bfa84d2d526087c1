#include "butai/rpg/dialogue_box.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "butai/dialogue/dialogue_runner.hpp"
#include "butai/dialogue/variables.hpp"
#include "butai/dialogue/vocabulary.hpp"
#include "butai/rpg/travel.hpp"
#include "butai/scene/scene.hpp"
#include "butai/ui/menu.hpp"
#include "core/deferred_error.hpp"
#include "rpg/dialogue_pause.hpp"
#include "rpg/dialogue_placement.hpp"
#include "rpg/line_listener.hpp"
#include "rpg/player_holds.hpp"
#include "rpg/typewriter.hpp"
#include "scene/scene_stack.hpp"
#include "ui/drawing.hpp"
#include "ui/menu_motion.hpp"
#include "ui/navigator.hpp"

namespace butai {

namespace {

using Kind = DialogueStep::Kind;

/// Steps for which new options take no press, as the player may still be hurrying the text.
constexpr int option_guard = 15;

/// Every conversation that has been asked for and is not over, oldest first. A scene lists only actors that have
/// joined.
struct Conversations {
    std::vector<Handle<DialogueBox>> boxes;
};

// A scene's fade is in the topmost layer at y 0. Under it, a line in the dark would wait unseen for its press.
void lift_over_fades(Actor& actor) {
    actor.set_layer(std::numeric_limits<int>::max());
    actor.set_position({0, 1});
}

bool can_choose(const DialogueStep& step) {
    return step.kind == Kind::options && std::ranges::any_of(step.options, &DialogueOption::available);
}

}  // namespace

struct DialogueBox::State {
    State(Services& game, std::string_view first_node)
        : services(game),
          runner(game.assets().get<DialogueScript>(game.service<DialogueSetup>().script), game.state<Variables>(),
                 game.random(),
                 {.vocabulary = &game.service<Vocabulary>(),
                  .strings = &game.service<Strings>(),
                  .paused = [this] { return changing_scene(); },
                  .saliency = game.service<DialogueSetup>().saliency}),
          node(first_node),
          assignments(game.states().assignments()) {
        runner.start(node);
    }

    /// The scene that it goes on in, if its own is leaving: a new map, or the scene below one in which it never began.
    /// A load or a new game ends it, as it belongs to the story that was left. So does leaving a scene before
    /// the talk that greets the player there has begun.
    Scene* next_scene() const {
        const auto& stack = detail::SceneStack::of(services);
        Scene* next = stack.destination();
        if (stack.stays(box->scene()) || next == nullptr || services.states().assignments() != assignments) {
            return nullptr;
        }
        if (on_arrival && !begun) return nullptr;
        const bool is_new = stack.share(*next) == nullptr;
        return (is_new ? dynamic_cast<MapScene*>(next) != nullptr : !begun) ? next : nullptr;
    }
    bool changing_scene() const {
        return box && (services.service<Travel>().departs_from(box->scene()) || next_scene() != nullptr);
    }

    Services& services;
    DialogueRunner runner;
    std::string node;
    int assignments;
    Handle<DialogueBox> box;                         ///< The one that shows it.
    std::vector<Handle<DialogueBox>> earlier_boxes;  ///< Those of earlier maps that have callbacks.
    std::string language;
    std::optional<detail::DialoguePlacement> place;
    std::optional<detail::Typewriter> typewriter;
    Handle<Menu> menu;
    Handle<const Actor> speaker;  ///< The last who was found, or else the actor that the player used.
    detail::DialoguePause pausing;
    detail::PlayerHolds holds;
    std::int64_t pause = 0;     ///< Steps left of a `<<wait>>`, or of the options' guard.
    bool looked_ahead = false;  ///< The runner has gone on to the options after the line on show.
    int shown_for = 0;          ///< Steps since the box opened.
    bool pointer_down = false;
    bool skipping = false;
    bool on_arrival = false;  ///< It was asked of a scene that was still setting up, or about to enter.
    bool begun = false;
    bool finished = false;
    bool ended = false;
};

DialogueBox::DialogueBox(Scene& scene, std::shared_ptr<State> state) : state_(std::move(state)) {
    state_->box = *this;
    lift_over_fades(*this);
    on<Released>([this] { end(); });
    // Not `listen`, which ends with a release: a box that is released in a paused scene must still tell of its end.
    left_ = scene.on<Left>([this] { follow_scene_change(); });
    listen<Covered>(scene, [this] {
        state_->pausing.call_off();
        state_->pointer_down = false;
        state_->skipping = false;
        if (!state_->menu) return;
        state_->menu->set_active(false);
        state_->pause = option_guard;
    });
}

DialogueBox::~DialogueBox() { left_.cancel(); }

DialogueBox* DialogueBox::in(const Scene& scene) {
    for (const Handle<DialogueBox>& box : scene.service<Conversations>().boxes) {
        if (box && &box->scene() == &scene && !box->state_->ended) return box.get();
    }
    return nullptr;
}

DialogueBox& talk(Scene& scene, std::string_view node, std::function<void()> finished) {
    const auto& stack = detail::SceneStack::of(scene.services());
    Scene& where = stack.stays(scene) || stack.destination() == nullptr ? scene : *stack.destination();
    auto& boxes = scene.service<Conversations>().boxes;
    std::erase_if(boxes, [](const Handle<DialogueBox>& box) { return !box; });
    const auto same = std::ranges::find_if(boxes, [&](const Handle<DialogueBox>& box) {
        return (&box->scene() == &where || &box->scene() == &scene) && box->state_->node == node && !box->state_->ended;
    });
    DialogueBox* box = same != boxes.end() ? same->get() : nullptr;
    if (box == nullptr) {
        box = &where.spawn<DialogueBox>(where, std::make_shared<DialogueBox::State>(scene.services(), node));
        box->state_->on_arrival = &where == &scene && stack.share(scene) == nullptr;
        const auto& used = detail::scene_data<detail::LastInteraction>(where);
        if (used.step == where.steps()) box->state_->speaker = used.target;
        boxes.emplace_back(box);
        DialogueBox::in(where)->hold_players();
    }
    if (!finished) return *box;
    if (&box->scene() != &scene) box->kept_scenes_.push_back(stack.share(scene));
    box->on<DialogueEnded>([finished = std::move(finished)](const DialogueEnded& ended) {
        if (ended.finished) finished();
    });
    return *box;
}

const DialogueLine* DialogueBox::line() const { return state_->typewriter ? &state_->typewriter->line() : nullptr; }

std::string DialogueBox::typed() const { return state_->typewriter ? state_->typewriter->typed() : ""; }

bool DialogueBox::typing() const { return state_->typewriter && state_->typewriter->typing(); }

std::span<const DialogueOption> DialogueBox::options() const {
    if (!state_->menu) return {};
    return state_->runner.current().options;
}

Menu* DialogueBox::menu() const { return state_->menu.get(); }

void DialogueBox::hold_players() { state_->holds.hold_players_of(scene()); }

// What a command was waiting for went with the old scene, so the script goes on after it.
void DialogueBox::follow_scene_change() {
    State& state = *state_;
    Scene* next = released() ? nullptr : state.next_scene();
    if (next == nullptr || !state.runner.skip_wait()) return end();

    auto& successor = next->spawn<DialogueBox>(*next, state_);
    successor.kept_scenes_ = std::exchange(kept_scenes_, {});
    if (has_handler<DialogueEnded>()) {
        state.earlier_boxes.emplace_back(*this);
        successor.kept_scenes_.push_back(detail::SceneStack::of(state.services).share(scene()));
    }
    auto& boxes = scene().service<Conversations>().boxes;
    *std::ranges::find(boxes, this, &Handle<DialogueBox>::get) = successor;
    state.holds = {};
    state.speaker = {};
    successor.hold_players();
    if (!state.menu) return;
    state.menu->release();
    successor.offer();
}

// It runs when actors are disposed of, after every player has had its update: none sees the press that ended it.
void DialogueBox::end() {
    if (std::exchange(state_->ended, true)) return;
    if (state_->menu) state_->menu->release();
    state_->holds = {};
    if (DialogueBox* next = in(scene())) next->hold_players();
    const DialogueEnded ended{state_->node, state_->finished};
    detail::DeferredError error;
    for (const Handle<DialogueBox>& box : state_->earlier_boxes) {
        if (box) error.attempt([&] { box->emit(ended); });
    }
    error.attempt([&] { emit(ended); });
    error.attempt([&] { scene().emit(ended); });
    error.rethrow();
}

void DialogueBox::proceed() {
    State& state = *state_;
    state.begun = true;
    const DialogueStep* step = &state.runner.next();
    while (step->kind == Kind::options && !can_choose(*step)) step = &state.runner.next();
    if (released()) return;
    state.looked_ahead = false;
    state.language = scene().service<Strings>().language();
    if (step->kind != Kind::options) state.typewriter.reset();
    if (step->kind != Kind::line && step->kind != Kind::options) {
        state.place.reset();
    } else if (step->kind == Kind::line || !state.typewriter) {
        const Actor* speaker = step->kind == Kind::line ? detail::find_speaker(scene(), step->line.character) : nullptr;
        if (speaker != nullptr) state.speaker = speaker;
        state.place = detail::DialoguePlacement::choose(scene(), state.speaker.get(), state.place);
    }
    const auto& heard = scene().service<detail::LineListener>().heard;
    if (heard && step->kind == Kind::line) heard(step->source);
    switch (step->kind) {
        case Kind::line: state.typewriter.emplace(scene().services(), step->line, state.place->box); break;
        case Kind::options: offer(); break;
        case Kind::wait: state.pause = std::llround(std::clamp(step->seconds, 0., 1e9) * steps_per_second); break;
        case Kind::busy: break;
        case Kind::command:
            throw Error(step->source, "the game has no command <<" + step->command +
                                          ">>; add it with service<Vocabulary>().command(...)");
        case Kind::end: state.finished = true; release();
    }
}

// A question's options come up beside it once it is typed, with no press between.
void DialogueBox::look_ahead() {
    State& state = *state_;
    if (state.looked_ahead || state.menu || typing() || !state.typewriter->on_last_page()) return;
    if (std::ranges::count(state.typewriter->line().tags, "lastline") == 0) return;
    if (state.changing_scene()) return;
    state.looked_ahead = true;
    if (can_choose(state.runner.next())) offer();
}

void DialogueBox::offer() {
    State& state = *state_;
    const Rect& box = state.place->box;
    const Rect room = Rect{{}, scene().services().view_size()}.grown(-detail::view_margin);
    const float indent = state.typewriter ? std::floor(box.width * 0.4F) : 0;  // The name plate is on the left.
    const float top = state.place->at_top && state.typewriter ? box.bottom() + 2 : room.y;
    const float bottom = !state.place->at_top && state.typewriter ? box.y - 2 : room.bottom();
    Menu& menu = scene().spawn<Menu>(MenuOptions{.within = {box.x + indent, top, box.width - indent, bottom - top},
                                                 .anchor = {state.typewriter ? 1 : 0.5F, state.place->at_top ? 0 : 1},
                                                 .closable = false});
    const std::vector<DialogueOption>& all = state.runner.current().options;
    for (std::size_t i = 0; i < all.size(); ++i) {
        const auto words = [box = Handle<DialogueBox>(*this), i](const Strings&) -> const StyledText& {
            static const StyledText none;
            return box && i < box->options().size() ? box->options()[i].line.text : none;
        };
        const auto chosen = [box = Handle<DialogueBox>(*this), i] {
            if (box) box->choose(static_cast<int>(i));
        };
        menu.add(ui::Button(words, chosen)).enabled = all[i].available;
    }
    menu.select(static_cast<int>(std::ranges::find_if(all, &DialogueOption::available) - all.begin()));
    menu.set_active(false);
    lift_over_fades(menu);
    state.menu = menu;
    state.skipping = false;
    state.pause = option_guard;
}

void DialogueBox::advance() {
    State& state = *state_;
    if (!state.typewriter || state.menu || released()) return;
    if (state.box && state.box.get() != this) return state.box->advance();
    if (typing()) {
        state.typewriter->finish_page();
        look_ahead();
    } else if (state.typewriter->on_last_page()) {
        proceed();
    } else {
        state.typewriter->turn_page();
    }
}

void DialogueBox::choose(int option) {
    if (state_->box && state_->box.get() != this) return state_->box->choose(option);
    if (!state_->menu) throw Error("the dialogue box shows no options to choose from");
    state_->runner.choose(option);
    state_->menu->release();
    state_->typewriter.reset();
    state_->pause = 0;
    proceed();
}

void DialogueBox::skip() { state_->skipping = !state_->menu && !state_->ended; }

bool DialogueBox::skipping() const { return state_->skipping && !state_->ended; }

void DialogueBox::add_skip_button(Menu& pause_menu) {
    const auto chosen = [box = Handle<DialogueBox>(*this), &pause_menu] {
        pause_menu.close();
        if (box) box->skip();
    };
    pause_menu.add(ui::Button("butai.skip", chosen)).enabled = !state_->menu;
}

// Not on the way to another map, as its arrival would close the menu.
bool DialogueBox::pauses(const Input& input) {
    State& state = *state_;
    if (state.changing_scene()) {
        state.pausing.call_off();
        return false;
    }
    if (!state.pausing.update(*this, input)) return false;
    state.pointer_down = false;
    if (state.menu) state.menu->set_active(false);
    return true;
}

void DialogueBox::update(Step& step) {
    State& state = *state_;
    if (!std::ranges::all_of(state.earlier_boxes, &Handle<DialogueBox>::get)) return release();
    if (in(scene()) != this) return;
    hold_players();
    if (const std::string& language = scene().service<Strings>().language(); state.language != language) {
        state.language = language;
        state.runner.retranslate();
        const DialogueStep& now = state.runner.current();
        if (state.typewriter && now.kind == Kind::line)
            state.typewriter.emplace(scene().services(), now.line, state.place->box);
    }

    state.shown_for = state.place ? std::min(state.shown_for + 1, detail::MenuMotion::opening_steps) : 0;
    if (pauses(step.input())) return;
    if (state.skipping && detail::other_menu_open(*this)) state.skipping = false;

    // A tap counts when it is let go, so that no press is left over to walk by or to choose with.
    const Pointer& pointer = step.input().pointer();
    const bool tapped = pointer.released() && state.pointer_down;
    state.pointer_down =
        state.typewriter && !state.menu && (pointer.pressed() || (state.pointer_down && pointer.held()));

    if (state.pause > 0) --state.pause;
    if (state.pause > 0) return;
    if (state.menu) return state.menu->set_active(true);
    if (!state.typewriter) return proceed();
    if (state.skipping || tapped || detail::anyone_pressed(step.input(), "action")) return advance();
    state.typewriter->type(scene().services());
    look_ahead();
}

void DialogueBox::render(Canvas& canvas) const {
    canvas.set_pass(Pass::screen);
    const bool shown = state_->typewriter && !state_->skipping;
    if (shown && scene().service<detail::MenuMotion>().on && state_->shown_for < detail::MenuMotion::opening_steps) {
        const Rect& box = state_->place->box;
        const float open = static_cast<float>(state_->shown_for + 2) / (detail::MenuMotion::opening_steps + 2);
        const Size size{box.width * (0.6F + 0.4F * open), box.height * open};
        scene().service<Theme>().panel.draw(canvas, {box.center() - size.half(), size});
    } else if (shown) {
        state_->typewriter->draw(canvas, scene().services(), !typing() && !state_->menu);
    }
    state_->pausing.draw(canvas, scene().services());
}

}  // namespace butai
