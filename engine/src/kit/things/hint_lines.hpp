#pragma once

#include <string>
#include <vector>

#include "butai/app/game.hpp"
#include "butai/text/dialogue_line.hpp"

namespace butai::detail {

/// The lines that a hint's node gives now, up to any options. The node runs on a copy of the variables.
std::vector<DialogueLine> hint_lines(Services& game, const std::string& node);
/// Has `--check` hold the node of each hint to lines, each of which fits one row in every language.
void add_hint_checks(Game& game);

}  // namespace butai::detail
