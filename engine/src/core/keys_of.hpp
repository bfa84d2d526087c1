#pragma once

#include <string>
#include <vector>

namespace butai::detail {

/// The keys of a map from texts, in its order.
std::vector<std::string> keys_of(const auto& map) {
    std::vector<std::string> keys;
    keys.reserve(map.size());
    for (const auto& entry : map) keys.push_back(entry.first);
    return keys;
}

}  // namespace butai::detail
