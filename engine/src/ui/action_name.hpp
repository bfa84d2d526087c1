#pragma once

#include "butai/core/name.hpp"
#include "butai/ui/phrase.hpp"

namespace butai::detail {

/// The text `butai.action.NAME`, or else the action's own name.
Phrase action_name(const Name& action);

}  // namespace butai::detail
