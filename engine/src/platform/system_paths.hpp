#pragma once

#include <string>
#include <string_view>

namespace butai::detail {

/// The folder for the saves and settings of the game called `title`, under the user's data folder; empty if the
/// system has none, as without `HOME`. The folder may be read-only: only a write can tell.
std::string user_folder(std::string_view title);

/// The running program's file, with links followed. `first_word` is its `argv[0]`.
std::string program_path(const std::string& first_word);

}  // namespace butai::detail
