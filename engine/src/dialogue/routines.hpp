#pragma once

#include "butai/dialogue/vocabulary.hpp"

namespace butai::detail {

/// Throws unless `routine` takes that many arguments.
void check_count(std::string_view name, const Routine& routine, std::size_t count);
/// Throws unless the argument at `index` may be of `type`. An `unknown` one passes.
void check_type(std::string_view name, const Routine& routine, std::size_t index, ScriptType type);
/// One word of a command as the value that its parameter wants. Throws if it is not one.
Value command_argument(std::string_view name, const Routine& routine, std::size_t index, std::string_view word);
/// Calls a command with the words that follow its name.
void call_command(std::string_view name, const Routine& routine, std::span<const std::string> words,
                  const Resume& resume = {});
/// The time that `<<wait>>` asks for with these words. Throws unless they are one number.
double wait_seconds(std::span<const std::string> words);
/// Calls a function, once the number and types of its arguments are checked.
Value call_function(std::string_view name, const Routine& routine, std::span<const Value> arguments);

}  // namespace butai::detail
