#pragma once

#include "butai/core/shapes.hpp"

namespace butai {

/// Whether two shapes overlap. Shapes that only touch do not: no small shift may part them.
bool overlaps(const Shape& a, const Shape& b);

}  // namespace butai
