#pragma once

#include <functional>

#include "butai/input/input.hpp"
#include "input/devices.hpp"
#include "input/names.hpp"
#include "input/snapshot.hpp"

namespace butai::detail {

/// What an `Input` holds.
struct InputState {
    InputNames names;
    Devices devices;
    InputSnapshot now;
    std::function<void(InputSnapshot&)> source;  ///< If set, it updates `now` at each latch, in place of the devices.
    std::function<void(const InputSnapshot&)> watcher;  ///< If set, it is called with each new `now`.
    bool muted = false;

    /// What the game's questions are answered from.
    const InputSnapshot& seen() const { return muted ? idle_ : now; }

private:
    InputSnapshot idle_;
};

/// The engine's side of `Input`.
struct InputAccess {
    /// Fixes what the coming step sees: all that happened since the last call. Call it once before each step.
    static void latch(Input& input);
    /// From the next latch, the pointer's world place is `top_left + screen / zoom`.
    static void set_view(Input& input, Vec2 top_left, float zoom = 1);
    /// While muted, as for a scene below the top one, nothing is held, tilted, pointed at or typed.
    static void set_muted(Input& input, bool muted);
    /// Everything else.
    static InputState& state(Input& input) { return *input.owned_; }
};

}  // namespace butai::detail
