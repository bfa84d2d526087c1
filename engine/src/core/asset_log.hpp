#pragma once

#include <string>
#include <vector>

#include "butai/core/assets.hpp"

namespace butai::detail {

/// Every asset that has been loaded, oldest first, so that it can be loaded again.
struct AssetLog {
    struct Entry {
        TypeKey type;
        std::string path;
        void* object;
    };

    static AssetLog& of(Assets& assets) { return assets.cache<AssetLog>(); }
    explicit AssetLog(Assets& /*assets*/) {}

    std::vector<Entry> entries;
};

}  // namespace butai::detail
