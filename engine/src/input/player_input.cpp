#include <algorithm>
#include <cmath>

#include "butai/core/error.hpp"
#include "butai/input/input.hpp"
#include "input/input_state.hpp"

namespace butai {

namespace {

using detail::Button;

bool is_set(const detail::InputState& state, std::uint64_t actions, const Name& action) {
    return (actions & detail::bit(state.names.actions.index(action))) != 0;
}

ButtonLabel bound_label(const detail::Devices& devices, std::size_t slot, std::size_t action, Device kind) {
    const detail::Pad* pad = devices.player_slots.pad_of(slot);
    for (const Button button : devices.bindings.of(slot, action)) {
        if (button.device != kind) continue;
        ButtonLabel label{printed_name(button, pad != nullptr ? pad->family : detail::PadFamily::xbox), id_of(button)};
        if (kind != Device::keyboard) return label;
        if (slot == 0 && devices.player_slots.owner(button, devices.bindings) != 0) continue;
        const auto printed = devices.key_names.find(button.code);
        if (printed != devices.key_names.end()) label.name = printed->second;
        return label;
    }
    return {};
}

}  // namespace

bool PlayerInput::held(const Name& action) const {
    return is_set(*state_, state_->seen().slots[slot_].actions.held, action);
}

bool PlayerInput::pressed(const Name& action) const {
    return is_set(*state_, state_->seen().slots[slot_].actions.pressed, action);
}

bool PlayerInput::released(const Name& action) const {
    return is_set(*state_, state_->seen().slots[slot_].actions.released, action);
}

float PlayerInput::axis(const Name& name) const {
    return state_->seen().slots[slot_].axes[state_->names.axes.index(name)];
}

Vec2 PlayerInput::stick(const Name& name) const {
    return state_->seen().slots[slot_].sticks[state_->names.sticks.index(name)];
}

Vec2 PlayerInput::direction() const {
    if (analog("move")) return stick("move");
    return Vec2{held("right") - held("left"), held("down") - held("up")}.normalized();
}

bool PlayerInput::occupied() const { return slot_ == 0 || state_->now.slots[slot_].joined; }

Device PlayerInput::device() const { return state_->now.slots[slot_].device; }

ButtonLabel PlayerInput::label(const Name& action, Device kind) const {
    const std::size_t index = state_->names.actions.index(action);
    const detail::Devices& devices = state_->devices;
    if (ButtonLabel bound = bound_label(devices, slot_, index, kind); !bound.id.empty()) return bound;
    if (kind != Device::mouse && kind != Device::touch) {
        return kind == Device::keyboard ? bound_label(devices, slot_, index, Device::mouse) : ButtonLabel{};
    }
    if (std::ranges::count(devices.pointer_tracker.buttons(), action, &ScreenButton::action) > 0) {
        return {action.str(), "screen:" + action.str()};
    }
    return kind == Device::mouse ? bound_label(devices, slot_, index, Device::keyboard) : ButtonLabel{};
}

void PlayerInput::rumble(float strength, int steps) const {
    if (std::isnan(strength) || steps < 0) throw Error("a rumble needs a strength from 0 to 1 and 0 or more steps");
    detail::Devices& devices = state_->devices;
    const detail::Pad* pad = devices.player_slots.pad_of(slot_);
    if (pad == nullptr || device() != Device::gamepad) return;
    std::erase_if(devices.rumbles, [pad](const detail::Rumble& each) { return each.pad == pad->id; });
    devices.rumbles.push_back({pad->id, std::clamp(strength, 0.F, 1.F), steps});
}

std::vector<std::string> PlayerInput::buttons(const Name& action) const {
    std::vector<std::string> ids;
    for (const Button button : state_->devices.bindings.of(slot_, state_->names.actions.index(action))) {
        ids.push_back(id_of(button));
    }
    return ids;
}

void PlayerInput::bind(const Name& action, const std::vector<std::string>& ids) {
    state_->devices.bindings.set(slot_, state_->names.actions.index(action), detail::parse_buttons(ids));
}

void PlayerInput::rebind(const Name& action) {
    state_->devices.capture = {static_cast<std::size_t>(slot_), state_->names.actions.index(action)};
    state_->devices.ignore_held();
}

bool PlayerInput::rebinding() const {
    const auto& capture = state_->devices.capture;
    return capture && capture->slot == static_cast<std::size_t>(slot_);
}

}  // namespace butai
