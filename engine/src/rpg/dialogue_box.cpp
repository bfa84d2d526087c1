#include "butai/rpg/dialogue_box.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "butai/rpg/player.hpp"
#include "butai/scene/scene.hpp"
#include "butai/story/dialogue_runner.hpp"
#include "butai/story/variables.hpp"
#include "butai/story/vocabulary.hpp"
#include "butai/ui/menu.hpp"
#include "rpg/speech.hpp"
#include "ui/drawing.hpp"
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

DialogueRunner runner_for(Scene& scene) {
    return {scene.assets().get<DialogueScript>(scene.service<DialogueSetup>().script),
            scene.state<Variables>(),
            scene.random(),
            {.vocabulary = &scene.service<Vocabulary>(), .strings = &scene.service<Strings>()}};
}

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
    DialogueRunner runner;
    std::string node;
    std::string language{};
    std::optional<detail::SpeechPlace> place{};
    std::optional<detail::Speech> speech{};
    Handle<Menu> menu{};
    std::vector<Handle<Player>> held{};
    std::int64_t pause = 0;     ///< Steps left of a `<<wait>>`, or of the options' guard.
    bool looked_ahead = false;  ///< The runner has gone on to the options after the line on show.
    bool pointer_down = false;
    bool finished = false;
    bool ended = false;
};

DialogueBox::DialogueBox(Scene& scene, std::string_view node)
    : state_(std::make_unique<State>(State{runner_for(scene), std::string(node)})) {
    state_->runner.start(node);
    lift_over_fades(*this);
    on<Released>([this] { end(); });
    listen<Left>(scene, [this] { end(); });
}

DialogueBox::~DialogueBox() = default;

DialogueBox* DialogueBox::in(const Scene& scene) {
    for (const Handle<DialogueBox>& box : scene.service<Conversations>().boxes) {
        if (box && &box->scene() == &scene && !box->state_->ended) return box.get();
    }
    return nullptr;
}

DialogueBox& talk(Scene& scene, std::string_view node, std::function<void()> finished) {
    auto& boxes = scene.service<Conversations>().boxes;
    std::erase_if(boxes, [](const Handle<DialogueBox>& box) { return !box; });
    const auto same = std::ranges::find_if(
        boxes, [&](const Handle<DialogueBox>& box) { return &box->scene() == &scene && box->state_->node == node; });
    if (same != boxes.end()) return **same;

    auto& box = scene.spawn<DialogueBox>(scene, node);
    boxes.emplace_back(box);
    box.on<DialogueEnded>([finished = std::move(finished)](const DialogueEnded& ended) {
        if (ended.finished && finished) finished();
    });
    DialogueBox::in(scene)->hold_players();
    return box;
}

const DialogueLine* DialogueBox::line() const { return state_->speech ? &state_->speech->line() : nullptr; }

std::string DialogueBox::typed() const { return state_->speech ? state_->speech->typed() : ""; }

bool DialogueBox::typing() const { return state_->speech && state_->speech->typing(); }

std::span<const DialogueOption> DialogueBox::options() const {
    if (!state_->menu) return {};
    return state_->runner.current().options;
}

Menu* DialogueBox::menu() const { return state_->menu.get(); }

void DialogueBox::hold_players() {
    for (Player& player : scene().all<Player>()) {
        if (!player.active()) continue;
        player.set_active(false);
        state_->held.emplace_back(player);
    }
}

// It runs when actors are disposed of, after every player has had its update: none sees the press that ended it.
void DialogueBox::end() {
    if (std::exchange(state_->ended, true)) return;
    if (state_->menu) state_->menu->release();
    for (const Handle<Player>& player : state_->held) {
        if (player) player->set_active(true);
    }
    if (DialogueBox* next = in(scene())) next->hold_players();
    const DialogueEnded ended{state_->node, state_->finished};
    emit(ended);
    scene().emit(ended);
}

void DialogueBox::proceed() {
    State& state = *state_;
    const DialogueStep* step = &state.runner.next();
    while (step->kind == Kind::options && !can_choose(*step)) step = &state.runner.next();
    if (released()) return;
    state.looked_ahead = false;
    state.language = scene().service<Strings>().language();
    if (step->kind != Kind::options) state.speech.reset();
    if (step->kind != Kind::line && step->kind != Kind::options) {
        state.place.reset();
    } else if (!state.place) {
        state.place = detail::SpeechPlace::choose(scene());
    }
    switch (step->kind) {
        case Kind::line: state.speech.emplace(scene().services(), step->line, state.place->box); break;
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
    if (state.looked_ahead || state.menu || typing() || !state.speech->on_last_page()) return;
    if (std::ranges::count(state.speech->line().tags, "lastline") == 0) return;
    state.looked_ahead = true;
    if (can_choose(state.runner.next())) offer();
}

void DialogueBox::offer() {
    State& state = *state_;
    const Rect& box = state.place->box;
    const Rect room = Rect{{}, scene().services().view_size()}.grown(-detail::view_margin);
    const float indent = state.speech ? std::floor(box.width * 0.4F) : 0;  // The name plate is on the left.
    const float top = state.place->at_top && state.speech ? box.bottom() + 2 : room.y;
    const float bottom = !state.place->at_top && state.speech ? box.y - 2 : room.bottom();
    Menu& menu = scene().spawn<Menu>(MenuOptions{.within = {box.x + indent, top, box.width - indent, bottom - top},
                                                 .anchor = {state.speech ? 1 : 0.5F, state.place->at_top ? 0 : 1},
                                                 .closable = false});
    const std::vector<DialogueOption>& all = state.runner.current().options;
    for (std::size_t i = 0; i < all.size(); ++i) {
        const auto words = [box = Handle<DialogueBox>(*this), i](const Strings&) {
            return box && i < box->options().size() ? box->options()[i].line.text : StyledText();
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
    state.pause = option_guard;
}

void DialogueBox::advance() {
    State& state = *state_;
    if (!state.speech || state.menu || released()) return;
    if (typing()) {
        state.speech->finish_page();
        look_ahead();
    } else if (state.speech->on_last_page()) {
        proceed();
    } else {
        state.speech->turn_page();
    }
}

void DialogueBox::choose(int option) {
    if (!state_->menu) throw Error("the dialogue box shows no options to choose from");
    state_->runner.choose(option);
    state_->menu->release();
    state_->speech.reset();
    state_->pause = 0;
    proceed();
}

void DialogueBox::update(Step& step) {
    State& state = *state_;
    if (in(scene()) != this) return;
    hold_players();
    if (const std::string& language = scene().service<Strings>().language(); state.language != language) {
        state.language = language;
        state.runner.retranslate();
        const DialogueStep& now = state.runner.current();
        if (state.speech && now.kind == Kind::line)
            state.speech.emplace(scene().services(), now.line, state.place->box);
    }

    // A tap counts when it is let go, so that no press is left over to walk by or to choose with.
    const Pointer& pointer = step.input().pointer();
    const bool tapped = pointer.released() && state.pointer_down;
    state.pointer_down = state.speech && !state.menu && (pointer.pressed() || (state.pointer_down && pointer.held()));

    if (state.pause > 0) --state.pause;
    if (state.pause > 0) return;
    if (state.menu) return state.menu->set_active(true);
    if (!state.speech) return proceed();
    if (tapped || detail::anyone_pressed(step.input(), "action")) return advance();
    state.speech->type(scene().services());
    look_ahead();
}

void DialogueBox::render(Canvas& canvas) const {
    if (!state_->speech) return;
    canvas.set_pass(Pass::screen);
    state_->speech->draw(canvas, scene().services(), !typing() && !state_->menu);
}

}  // namespace butai
