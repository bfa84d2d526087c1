#pragma once

#include <array>
#include <optional>
#include <vector>

#include "input/bindings.hpp"
#include "input/pad.hpp"

namespace butai::detail {

/// Who has which device: the gamepads, the keyboard's shares, and the invitations.
class Seats {
public:
    struct Seat {
        bool invited = false;
        bool keyboard = false;   ///< It has the keys that it binds.
        bool unplugged = false;  ///< It lost its gamepad, and gets the next to be plugged in.
        bool injected = false;   ///< A test plays in it.
        Device device = Device::keyboard;
        std::optional<int> last_pad;
    };

    Seat& operator[](std::size_t slot) { return seats_[slot]; }
    const Seat& operator[](std::size_t slot) const { return seats_[slot]; }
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
    /// Seats a newcomer if `button`, on `pad` or else on the keyboard, takes up an invitation.
    bool accept(Button button, Pad* pad, const Bindings& bindings);

private:
    bool inviting(std::size_t slot) const { return seats_[slot].invited && !joined(slot); }

    std::array<Seat, Input::slots> seats_{};
    std::vector<Pad> pads_;
    std::optional<int> host_pad_;  // What slot 0 plays with, which therefore cannot join.
};

}  // namespace butai::detail
