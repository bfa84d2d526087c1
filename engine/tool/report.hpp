#pragma once

#include "butai/core/value.hpp"
#include "command.hpp"

namespace butai::tool {

/// The `--json` flag of the `info` commands.
Parameter json_flag();
/// Prints a map of facts: as JSON if `--json` was given, else as lines for people.
void print_report(const Value& facts, const Arguments& arguments);

}  // namespace butai::tool
