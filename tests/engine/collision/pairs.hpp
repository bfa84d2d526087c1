#pragma once

#include <algorithm>
#include <limits>
#include <vector>

#include "collision/broad_phase/linear_quadtree.hpp"

namespace butai::detail {

using Pairs = std::vector<IdPair>;

inline constexpr float infinity = std::numeric_limits<float>::infinity();

inline bool before(IdPair p, IdPair q) { return p.a != q.a ? p.a < q.a : p.b < q.b; }

inline Pairs sorted(Pairs pairs) {
    std::sort(pairs.data(), pairs.data() + pairs.size(), before);
    return pairs;
}

}  // namespace butai::detail
