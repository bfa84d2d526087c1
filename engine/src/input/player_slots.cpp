#include "input/player_slots.hpp"

#include <algorithm>

#include "input/defaults.hpp"

namespace butai::detail {

Pad* PlayerSlots::pad(int id) {
    const auto found = std::ranges::find(pads_, id, &Pad::id);
    return found == pads_.end() ? nullptr : &*found;
}

const Pad* PlayerSlots::pad_of(std::size_t slot) const {
    const Pad* best = nullptr;
    for (const Pad& each : pads_) {
        if (each.slot == slot && (best == nullptr || each.id == slots_[slot].last_pad)) best = &each;
    }
    return best;
}

void PlayerSlots::plug(int id, PadFamily family) {
    if (pad(id) != nullptr) return;
    Pad& added = pads_.emplace_back();
    added.id = id;
    added.family = family;
    for (std::size_t slot = 1; slot < slots_.size(); ++slot) {
        if (std::exchange(slots_[slot].unplugged, false) && !joined(slot)) {
            added.slot = slot;
            return use(slot, Device::gamepad, &added);
        }
    }
}

void PlayerSlots::unplug(int id) {
    const Pad* gone = pad(id);
    if (gone == nullptr) return;
    const std::size_t slot = gone->slot;
    std::erase_if(pads_, [id](const Pad& each) { return each.id == id; });
    slots_[slot].unplugged = slot != 0;
    if (slots_[slot].device == Device::gamepad && pad_of(slot) == nullptr) slots_[slot].device = Device::keyboard;
}

void PlayerSlots::dismiss(std::size_t slot) {
    slots_[slot] = {};
    for (Pad& each : pads_) {
        if (each.slot != slot) continue;
        each.slot = 0;
        each.ignore_held();
    }
}

bool PlayerSlots::joined(std::size_t slot) const {
    return slot != 0 && (slots_[slot].keyboard || slots_[slot].injected || pad_of(slot) != nullptr);
}

std::size_t PlayerSlots::owner(Button key, const Bindings& bindings) const {
    for (std::size_t slot = 1; slot < slots_.size(); ++slot) {
        if (slots_[slot].keyboard && bindings.actions_of(slot, key) != 0) return slot;
    }
    return 0;
}

void PlayerSlots::use(std::size_t slot, Device device, const Pad* pad) {
    slots_[slot].device = device;
    if (pad != nullptr) slots_[slot].last_pad = pad->id;
    if (slot != 0) return;
    // A newcomer may well nudge a stick before pressing the button that joins.
    if (pad == nullptr) {
        host_pad_.reset();
    } else if (!inviting(1) && !inviting(2) && !inviting(3)) {
        host_pad_ = pad->id;
    }
}

bool PlayerSlots::accept(Button button, Pad* pad, const Bindings& bindings) {
    if (pad != nullptr ? pad->slot != 0 || pad->id == host_pad_ : owner(button, bindings) != 0) return false;
    for (std::size_t slot = 1; slot < slots_.size(); ++slot) {
        if (!inviting(slot) || (bindings.actions_of(slot, button) & bit(joining_action)) == 0) continue;
        if (pad != nullptr) {
            pad->slot = slot;
            pad->ignore_held();
        } else {
            slots_[slot].keyboard = true;
        }
        use(slot, button.device, pad);
        return true;
    }
    return false;
}

}  // namespace butai::detail
