#include "collision/mover_tree.hpp"

#include <algorithm>
#include <cmath>

#include "collision/quadtree_kernel.hpp"

namespace butai::detail {
namespace {

using Tuning = LaneTuning;

/// Stretches one axis of a box that has just gone `stride`. A box that jumped, or has no size, gains no length.
void stretch(float& low, float& high, float stride) {
    const float size = high - low < Survey::far ? high - low : 0;
    const float way = std::abs(stride * Tuning::steps) <= size * Tuning::longest ? stride * Tuning::steps : 0;
    const float ahead = std::abs(way);  // With `way`, it picks the side without a branch.
    low += (way - ahead) / 2 - size * Tuning::margin;
    high += (way + ahead) / 2 + size * Tuning::margin;
}

/// Replaces `out` by the pairs of the items that `test` accepts. Nothing branches, as that cannot be predicted.
template <class Item>
void keep_pairs(const std::vector<Item>& items, std::vector<IdPair>& out, auto test) {
    out.clear();
    std::array<IdPair, 256> kept;
    for (std::size_t first = 0; first < items.size(); first += kept.size()) {
        std::size_t count = 0;
        for (const Item& item : std::span(items).subspan(first, std::min(kept.size(), items.size() - first))) {
            count += static_cast<std::size_t>(test(item, kept[count]));
        }
        out.insert(out.end(), kept.begin(), kept.begin() + count);
    }
}

}  // namespace

void MoverTree::step(std::span<const Box> boxes) {
    if (steps_left_ == 0) {
        boxes_ = boxes;
        lay_lanes();
    } else {
        amend(boxes);
    }
    if (--steps_left_ > 0) return;
    corners_.resize(boxes.size());
    std::ranges::transform(boxes, corners_.begin(), [](const Box& box) { return Vec2{box.x0, box.y0}; });
}

void MoverTree::amend(std::span<const Box> boxes) {
    boxes_ = boxes;
    if (!has_lanes_) return do_without_lanes(steps_left_);
    if (find_strays()) return stray_tree_.build(stray_boxes_);
    if (Tuning::steps - steps_left_ < Tuning::fewest_steps) return rest();
    next_rest_ = Tuning::steps;
    do_without_lanes(1);
}

void MoverTree::lay_lanes() {
    if (has_lanes_) next_rest_ = Tuning::steps;
    lanes_.resize(boxes_.size());
    corners_.resize(boxes_.size());
    for (std::size_t id = 0; id < lanes_.size(); ++id) {
        Box lane = boxes_[id];
        stretch(lane.x0, lane.x1, lane.x0 - corners_[id].x);
        stretch(lane.y0, lane.y1, lane.y0 - corners_[id].y);
        lanes_[id] = lane;
    }
    tree_.build(lanes_);
    neighbors_ = tree_.neighbors();
    strays_.clear();
    stray_boxes_.clear();
    stray_tree_.build({});
    has_lanes_ = true;
    pairs_listed_ = fixed_listed_ = false;
    steps_left_ = Tuning::steps;
}

void MoverTree::do_without_lanes(int steps) {
    has_lanes_ = false;
    steps_left_ = steps;
    tree_.build(boxes_);
    neighbors_ = tree_.neighbors();
}

void MoverTree::rest() {
    do_without_lanes(next_rest_);
    next_rest_ = std::min(2 * next_rest_, Tuning::longest_rest);
}

// Returns false if the lanes are of no more use.
bool MoverTree::find_strays() {
    if (boxes_.size() < lanes_.size()) return false;
    strays_.clear();
    stray_boxes_.clear();
    const std::size_t most = boxes_.size() / Tuning::boxes_per_stray;
    const Box* const boxes = boxes_.data();
    const Box* const lanes = lanes_.data();
    const std::size_t laid = lanes_.size();
    for (std::size_t id = 0; id < boxes_.size(); ++id) {
        while (id < laid && SimdKernel::holds(lanes[id], boxes[id])) ++id;
        if (id == boxes_.size() || !boxes[id].exists()) continue;
        if (strays_.size() == most) return false;
        strays_.push_back(static_cast<std::uint32_t>(id));
        stray_boxes_.push_back(boxes[id]);
    }
    return true;
}

// Whether the lists made from the lanes have this pair already.
bool MoverTree::listed(const Box& lane, const Box& other) { return SimdKernel::exist_and_overlap(lane, other); }

void MoverTree::pairs(std::vector<IdPair>& out) {
    if (!has_lanes_) return tree_.pairs(out);
    if (!pairs_listed_) tree_.pairs(lane_pairs_);
    pairs_listed_ = true;
    keep_pairs(lane_pairs_, out, [boxes = boxes_.data()](IdPair pair, IdPair& kept) {
        kept = pair;
        return SimdKernel::exist_and_overlap(boxes[pair.a], boxes[pair.b]);
    });
    pair_strays(out);
    if (lane_pairs_.size() > Tuning::most_pairs * (out.size() + boxes_.size())) rest();
}

void MoverTree::pair_strays(std::vector<IdPair>& out) {
    const auto add = [&](std::uint32_t a, std::uint32_t b) {
        if (!listed(lane_of(a), lane_of(b))) out.push_back({std::min(a, b), std::max(a, b)});
    };
    stray_tree_.pairs(found_);
    for (const auto [a, b] : found_) add(strays_[a], strays_[b]);
    tree_.probe(stray_boxes_, found_);
    for (const auto [stray, id] : found_) {
        if (SimdKernel::exist_and_overlap(stray_boxes_[stray], boxes_[id]) && in_lane(id)) add(strays_[stray], id);
    }
}

void MoverTree::pass_roadsides(std::vector<IdPair>& out) const {
    keep_pairs(roadsides_, out, [boxes = boxes_.data()](const Roadside& roadside, IdPair& kept) {
        kept = roadside.pair;
        return SimdKernel::exist_and_overlap(boxes[roadside.pair.a], roadside.box);
    });
}

void MoverTree::query(const Box& area, std::vector<std::uint32_t>& out) const {
    const auto first = std::ssize(out);
    tree_.query(area, out);
    if (!has_lanes_) return;
    const auto missed = [&](std::uint32_t id) { return !touch(area, boxes_[id]) || !in_lane(id); };
    out.erase(std::remove_if(out.begin() + first, out.end(), missed), out.end());
    const std::size_t first_stray = out.size();
    stray_tree_.query(area, out);
    for (std::uint32_t& id : std::span(out).subspan(first_stray)) id = strays_[id];
}

void MoverTree::along(Vec2 from, Vec2 to, std::vector<std::uint32_t>& out) const {
    const auto first = std::ssize(out);
    tree_.along(from, to, out);
    if (!has_lanes_) return;
    out.erase(std::remove_if(out.begin() + first, out.end(), [&](std::uint32_t id) { return !in_lane(id); }),
              out.end());
    const std::size_t first_stray = out.size();
    stray_tree_.along(from, to, out);
    for (std::uint32_t& id : std::span(out).subspan(first_stray)) id = strays_[id];
}

}  // namespace butai::detail
