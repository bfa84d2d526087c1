#include "collision/broad_phase/point_tree.hpp"

#include <utility>

namespace butai::detail {

std::uint32_t PointTree::count_down_to_leaf(Vec2 point, int change) {
    for (std::uint32_t at = 0;; at = nodes_[at].children + nodes_[at].quarter_of(point)) {
        nodes_[at].count += static_cast<std::uint32_t>(change);
        if (nodes_[at].children == 0) return at;
    }
}

void PointTree::put(std::uint32_t leaf, std::uint32_t id) {
    slots_[id].place = static_cast<std::uint32_t>(nodes_[leaf].ids.size());
    nodes_[leaf].ids.push_back(id);
}

void PointTree::set(std::uint32_t id, Vec2 point) {
    remove(id);
    if (id >= slots_.size()) slots_.resize(id + 1);
    slots_[id] = {point, 0, true};
    const std::uint32_t leaf = count_down_to_leaf(point, 1);
    put(leaf, id);
    split(leaf);
}

void PointTree::split(std::uint32_t leaf) {
    constexpr std::size_t most_in_a_leaf = 16;
    constexpr double smallest_half = 1.0 / 256;
    if (nodes_[leaf].ids.size() <= most_in_a_leaf || nodes_[leaf].half <= smallest_half) return;
    const auto first = static_cast<std::uint32_t>(nodes_.size());
    const double half = nodes_[leaf].half / 2;
    for (const D2 side : {D2{-1, -1}, D2{1, -1}, D2{-1, 1}, D2{1, 1}}) {
        nodes_.push_back({nodes_[leaf].middle + side * half, half});
    }
    nodes_[leaf].children = first;
    for (const std::uint32_t id : std::exchange(nodes_[leaf].ids, {})) {
        const std::uint32_t child = first + nodes_[leaf].quarter_of(slots_[id].point);
        ++nodes_[child].count;
        put(child, id);
    }
    for (std::uint32_t child = first; child < first + 4; ++child) split(child);
}

void PointTree::remove(std::uint32_t id) {
    if (id >= slots_.size() || !std::exchange(slots_[id].present, false)) return;
    std::vector<std::uint32_t>& ids = nodes_[count_down_to_leaf(slots_[id].point, -1)].ids;
    slots_[ids.back()].place = slots_[id].place;
    ids[slots_[id].place] = ids.back();
    ids.pop_back();
}

std::optional<std::uint32_t> PointTree::nearest(Vec2 to, double reach) const {
    Search search{to, reach * reach, std::nullopt};
    visit(nodes_.front(), {}, search);
    return search.best;
}

// `gap` is how far the node lies from the search's point along each axis.
void PointTree::visit(const Node& node, D2 gap, Search& search) const {
    if (node.count == 0 || dot(gap, gap) > search.shortest) return;
    for (const std::uint32_t id : node.ids) {
        const D2 way = D2(slots_[id].point) - search.to;
        const double squared = dot(way, way);
        if (squared > search.shortest || (squared == search.shortest && search.best && *search.best < id)) continue;
        search.shortest = squared;
        search.best = id;
    }
    if (node.children == 0) return;
    const D2 across = node.middle - search.to;
    const std::uint32_t own = node.quarter_of(search.to);
    visit(nodes_[node.children + own], gap, search);
    visit(nodes_[node.children + (own ^ 1)], {across.x, gap.y}, search);
    visit(nodes_[node.children + (own ^ 2)], {gap.x, across.y}, search);
    visit(nodes_[node.children + (own ^ 3)], across, search);
}

}  // namespace butai::detail
