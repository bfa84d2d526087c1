#pragma once

#include <set>

#include "dialogue/script_outline.hpp"

namespace butai::tool {

/// Gives each line that has no id one that is not `taken`, in `lines` and in its file. All other bytes of the files
/// stay as they are. Returns how many it added.
int add_line_ids(std::vector<detail::ScriptOutline::Line>& lines, std::set<std::string> taken);

}  // namespace butai::tool
