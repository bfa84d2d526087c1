#pragma once

#include <array>
#include <optional>
#include <vector>

#include "input/bindings.hpp"
#include "input/pad.hpp"

namespace butai::detail {

/// Assigns gamepads and parts of the keyboard to players, and lets invited players join.
class PlayerSlots {
public:
    struct Slot {
        bool invited = false;
        bool keyboard = false;   ///< The keys that this slot binds belong to it.
        bool unplugged = false;  ///< It lost its gamepad, and gets the next to be plugged in.
        bool injected = false;   ///< A test supplies its input.
        Device device = Device::keyboard;
        std::optional<int> last_pad;
    };

    Slot& operator[](std::size_t slot) { return slots_[slot]; }
    const Slot& operator[](std::size_t slot) const { return slots_[slot]; }
    std::vector<Pad>& pads() { return pads_; }
    const std::vector<Pad>& pads() const { return pads_; }
    Pad* pad(int id);
    /// The gamepad that `slot` used last, or else the first that it has, or null.
    const Pad* pad_of(std::size_t slot) const;

    void plug(int id, PadFamily family);
    void unplug(int id);
    void dismiss(std::size_t slot);
    /// Whether a slot other than 0 has a player.
    bool joined(std::size_t slot) const;
    /// The slot that a key belongs to.
    std::size_t owner(Button key, const Bindings& bindings) const;

    /// Notes that `slot` has used a kind of device; `pad` says which, if it is a gamepad.
    void use(std::size_t slot, Device device, const Pad* pad = nullptr);
    /// Lets a new player join if `button` accepts an invitation. `pad` is null for a key.
    bool accept(Button button, Pad* pad, const Bindings& bindings);

private:
    bool inviting(std::size_t slot) const { return slots_[slot].invited && !joined(slot); }

    std::array<Slot, Input::slots> slots_{};
    std::vector<Pad> pads_;
    std::optional<int> host_pad_;  // Slot 0's gamepad, which cannot join as another player.
};

}  // namespace butai::detail
