#include "collision/fixed_tree.hpp"

#include <algorithm>

namespace butai::detail {

namespace {

constexpr std::size_t most_late_pieces = 2048;

std::uint64_t order_of(IdPair piece) { return std::uint64_t{piece.a} << 32 | piece.b; }

}  // namespace

void FixedTree::note(std::uint32_t body, std::uint32_t piece) {
    const auto found = std::ranges::lower_bound(bodies_, body);
    stale_ |= found == bodies_.end() || *found != body || late_pieces_.size() >= most_late_pieces;
    if (stale_) return;
    const auto place = static_cast<std::uint32_t>(found - bodies_.begin());
    if (firsts_[place] + piece < firsts_[place + 1]) struck_out_[firsts_[place] + piece] = true;
    late_pieces_.push_back({place, piece});
    late_stale_ = true;
}

void FixedTree::renumber(std::span<const std::uint32_t> new_indices) {
    if (stale_) return;
    for (std::uint32_t& index : bodies_) index = new_indices[index];
}

bool FixedTree::update(std::span<const Body> bodies) {
    if (!stale_ && !late_stale_) return false;
    stale_ ? build(bodies) : build_late(bodies);
    stale_ = late_stale_ = false;
    return true;
}

void FixedTree::build(std::span<const Body> bodies) {
    bodies_.clear();
    firsts_.assign(1, 0);
    boxes_.clear();
    pieces_.clear();
    late_pieces_.clear();
    has_ledges_ = false;
    for (const Body& body : bodies) {
        if (body.role != Body::Role::fixed || !body.hittable) continue;
        std::uint32_t number = 0;
        for (const Convex& shape : body.shapes()) {
            boxes_.push_back(shape.box_at(body.position));
            pieces_.push_back({static_cast<std::uint32_t>(bodies_.size()), number++});
        }
        bodies_.push_back(static_cast<std::uint32_t>(&body - bodies.data()));
        firsts_.push_back(static_cast<std::uint32_t>(pieces_.size()));
        has_ledges_ |= body.one_way;
    }
    struck_out_.assign(pieces_.size(), false);
    tree_.build(boxes_);
}

void FixedTree::build_late(std::span<const Body> bodies) {
    std::ranges::sort(late_pieces_, {}, order_of);
    late_pieces_.erase(std::unique(late_pieces_.begin(), late_pieces_.end()), late_pieces_.end());
    late_boxes_.clear();
    for (const auto [place, piece] : late_pieces_) {
        const Body& body = bodies[bodies_[place]];
        late_boxes_.push_back(piece < body.shapes().size() ? body.shapes()[piece].box_at(body.position) : Box{});
    }
    late_tree_.build(late_boxes_);
}

void FixedTree::probe(std::span<const Box> probes, std::vector<IdPair>& out) {
    tree_.probe(probes, out);
    if (late_pieces_.empty()) return;
    std::erase_if(out, [&](IdPair pair) { return struck_out_[pair.b]; });
    late_tree_.probe(probes, late_pairs_);
    for (const auto [probe, late] : late_pairs_)
        out.push_back({probe, static_cast<std::uint32_t>(pieces_.size()) + late});
}

void FixedTree::put_in_order(std::vector<std::uint32_t>& ids, std::size_t late) const {
    for (std::uint32_t& id : std::span(ids).first(late)) id += static_cast<std::uint32_t>(pieces_.size());
    std::erase_if(ids, [&](std::uint32_t id) { return id < pieces_.size() && struck_out_[id]; });
    std::ranges::sort(ids, {}, [&](std::uint32_t id) { return order_of(piece(id)); });
}

}  // namespace butai::detail
