#pragma once

#include <functional>

#include "input/devices.hpp"
#include "input/names.hpp"
#include "input/snapshot.hpp"

namespace butai::detail {

/// What an `Input` holds.
struct InputState {
    InputNames names;
    Devices devices;
    InputSnapshot now;
    std::function<void(InputSnapshot&)>
        source;  ///< If set, it brings `now` up to date at each latch, and no device does.
    std::function<void(const InputSnapshot&)> watcher;  ///< If set, it is shown each new `now`.
    bool muted = false;

    /// What the game's questions are answered from.
    const InputSnapshot& seen() const { return muted ? idle_ : now; }

private:
    InputSnapshot idle_;
};

}  // namespace butai::detail
