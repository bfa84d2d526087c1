#pragma once

#include <string>

#include "app/loop.hpp"

namespace butai::detail {

/// The table that `--stats` prints.
std::string stats_table(const Game& game, const Loop& loop);

}  // namespace butai::detail
