#pragma once

#include <string>

namespace butai::detail {

/// The running program's file, with links followed. `first_word` is its `argv[0]`.
std::string program_path(const std::string& first_word);

/// The content folder: `flag`, which must exist, or else the first that exists of `option`, `assets` beside `program`,
/// `../share/NAME/assets` from there, and `./assets`. A game may well have none, so that is no failure.
std::string find_assets_folder(const std::string& flag, const std::string& option, const std::string& program);

}  // namespace butai::detail
