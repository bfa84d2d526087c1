#pragma once

#include <optional>

#include "input/devices.hpp"
#include "input/names.hpp"
#include "input/snapshot.hpp"

namespace butai::detail {

/// What an `Input` holds.
struct InputState {
    InputNames names;
    Devices devices;
    InputSnapshot now;
    std::optional<InputSnapshot> scripted;  ///< From a replay: the next latch takes this, and not the devices' news.
    bool muted = false;

    /// What the game's questions are answered from.
    const InputSnapshot& seen() const { return muted ? idle_ : now; }

private:
    InputSnapshot idle_;
};

}  // namespace butai::detail
