#pragma once

#include <string>

#include "platform/program_path.hpp"

namespace butai::detail {

/// The content folder: `flag`, which must exist, or else the first that exists of `option`, `assets` beside `program`,
/// `../share/NAME/assets` from there, and `./assets`. A game may well have none, so that is no failure.
std::string find_assets_folder(const std::string& flag, const std::string& option, const std::string& program);

}  // namespace butai::detail
