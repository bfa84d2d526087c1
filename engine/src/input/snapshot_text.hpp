#pragma once

#include <string>
#include <string_view>

#include "input/names.hpp"
#include "input/snapshot.hpp"

// A snapshot as the words that tell it from the one before: `+right -up stick.move=0.5,0`. See docs/running.md.
namespace butai::detail {

/// Adds the words that lead from `before` to `now` to `out`, each after a space. None if nothing happened.
void write_changes(const InputNames& names, const InputSnapshot& before, const InputSnapshot& now, std::string& out);

/// Moves `snapshot` on by one step, in which `words` happen. Throws for a word that it cannot apply.
void read_changes(const InputNames& names, std::string_view words, InputSnapshot& snapshot);

/// Removes the first of the words that spaces divide, and gives it; empty when none is left.
std::string_view take_word(std::string_view& words);

}  // namespace butai::detail
