#pragma once

#include <string>

#include "butai/core/assets.hpp"

namespace butai {
struct Entrance;
}

namespace butai::detail {

/// The path of the map that `name` means: from `folder`, from the assets or from their `maps`, with or without its
/// extension. Throws, with a suggestion, if there is none.
std::string find_map(const Assets& assets, const std::string& name, const std::string& folder = {});

/// Says that the entrance's map, which it reads, has no object by the name of its spot. Empty if it has.
std::string missing_spot(Assets& assets, const Entrance& entrance);

/// A file's one name among the assets, however its path was spelled.
std::string asset_name_of(const Assets& assets, const std::string& path);

}  // namespace butai::detail
