#pragma once

#include <cstdint>

namespace butai {

/// What an animation or a tune does at its end.
enum class Play : std::uint8_t {
    loop,  ///< It starts again.
    once,  ///< It stops; an animation, on its last frame.
};

}  // namespace butai
