#pragma once

#include "collision/quadtree.hpp"

namespace butai::detail {

/// The numbers that shape a `MoverTree`. They change its speed, never its answers.
struct LaneTuning {
    /// How many steps a lane is laid for.
    static constexpr int steps = 8;
    /// A lane's extra length is at most this many times its box's, and its margin is this share of that.
    static constexpr float longest = 4;
    static constexpr float margin = 1.0F / 16;
    /// Lanes are dropped when more than one box in this many is a stray.
    static constexpr std::size_t boxes_per_stray = 4;
    /// They have not paid if that happens within this many steps, or with this many pairs for each box and overlap.
    static constexpr int fewest_steps = 4;
    static constexpr std::size_t most_pairs = 4;
    /// Then none are laid for a while: `steps` at first, and twice as long each time, up to this.
    static constexpr int longest_rest = 128;
};

/// Finds the overlaps of boxes that move from step to step. Every few steps it builds a quadtree of their lanes: each
/// box, stretched the way that it is going. The steps between test only the pairs whose lanes overlap, and look up the
/// strays: boxes that are new or have left their lanes. While that does not pay, each step builds a tree of the boxes
/// themselves. The answers are the same either way, though their order is not.
class MoverTree {
public:
    /// Takes the next step's boxes, as `Quadtree::build` does. It is fastest if each keeps its index.
    void step(std::span<const Box> boxes);
    /// Takes changed boxes within a step.
    void amend(std::span<const Box> boxes);

    /// As `Quadtree::pairs`.
    void pairs(std::vector<IdPair>& out);
    /// As `fixed.probe` of the boxes. What it finds is kept for later steps, until `forget_fixed`.
    template <class Tree>
    void probe(Tree& fixed, std::vector<IdPair>& out);
    void forget_fixed() { fixed_listed_ = false; }
    /// As `Quadtree::query`.
    void query(const Box& area, std::vector<std::uint32_t>& out) const;
    /// As `Quadtree::along`.
    void along(Vec2 from, Vec2 to, std::vector<std::uint32_t>& out) const;

    /// As `Quadtree::neighbors`.
    std::uint64_t neighbors() const { return neighbors_ + (has_lanes_ ? stray_tree_.neighbors() : 0); }
    /// Whether the latest boxes were looked up by their lanes.
    bool has_lanes() const { return has_lanes_; }
    /// Of the lanes if there are any, or else of the boxes.
    const Quadtree& quadtree() const { return tree_; }

private:
    /// A piece of the fixed tree that a box's lane overlaps.
    struct Roadside {
        Box box;
        IdPair pair;
    };

    void lay_lanes();
    void do_without_lanes(int steps);
    void rest();
    bool find_strays();
    void pair_strays_with_lanes(std::vector<IdPair>& out);
    void pass_roadsides(std::vector<IdPair>& out) const;

    std::span<const Box> boxes_;
    Quadtree tree_;
    std::uint64_t neighbors_ = 0;
    bool has_lanes_ = false;
    int steps_left_ = 1;         // Until lanes are next laid.
    std::vector<Vec2> corners_;  // Of the boxes, in the step before that.
    int next_rest_ = LaneTuning::steps;

    std::vector<Box> lanes_;
    std::vector<std::uint8_t> in_lane_;  // For each lane that exists: 1 if its box is in it, or else 0.
    std::vector<IdPair> lane_pairs_;
    std::vector<Roadside> roadsides_;
    bool pairs_listed_ = false;
    bool fixed_listed_ = false;

    std::vector<std::uint32_t> strays_;
    std::vector<Box> stray_boxes_;
    Quadtree stray_tree_;
    std::vector<IdPair> found_;
};

template <class Tree>
void MoverTree::probe(Tree& fixed, std::vector<IdPair>& out) {
    if (!has_lanes_) return fixed.probe(boxes_, out);
    if (!fixed_listed_) {
        fixed.probe(lanes_, found_);
        roadsides_.clear();
        for (const IdPair pair : found_) roadsides_.push_back({fixed.box(pair.b), pair});
        fixed_listed_ = true;
    }
    fixed.probe(stray_boxes_, out);
    for (IdPair& pair : out) pair.a = strays_[pair.a];
    pass_roadsides(out);
}

}  // namespace butai::detail
