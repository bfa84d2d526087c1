#include "collision/mover_tree.hpp"

#include <algorithm>
#include <bit>

#include "collision/mover_kernel.hpp"

namespace butai::detail {
namespace {

/// As many boxes or pairs as a word has bits.
constexpr std::size_t lane_group = 64;

/// Appends to `out` a pair for each item whose boxes overlap, if `keep` returns 1 when it writes that pair. Only the
/// end of a group's overlaps branches, as no single one can be predicted.
template <class Item>
void keep_overlaps(const std::vector<Item>& items, std::vector<IdPair>& out, auto boxes_of, auto keep) {
    std::array<IdPair, 8 * lane_group> kept;
    std::size_t count = 0;
    for (std::span rest(items); !rest.empty();) {
        const auto group = rest.first(std::min(lane_group, rest.size()));
        rest = rest.subspan(group.size());
        for (std::uint64_t bits = SimdLanes::overlapping(group, boxes_of); bits != 0; bits &= bits - 1) {
            count += keep(group[std::countr_zero(bits)], kept[count]);
        }
        if (count + lane_group <= kept.size() && !rest.empty()) continue;
        out.insert(out.end(), kept.begin(), kept.begin() + count);
        count = 0;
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
    if (LaneTuning::steps - steps_left_ < LaneTuning::fewest_steps) return rest();
    next_rest_ = LaneTuning::steps;
    do_without_lanes(1);
}

void MoverTree::lay_lanes() {
    if (has_lanes_) next_rest_ = LaneTuning::steps;
    lanes_.resize(boxes_.size());
    corners_.resize(boxes_.size());
    SimdLanes::lay(boxes_, corners_.data(), lanes_.data());
    in_lane_.assign(boxes_.size(), 1);
    tree_.build(lanes_);
    neighbors_ = tree_.neighbors();
    strays_.clear();
    stray_boxes_.clear();
    stray_tree_.build({});
    has_lanes_ = true;
    pairs_listed_ = fixed_listed_ = false;
    steps_left_ = LaneTuning::steps;
}

void MoverTree::do_without_lanes(int steps) {
    has_lanes_ = false;
    steps_left_ = steps;
    tree_.build(boxes_);
    neighbors_ = tree_.neighbors();
}

void MoverTree::rest() {
    do_without_lanes(next_rest_);
    next_rest_ = std::min(2 * next_rest_, LaneTuning::longest_rest);
}

// Returns false if the lanes are of no more use.
bool MoverTree::find_strays() {
    if (boxes_.size() < lanes_.size()) return false;
    strays_.clear();
    stray_boxes_.clear();
    const std::size_t most = boxes_.size() / LaneTuning::boxes_per_stray;
    const auto note = [&](std::size_t id) {
        if (!SimdKernel::exists(boxes_[id])) return;
        strays_.push_back(static_cast<std::uint32_t>(id));
        stray_boxes_.push_back(boxes_[id]);
    };
    for (std::size_t first = 0; first < lanes_.size() && strays_.size() <= most; first += lane_group) {
        const auto group = boxes_.subspan(first, std::min(lane_group, lanes_.size() - first));
        std::uint64_t others = SimdLanes::check(group, &lanes_[first], &in_lane_[first]);
        for (; others != 0; others &= others - 1) note(first + std::countr_zero(others));
    }
    for (std::size_t id = lanes_.size(); id < boxes_.size() && strays_.size() <= most; ++id) note(id);
    return strays_.size() <= most;
}

void MoverTree::pairs(std::vector<IdPair>& out) {
    if (!has_lanes_) return tree_.pairs(out);
    if (!pairs_listed_) tree_.pairs(lane_pairs_, Quadtree::Match::roughly);
    pairs_listed_ = true;
    stray_tree_.pairs(out);
    for (IdPair& pair : out) pair = {strays_[pair.a], strays_[pair.b]};
    pair_strays_with_lanes(out);
    keep_overlaps(
        lane_pairs_, out, [boxes = boxes_.data()](const IdPair& pair) { return BoxPair{boxes[pair.a], boxes[pair.b]}; },
        [in_lane = in_lane_.data()](const IdPair& pair, IdPair& kept) {
            const int both = in_lane[pair.a] & in_lane[pair.b];
            kept = pair;
            return both;
        });
    if (lane_pairs_.size() > LaneTuning::most_pairs * (out.size() + boxes_.size())) rest();
}

void MoverTree::pair_strays_with_lanes(std::vector<IdPair>& out) {
    tree_.probe(stray_boxes_, found_, Quadtree::Match::roughly);
    keep_overlaps(
        found_, out, [this](const IdPair& pair) { return BoxPair{stray_boxes_[pair.a], boxes_[pair.b]}; },
        [this](IdPair pair, IdPair& kept) {
            kept = IdPair::in_order(strays_[pair.a], pair.b);
            return in_lane_[pair.b];
        });
}

void MoverTree::pass_roadsides(std::vector<IdPair>& out) const {
    keep_overlaps(
        roadsides_, out, [this](const Roadside& roadside) { return BoxPair{boxes_[roadside.pair.a], roadside.box}; },
        [this](const Roadside& roadside, IdPair& kept) {
            kept = roadside.pair;
            return in_lane_[roadside.pair.a];
        });
}

void MoverTree::query(const Box& area, std::vector<std::uint32_t>& out) const {
    const auto first = std::ssize(out);
    tree_.query(area, out);
    if (!has_lanes_) return;
    const auto missed = [&](std::uint32_t id) { return !touch(area, boxes_[id]) || in_lane_[id] == 0; };
    out.erase(std::remove_if(out.begin() + first, out.end(), missed), out.end());
    const std::size_t first_stray = out.size();
    stray_tree_.query(area, out);
    for (std::uint32_t& id : std::span(out).subspan(first_stray)) id = strays_[id];
}

void MoverTree::along(Vec2 from, Vec2 to, std::vector<std::uint32_t>& out) const {
    const auto first = std::ssize(out);
    tree_.along(from, to, out);
    if (!has_lanes_) return;
    out.erase(std::remove_if(out.begin() + first, out.end(), [&](std::uint32_t id) { return in_lane_[id] == 0; }),
              out.end());
    const std::size_t first_stray = out.size();
    stray_tree_.along(from, to, out);
    for (std::uint32_t& id : std::span(out).subspan(first_stray)) id = strays_[id];
}

}  // namespace butai::detail
