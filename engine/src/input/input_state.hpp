#pragma once

#include "input/names.hpp"
#include "input/snapshot.hpp"

namespace butai::detail {

/// What an `Input` holds.
struct InputState {
    InputNames names;
    std::array<PressLatch, Input::slots> latches;
    InputSnapshot now;
    InputSnapshot idle;
    bool muted = false;

    const InputSnapshot& seen() const { return muted ? idle : now; }
};

}  // namespace butai::detail
