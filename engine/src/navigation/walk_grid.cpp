#include "navigation/walk_grid.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace butai::detail {

namespace {

// The first four come after a cell, and the rest are their opposites.
constexpr std::array<CellAt, 8> sides{{{1, 0}, {0, 1}, {1, 1}, {-1, 1}, {-1, 0}, {0, -1}, {-1, -1}, {1, -1}}};
constexpr std::size_t cells_in_patch = std::size_t{WalkableArea::patch_side} * WalkableArea::patch_side;

}  // namespace

void WalkGrid::reset(const SpriteActor& walker, Avoid avoid, float cell) {
    walkable.reset(walker, avoid, cell);
    cells_.clear();
    search_ = 0;
}

WalkGrid::Id WalkGrid::spot_in(CellAt at) {
    constexpr int last = WalkableArea::patch_side - 1;
    const std::size_t first = walkable.patch_at(at) * cells_in_patch;
    if (first >= cells_.size()) cells_.resize(first + cells_in_patch);
    const Id id = static_cast<Id>(first) + static_cast<Id>((at.y & last) * WalkableArea::patch_side + (at.x & last));
    Cell& cell = cells_[id];
    if (cell.spot == Cell::Spot::unknown) {
        const Vec2 middle = Vec2{at.x + 0.5, at.y + 0.5} * walkable.cell();
        cell.at = at;
        const std::optional<Vec2> settled = walkable.settle(middle);
        cell.place = settled.value_or(middle);
        const Vec2 off = cell.place - middle;
        const bool inside = std::max(std::abs(off.x), std::abs(off.y)) <= walkable.cell() / 2;
        cell.spot = settled && inside ? Cell::Spot::present : Cell::Spot::absent;
    }
    return cell.spot == Cell::Spot::present ? id : none;
}

std::array<WalkGrid::Id, 9> WalkGrid::spots_near(Vec2 place) {
    const CellAt at = walkable.cell_at(place);
    std::array<Id, 9> spots{spot_in(at)};
    for (std::size_t i = 0; i < sides.size(); ++i) spots[i + 1] = spot_in({at.x + sides[i].x, at.y + sides[i].y});
    return spots;
}

std::optional<WalkGrid::Entry> WalkGrid::entry(Vec2 from) {
    std::optional<Entry> best;
    for (const Id id : spots_near(from)) {
        if (id == none || (best && distance(from, place(id)) >= best->link.length)) continue;
        const auto way = walkable.link(from, place(id));
        if (way && (!best || way->length < best->link.length)) best = {id, *way};
    }
    return best;
}

std::pair<WalkGrid::Id, float> WalkGrid::edge(Id id, std::size_t side) {
    const Id next = spot_in({cells_[id].at.x + sides[side].x, cells_[id].at.y + sides[side].y});
    if (next == none) return {none, endless};
    const auto [first, second] = side < 4 ? std::pair(id, next) : std::pair(next, id);
    float& length = cells_[first].lengths[side % 4];
    if (length == unknown) {
        const auto way = walkable.link(place(first), place(second));
        length = way ? way->length : endless;
    }
    return {next, length};
}

WalkableArea::Link WalkGrid::link(Id from, Id to) {
    const CellAt a = cells_[from].at;
    const CellAt b = cells_[to].at;
    if (std::tie(a.y, a.x) < std::tie(b.y, b.x)) return walkable.link(place(from), place(to)).value();
    const WalkableArea::Link back = walkable.link(place(to), place(from)).value();
    return {{back.points[1], back.points[0], place(to)}, back.length};
}

WalkGrid::Id WalkGrid::below(Id id) {
    if (!cells_[id].below) {
        const auto drop = walkable.drop(place(id));
        const auto onward = drop ? entry(drop->landing) : std::nullopt;
        cells_[id].below = onward ? onward->id : none;
    }
    return *cells_[id].below;
}

bool WalkGrid::Queued::operator<(const Queued& other) const {
    return std::tie(other.priority, other.at.y, other.at.x) < std::tie(priority, at.y, at.x);
}

void WalkGrid::begin() {
    ++search_;
    queue_.clear();
}

void WalkGrid::offer(Id id, const Mark& way, float priority) {
    const Mark known = mark(id);
    if (known.done || known.cost <= way.cost) return;
    cells_[id].mark = way;
    cells_[id].search = search_;
    queue_.push_back({priority, cells_[id].at, id});
    std::push_heap(queue_.begin(), queue_.end());
}

WalkGrid::Id WalkGrid::take() {
    while (!queue_.empty()) {
        std::pop_heap(queue_.begin(), queue_.end());
        const Id id = queue_.back().id;
        queue_.pop_back();
        if (!std::exchange(cells_[id].mark.done, true)) return id;
    }
    return none;
}

}  // namespace butai::detail
