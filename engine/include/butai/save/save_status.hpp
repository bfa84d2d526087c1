#pragma once

#include <cstdint>

namespace butai {

/// What was found in a save slot, or where the settings are kept.
enum class SaveStatus : std::uint8_t {
    empty,       ///< Nothing has been saved.
    good,        ///< The last save is whole.
    recovered,   ///< The last save is damaged or gone, and the one before it stands in. Tell the player.
    damaged,     ///< Neither the last save nor the one before it is whole.
    newer,       ///< A later version of the game or the engine wrote it.
    unreadable,  ///< The system refuses to read it, perhaps only for a moment. It is left as it is.
};

}  // namespace butai
