#pragma once

#include <string>

namespace butai::detail {

/// The running program's file, with links followed. `first_word` is its `argv[0]`.
std::string program_path(const std::string& first_word);

}  // namespace butai::detail
