#pragma once

#include <string>

#include "butai/core/error.hpp"

namespace butai::detail {

inline int checked_steps(int steps) {
    if (steps < 0) throw Error("an action cannot last " + std::to_string(steps) + " steps; give 0 or more");
    return steps;
}

/// For an inner action, a function or an easing.
template <class T>
T checked_given(T given, const char* what) {
    if (!given) throw Error(std::string("an action was given a null ") + what);
    return given;
}

}  // namespace butai::detail
