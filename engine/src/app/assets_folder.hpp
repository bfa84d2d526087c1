#pragma once

#include <string>

#include "platform/system_paths.hpp"

namespace butai::detail {

/// The content folder: `flag`, which must exist, or else the first that exists of `option`, `assets` beside `program`,
/// `../share/NAME/assets` from there, and `./assets`. A game may well have none, so that is no failure.
std::string find_assets_folder(const std::string& flag, const std::string& option, const std::string& program);
/// The same for the running program, with neither flag nor option.
inline std::string find_assets_folder() { return find_assets_folder("", "", program_path("")); }

}  // namespace butai::detail
