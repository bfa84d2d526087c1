#include "butai/input/input.hpp"

#include "input/input_state.hpp"

namespace butai {

using detail::bit;

bool PlayerInput::held(const Name& action) const {
    return state_->seen().slots[slot_].actions.held & bit(state_->names.actions.index(action));
}
bool PlayerInput::pressed(const Name& action) const {
    return state_->seen().slots[slot_].actions.pressed & bit(state_->names.actions.index(action));
}
bool PlayerInput::released(const Name& action) const {
    return state_->seen().slots[slot_].actions.released & bit(state_->names.actions.index(action));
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

Input::Input() : Input(std::make_unique<detail::InputState>()) {
    for (const char* action :
         {"up", "down", "left", "right", "action", "dash", "anchor", "aim", "item", "menu", "cancel"}) {
        owned_->names.actions.add(action);
    }
    owned_->names.sticks.add("move");
}
Input::Input(std::unique_ptr<detail::InputState> state)
    : PlayerInput(state.get(), 0), owned_(std::move(state)), others_{{{state_, 1}, {state_, 2}, {state_, 3}}} {}
Input::~Input() = default;
PlayerInput& Input::player(int slot) { return detail::slot_index(slot) == 0 ? *this : others_[slot - 1]; }
const PlayerInput& Input::player(int slot) const { return detail::slot_index(slot) == 0 ? *this : others_[slot - 1]; }
const Pointer& Input::pointer() const { return owned_->seen().pointer; }
std::string_view Input::text() const { return owned_->seen().text; }

namespace detail {

void InputAccess::latch(Input& input) {
    InputState& s = state(input);
    for (int slot = 0; slot < Input::slots; ++slot)
        s.now.slots[slot].actions = s.latches[slot].take(s.now.slots[slot].actions);
}
void InputAccess::hold(Input& input, const Name& action, int slot) {
    PressLatch& latch = state(input).latches[slot_index(slot)];
    latch.set(latch.down() | bit(state(input).names.actions.index(action)));
}
void InputAccess::let_go(Input& input, const Name& action, int slot) {
    PressLatch& latch = state(input).latches[slot_index(slot)];
    latch.set(latch.down() & ~bit(state(input).names.actions.index(action)));
}
void InputAccess::set_view(Input& input, Vec2 top_left, float zoom) {
    Pointer& pointer = state(input).now.pointer;
    pointer.world = top_left + pointer.screen / zoom;
}
void InputAccess::set_muted(Input& input, bool muted) { state(input).muted = muted; }

}  // namespace detail

}  // namespace butai
