#pragma once

#include <string>

#include "loop/main_loop.hpp"

namespace butai::detail {

/// The table that `--stats` prints.
std::string stats_table(const Game& game, const Loop& loop);

}  // namespace butai::detail
