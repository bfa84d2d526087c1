#pragma once

#include "butai/core/assets.hpp"

namespace butai::detail {

/// The engine's side of `Assets`.
struct AssetsAccess {
    /// The one `T` that lasts as long as `assets`, made from it on first use. It is for caches that have no file.
    template <class T>
    static T& companion(Assets& assets) {
        const void* found = assets.cached(type_key<T>(), {});
        if (found == nullptr) found = assets.keep(type_key<T>(), std::make_shared<T>(assets));
        return *static_cast<T*>(const_cast<void*>(found));
    }
};

}  // namespace butai::detail
