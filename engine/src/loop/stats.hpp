#pragma once

#include <chrono>
#include <string>

#include "butai/app/game.hpp"

namespace butai::detail {

struct RenderStats {
    std::int64_t frames = 0;
    std::chrono::nanoseconds time{};  ///< In all, without the wait for the display.
};

/// The table that `--stats` prints.
std::string stats_table(const Game& game, const RenderStats& rendering);

}  // namespace butai::detail
