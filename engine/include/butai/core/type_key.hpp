#pragma once

namespace butai::detail {

/// Tells types apart with one comparison. It is an address, so never sort by it.
using TypeKey = const void*;

// Never written. It is not const because linkers may fold equal constants into one address.
template <class T>
inline char type_marker = 0;

template <class T>
constexpr TypeKey type_key() {
    return &type_marker<T>;
}

}  // namespace butai::detail
