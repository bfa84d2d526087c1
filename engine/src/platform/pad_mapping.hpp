#pragma once

#include <string>

namespace butai::detail {

/// Gives a joystick for which SDL has no mapping the commonest layout, if it looks like a gamepad.
/// Returns a warning for the player, which names the device and says how to map it.
std::string map_unknown_pad(int device_index);

}  // namespace butai::detail
