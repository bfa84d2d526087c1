#include "collision/broad_phase/growing_tree.hpp"

namespace butai::detail {

void GrowingTree::clear() {
    for (const std::uint32_t id : loose_) slots_[id].level = absent;
    loose_.clear();
    for (; depth_ > 0; --depth_) {
        for (const std::uint32_t id : levels_[depth_ - 1].ids) slots_[id].level = absent;
    }
}

void GrowingTree::merge(Merge which) {
    while (depth_ > 0 && (which == Merge::all || levels_[depth_ - 1].ids.size() <= 4 * loose_.size())) {
        --depth_;
        for (const std::uint32_t id : levels_[depth_].ids) {
            if (slots_[id].level == depth_) loose_.push_back(id);
        }
    }
    if (levels_.size() == depth_) levels_.emplace_back();
    Level& merged = levels_[depth_];
    merged.ids.assign(loose_.begin(), loose_.end());
    merged.boxes.clear();
    for (const std::uint32_t id : loose_) {
        merged.boxes.push_back(slots_[id].box);
        slots_[id].level = depth_;
    }
    merged.tree.build(merged.boxes);
    loose_.clear();
    ++depth_;
}

// Turns the places in a level's tree, from `first` on, into ids, and drops those whose box has since been replaced.
void GrowingTree::keep_current(std::uint32_t level, std::size_t first, std::vector<std::uint32_t>& ids) const {
    std::size_t kept = first;
    for (std::size_t i = first; i < ids.size(); ++i) {
        const std::uint32_t id = levels_[level].ids[ids[i]];
        if (slots_[id].level == level) ids[kept++] = id;
    }
    ids.resize(kept);
}

void GrowingTree::probe(std::span<const Box> probes, std::vector<IdPair>& out) {
    if (depth_ != 1 || !loose_.empty()) merge(Merge::all);
    levels_.front().tree.probe(probes, out);
    for (IdPair& pair : out) pair.b = levels_.front().ids[pair.b];
}

}  // namespace butai::detail
