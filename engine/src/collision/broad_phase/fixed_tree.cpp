#include "collision/broad_phase/fixed_tree.hpp"

#include <algorithm>
#include <utility>

namespace butai::detail {

namespace {

constexpr std::size_t most_late_pieces = 2048;

std::uint64_t order_of(IdPair piece) { return std::uint64_t{piece.a} << 32 | piece.b; }

std::uint32_t solid_pieces(const Body& body) {
    return body.role == Body::Role::fixed && body.hittable ? static_cast<std::uint32_t>(body.shapes().size()) : 0;
}

}  // namespace

// After `renumber`, an owner that is gone shares its index with the next body, so the last match is the live one.
std::uint32_t FixedTree::owner_of(std::uint32_t index) {
    if (owners_.empty() || owners_.back().index < index) owners_.push_back({index});
    if (owners_.back().index == index) return static_cast<std::uint32_t>(owners_.size()) - 1;
    const auto after = std::ranges::upper_bound(owners_, index, {}, &Owner::index);
    return static_cast<std::uint32_t>(after - owners_.begin()) - 1;
}

void FixedTree::note(const Body& body, std::uint32_t index) {
    if (stale_) return;
    const std::uint32_t owner = owner_of(index);
    const std::uint32_t count = std::max(owners_[owner].known, solid_pieces(body));
    stale_ = count > most_late_pieces + boxes_.size() / 2;
    for (std::uint32_t piece = 0; piece < count && !stale_; ++piece) replace(body, owner, piece);
}

void FixedTree::note(const Body& body, std::uint32_t index, std::uint32_t piece) {
    if (!stale_) replace(body, owner_of(index), piece);
}

void FixedTree::replace(const Body& body, std::uint32_t owner, std::uint32_t piece) {
    Owner& record = owners_[owner];
    record.known = std::max(record.known, piece + 1);
    if (piece < record.built) struck_out_[record.first + piece] = true;
    std::uint32_t& id =
        piece == 0 ? record.late_id : late_ids_.try_emplace(order_of({owner, piece}), no_id).first->second;
    if (id == no_id) {
        id = late_count();
        pieces_.push_back({owner, piece});
    }
    late_tree_.set(id, piece < solid_pieces(body) ? body.shapes()[piece].box_at(body.position) : Box{});
    has_ledges_ |= body.one_way;
    changed_ = true;
    stale_ = late_count() > most_late_pieces + boxes_.size();
}

void FixedTree::renumber(std::span<const std::uint32_t> new_indices) {
    if (stale_) return;
    for (Owner& owner : owners_) owner.index = new_indices[owner.index];
}

void FixedTree::tidy() { stale_ |= late_count() > most_late_pieces; }

bool FixedTree::update(std::span<const Body> bodies) {
    if (!std::exchange(stale_, false)) return std::exchange(changed_, false);
    build(bodies);
    changed_ = false;
    return true;
}

void FixedTree::build(std::span<const Body> bodies) {
    owners_.clear();
    boxes_.clear();
    pieces_.clear();
    late_ids_.clear();
    late_tree_.clear();
    has_ledges_ = false;
    for (const Body& body : bodies) {
        if (body.role != Body::Role::fixed) continue;
        const auto owner = static_cast<std::uint32_t>(owners_.size());
        const std::uint32_t count = solid_pieces(body);
        owners_.push_back({static_cast<std::uint32_t>(&body - bodies.data()), first_late(), count, count});
        for (std::uint32_t piece = 0; piece < count; ++piece) {
            boxes_.push_back(body.shapes()[piece].box_at(body.position));
            pieces_.push_back({owner, piece});
        }
        has_ledges_ |= body.one_way && body.hittable;
    }
    struck_out_.assign(pieces_.size(), false);
    tree_.build(boxes_);
}

void FixedTree::probe(std::span<const Box> probes, std::vector<IdPair>& out) {
    tree_.probe(probes, out);
    if (late_count() == 0) return;
    std::erase_if(out, [&](IdPair pair) { return struck_out_[pair.b]; });
    late_tree_.probe(probes, late_pairs_);
    for (const auto [probe, late] : late_pairs_) out.push_back({probe, first_late() + late});
}

void FixedTree::put_in_order(std::vector<std::uint32_t>& ids, std::size_t late) const {
    for (std::uint32_t& id : std::span(ids).first(late)) id += first_late();
    std::erase_if(ids, [&](std::uint32_t id) { return id < first_late() && struck_out_[id]; });
    std::ranges::sort(ids, {}, [&](std::uint32_t id) { return order_of(pieces_[id]); });
}

}  // namespace butai::detail
