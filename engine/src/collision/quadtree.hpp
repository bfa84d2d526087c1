#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "butai/core/vec2.hpp"
#include "collision/box.hpp"

namespace butai::detail {

/// Finds the boxes that overlap each other, or an area. Steady use allocates nothing.
class Quadtree {
public:
    /// Ids are indices. A box that does not exist is skipped. `boxes` must stay valid and unchanged until the next build.
    void build(std::span<const Box> boxes) { boxes_ = boxes; }

    /// Replaces `out` by every overlapping pair, once, with `a < b`.
    void pairs(std::vector<IdPair>& out) {
        probe(boxes_, out);
        std::erase_if(out, [](IdPair pair) { return pair.a >= pair.b; });
    }
    /// Replaces `out` by every (index in `probes`, id) that overlap, once.
    void probe(std::span<const Box> probes, std::vector<IdPair>& out) {
        out.clear();
        for (std::uint32_t a = 0; a < probes.size(); ++a) {
            for (std::uint32_t b = 0; b < boxes_.size(); ++b) {
                if (probes[a].exists() && boxes_[b].exists() && overlap(probes[a], boxes_[b])) out.push_back({a, b});
            }
        }
    }
    /// Appends, once, each id whose box overlaps or touches `area`.
    void query(const Box& area, std::vector<std::uint32_t>& out) const {
        for (std::uint32_t id = 0; id < boxes_.size() && area.exists(); ++id) {
            const Box& b = boxes_[id];
            if (b.exists() && b.x0 <= area.x1 && area.x0 <= b.x1 && b.y0 <= area.y1 && area.y0 <= b.y1) out.push_back(id);
        }
    }
    /// Appends, once, each id whose box the segment touches, and some that it nearly does.
    void along(Vec2 from, Vec2 to, std::vector<std::uint32_t>& out) const {
        const Vec2 low{from.x < to.x ? from.x : to.x, from.y < to.y ? from.y : to.y};
        const Vec2 high{from.x < to.x ? to.x : from.x, from.y < to.y ? to.y : from.y};
        query({low.x, low.y, high.x, high.y}, out);
    }

private:
    std::span<const Box> boxes_;
};

}  // namespace butai::detail
