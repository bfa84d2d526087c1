#include "butai/input/input.hpp"

#include <algorithm>

#include "butai/core/error.hpp"
#include "butai/core/value.hpp"
#include "input/defaults.hpp"
#include "input/input_state.hpp"

namespace butai {

using detail::slot_index;

namespace {

template <class T>
void put(std::vector<T>& list, std::size_t index, T item) {
    if (index >= list.size()) list.resize(index + 1);
    list[index] = item;
}

}  // namespace

Input::Input() : Input(std::make_unique<detail::InputState>()) {
    for (const detail::DefaultAction& action : detail::default_actions) {
        add_action(action.name, {action.buttons.begin(), std::ranges::find(action.buttons, nullptr)},
                   action.second_key);
    }
    add_stick("move", PadStick::left);
}

Input::Input(std::unique_ptr<detail::InputState> state)
    : PlayerInput(state.get(), 0), owned_(std::move(state)), others_{{{state_, 1}, {state_, 2}, {state_, 3}}} {}

Input::~Input() = default;

void Input::add_action(const Name& action, const std::vector<std::string>& ids, std::string_view second_key) {
    const detail::Buttons defaults = detail::parse_buttons(ids);
    const auto second = second_key.empty() ? std::nullopt : std::optional(detail::parse_button(second_key));
    if (second && second->device != Device::keyboard) {
        throw Error("a second player's button on a shared keyboard must be a key, not " + std::string(second_key));
    }
    const std::size_t index = owned_->names.actions.add(action);
    owned_->devices.bindings.set_default(index, defaults, second);
    owned_->devices.bindings.claim_saved(index, action);
}

void Input::add_axis(const Name& name, const Name& negative, const Name& positive) {
    const detail::Devices::Axis axis{owned_->names.actions.index(negative), owned_->names.actions.index(positive)};
    put(owned_->devices.axes, owned_->names.axes.add(name), axis);
}

void Input::add_stick(const Name& name, PadStick source) {
    put(owned_->devices.sticks, owned_->names.sticks.add(name), source);
}

std::span<const Name> Input::actions() const { return owned_->names.actions.all(); }

void Input::set_dead_zone(float radius) {
    const bool in_range = radius >= 0 && radius <= 0.9F;
    if (!in_range) throw Error("a dead zone is from 0 to 0.9");
    owned_->devices.dead_zone = radius;
}

PlayerInput& Input::player(int slot) { return slot_index(slot) == 0 ? *this : others_[slot - 1]; }

const PlayerInput& Input::player(int slot) const { return slot_index(slot) == 0 ? *this : others_[slot - 1]; }

void Input::invite(int slot) { owned_->devices.player_slots[slot_index(slot, 1)].invited = true; }

void Input::share_keyboard(int slot) { owned_->devices.player_slots[slot_index(slot, 1)].keyboard = true; }

void Input::dismiss(int slot) {
    owned_->devices.player_slots.dismiss(slot_index(slot, 1));
    owned_->devices.injected[slot] = 0;
}

const Pointer& Input::pointer() const { return owned_->seen().pointer; }

void Input::set_screen_buttons(std::vector<ScreenButton> buttons) {
    std::vector<std::size_t> indices;
    indices.reserve(buttons.size());
    for (const ScreenButton& button : buttons) indices.push_back(owned_->names.actions.index(button.action));
    owned_->devices.pointer_tracker.set_buttons(std::move(buttons), std::move(indices));
}

std::span<const ScreenButton> Input::screen_buttons() const { return owned_->devices.pointer_tracker.buttons(); }

void Input::start_typing() { owned_->devices.typing = true; }

void Input::stop_typing() { owned_->devices.typing = false; }

std::string_view Input::text() const { return owned_->seen().text; }

Value Input::bindings() const { return owned_->devices.bindings.save(owned_->names.actions); }

void Input::set_bindings(const Value& saved) { owned_->devices.bindings.load(saved, owned_->names.actions); }

namespace detail {

void InputAccess::latch(Input& input) {
    InputState& all = state(input);
    if (all.source) {
        all.source(all.now);
    } else {
        all.devices.latch(all.now);
    }
    if (all.watcher) all.watcher(all.now);
    if (!all.now.captured.empty()) all.devices.end_capture(all.now.captured);
}

void InputAccess::set_view(Input& input, Vec2 top_left, float zoom) {
    state(input).devices.pointer_tracker.set_view(top_left, zoom);
}

void InputAccess::set_muted(Input& input, bool muted) { state(input).muted = muted; }

}  // namespace detail

}  // namespace butai
