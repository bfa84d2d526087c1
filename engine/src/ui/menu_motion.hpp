#pragma once

namespace butai::detail {

/// A service: whether cursors glide and pulse, and the dialogue box opens and its portrait nods. All of it is only
/// seen.
struct MenuMotion {
    static constexpr int glide_steps = 5;
    static constexpr int opening_steps = 4;

    bool on = false;
};

}  // namespace butai::detail
