#include "input/seats.hpp"

#include <algorithm>

#include "input/defaults.hpp"

namespace butai::detail {

Pad* Seats::pad(int id) {
    const auto found = std::ranges::find(pads_, id, &Pad::id);
    return found == pads_.end() ? nullptr : &*found;
}

const Pad* Seats::pad_of(std::size_t slot) const {
    const Pad* best = nullptr;
    for (const Pad& each : pads_) {
        if (each.slot == slot && (best == nullptr || each.id == seats_[slot].last_pad)) best = &each;
    }
    return best;
}

void Seats::plug(int id, PadFamily family) {
    if (pad(id) != nullptr) return;
    Pad& added = pads_.emplace_back();
    added.id = id;
    added.family = family;
    for (std::size_t slot = 1; slot < seats_.size(); ++slot) {
        if (std::exchange(seats_[slot].unplugged, false) && !joined(slot)) {
            added.slot = slot;
            return use(slot, Device::gamepad, &added);
        }
    }
}

void Seats::unplug(int id) {
    const Pad* gone = pad(id);
    if (gone == nullptr) return;
    const std::size_t slot = gone->slot;
    std::erase_if(pads_, [id](const Pad& each) { return each.id == id; });
    seats_[slot].unplugged = slot != 0;
    if (seats_[slot].device == Device::gamepad && pad_of(slot) == nullptr) seats_[slot].device = Device::keyboard;
}

void Seats::dismiss(std::size_t slot) {
    seats_[slot] = {};
    for (Pad& each : pads_) {
        if (each.slot != slot) continue;
        each.slot = 0;
        each.ignore_held();
    }
}

bool Seats::joined(std::size_t slot) const {
    return slot != 0 && (seats_[slot].keyboard || seats_[slot].injected || pad_of(slot) != nullptr);
}

std::size_t Seats::owner(Button key, const Bindings& bindings) const {
    for (std::size_t slot = 1; slot < seats_.size(); ++slot) {
        if (seats_[slot].keyboard && bindings.actions_of(slot, key) != 0) return slot;
    }
    return 0;
}

void Seats::use(std::size_t slot, Device device, const Pad* pad) {
    seats_[slot].device = device;
    if (pad != nullptr) seats_[slot].last_pad = pad->id;
    if (slot != 0) return;
    // A newcomer may well nudge a stick before pressing the button that joins.
    if (pad == nullptr) {
        host_pad_.reset();
    } else if (!inviting(1) && !inviting(2) && !inviting(3)) {
        host_pad_ = pad->id;
    }
}

bool Seats::accept(Button button, Pad* pad, const Bindings& bindings) {
    if (pad != nullptr ? pad->slot != 0 || pad->id == host_pad_ : owner(button, bindings) != 0) return false;
    for (std::size_t slot = 1; slot < seats_.size(); ++slot) {
        if (!inviting(slot) || (bindings.actions_of(slot, button) & bit(joining_action)) == 0) continue;
        if (pad != nullptr) {
            pad->slot = slot;
            pad->ignore_held();
        } else {
            seats_[slot].keyboard = true;
        }
        use(slot, button.device, pad);
        return true;
    }
    return false;
}

}  // namespace butai::detail
