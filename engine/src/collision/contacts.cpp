#include "collision/contacts.hpp"

#include <algorithm>
#include <bit>
#include <tuple>

#include "collision/separation.hpp"

namespace butai::detail {

namespace {

bool has_moved(const Body& body) { return body.previous != body.position || body.turns > 0; }

// The place on a body's path at `time`. `next` is lowered to the time of its next corner.
D2 place_at(const Space& space, const Body& body, double time, double& next) {
    Turn from{body.previous, 0};
    for (std::uint32_t i = 0;; ++i) {
        const Turn to = i < body.turns ? space.turns[body.first_turn + i] : Turn{body.position, 1};
        if (to.time > time) {
            next = std::min<double>(next, to.time);
            return (D2(to.at) - from.at) * ((time - from.time) / (to.time - from.time)) + from.at;
        }
        if (i == body.turns) return body.position;
        from = to;
    }
}

// Of several touches of one pair: a crush, a block before an overlap, then the earliest. The rest only makes it an
// order.
auto rank(const Touch& t) {
    return std::tuple(!t.crushed, !t.blocked, t.time, t.point.x, t.point.y, t.normal.x, t.normal.y);
}

}  // namespace

std::optional<Touch> Contacts::sweep(std::uint32_t one, const Piece& other) const {
    const Body& a = space_.bodies[one];
    const Body& b = space_.bodies[other.body];
    if (a.turns + b.turns == 0) {
        const D2 offset = D2(a.previous) - b.previous;
        if (!may_meet(a.shape, *other.shape, offset, D2(a.position) - b.position - offset)) return std::nullopt;
    }
    const Convex shape = a.role == Body::Role::mover || b.role == Body::Role::mover ? a.shape : a.shape.thickened();
    for (double time = 0; time < 1;) {
        double until = 1;
        double unused = 1;
        const D2 origin = place_at(space_, b, time, until);
        const D2 offset = place_at(space_, a, time, until) - origin;
        const D2 origin_way = place_at(space_, b, until, unused) - origin;
        const D2 way = place_at(space_, a, until, unused) - origin - origin_way - offset;
        const double length = std::max(way.length(), 1e-9);
        if (const auto impact = crossing(shape, *other.shape, offset, way / length, length)) {
            const double share = impact->distance / length;
            const D2 point = contact_point(shape, *other.shape, offset + way * share, impact->normal);
            return Touch::between(one, other.body, time + (until - time) * share, origin + origin_way * share + point,
                                  impact->normal, false);
        }
        time = until;
    }
    return std::nullopt;
}

void Contacts::test(std::uint32_t one, const Piece& other) {
    Body& a = space_.bodies[one];
    Body& b = space_.bodies[other.body];
    if (!interact(a, b)) return;
    const auto overlap_at = [&](D2 offset) {
        return may_meet(a.shape, *other.shape, offset) ? separation(a.shape, *other.shape, offset) : Separation{0, {}};
    };

    const D2 offset = D2(a.position) - b.position;
    const auto [gap, normal] = overlap_at(offset);
    if (gap < -slop / 2 && b.role != Body::Role::fixed) {
        a.crowded |= stopped_by(a, b);
        b.crowded |= stopped_by(b, a);
    }

    // A path that the other body would have stopped cannot have crossed it.
    const bool a_crosses = (!stopped_by(a, b) || b.one_way) && has_moved(a);
    const bool b_crosses = !stopped_by(b, a) && has_moved(b);
    if (a_crosses || b_crosses) {
        // Leaving an overlap is no crossing, unless the pair has had no hit test in that place.
        const bool unseen = a.displaced_at == space_.hit_test || b.displaced_at == space_.hit_test;
        if (unseen || overlap_at(D2(a.previous) - b.previous).gap >= -slop) {
            if (const auto touch = sweep(one, other)) return found_.push_back(*touch);
        }
    }
    if (gap >= -slop) return;
    const D2 point = contact_point(a.shape, *other.shape, offset, normal) + b.position;
    found_.push_back(Touch::between(one, other.body, 0, point, normal, false));
}

void Contacts::test_watched_pairs() {
    if (watched_.size() < space_.pairs().size()) watched_.resize(space_.pairs().size());
    const std::span<const Body> bodies = space_.bodies;
    std::size_t count = 0;
    for (const IdPair pair : space_.pairs()) {
        watched_[count] = pair;
        count += std::size_t{space_.watched.has(pair.a)} | std::size_t{space_.watched.has(pair.b)};
    }
    for (std::size_t i = 0; i < count; ++i) {
        if (i + fetch_ahead < count) {
            prefetch(&bodies[watched_[i + fetch_ahead].a]);
            prefetch(&bodies[watched_[i + fetch_ahead].b]);
            const auto [a, b] = watched_[i + fetch_ahead / 2];
            if (interact(bodies[a], bodies[b])) {
                prefetch(&bodies[a], sizeof(Body));
                prefetch(&bodies[b], sizeof(Body));
            }
        }
        test(watched_[i].a, {watched_[i].b, &bodies[watched_[i].b].shape});
    }
}

// Stable, and by radix once that pays.
void Contacts::sort_entries(int key_bits) {
    constexpr std::size_t few = 128;
    if (entries_.size() <= few) {
        std::ranges::sort(entries_, {}, [](const Entry& entry) { return std::pair(entry.key, entry.index); });
        return;
    }
    constexpr int digit_bits = 9;
    constexpr std::uint64_t mask = (1 << digit_bits) - 1;
    spare_.resize(entries_.size());
    for (int shift = 0; shift < key_bits; shift += digit_bits) {
        std::array<std::uint32_t, mask + 2> starts{};
        for (const Entry& entry : entries_) ++starts[((entry.key >> shift) & mask) + 1];
        for (std::size_t i = 1; i < starts.size(); ++i) starts[i] += starts[i - 1];
        for (const Entry& entry : entries_) spare_[starts[(entry.key >> shift) & mask]++] = entry;
        entries_.swap(spare_);
    }
}

void Contacts::keep_one_a_pair() {
    const auto index_bits = static_cast<int>(std::bit_width(space_.bodies.size()));
    entries_.clear();
    for (std::uint32_t i = 0; i < found_.size(); ++i) {
        entries_.push_back({std::uint64_t{found_[i].a} << index_bits | found_[i].b, i});
    }
    sort_entries(2 * index_bits);
    touches_.clear();
    for (const Entry& entry : entries_) {
        const Touch& touch = found_[entry.index];
        if (touches_.empty() || touches_.back().key() != touch.key()) {
            touches_.push_back(touch);
        } else if (rank(touch) < rank(touches_.back())) {
            touches_.back() = touch;
        }
    }
}

void Contacts::compare_with_last_step() {
    ended_.clear();
    auto now = touches_.begin();
    for (const Touch& old : last_) {
        if (!old.begun) continue;
        while (now != touches_.end() && now->key() < old.key()) ++now;
        if (now != touches_.end() && now->key() == old.key()) {
            now->begun = true;
        } else {
            ended_.push_back(old);
        }
    }
}

// A body that has just got a handler is in the middle of the hits that the last step left out.
void Contacts::recall_overlaps(std::uint32_t index) {
    const Body& body = space_.bodies[index];
    if (body.role == Body::Role::fixed || body.displaced_at == space_.hit_test) return;
    space_.near(body.shape.box_at(body.previous), nearby_);
    for (const Piece& piece : nearby_) {
        const Body& other = space_.bodies[piece.body];
        if (!other.unheard || other.role == Body::Role::fixed || other.displaced_at == space_.hit_test) continue;
        if (!interact(body, other)) continue;
        const D2 offset = D2(body.previous) - other.previous;
        const auto [gap, normal] = separation(body.shape, other.shape, offset);
        if (gap >= -slop) continue;
        const D2 point = contact_point(body.shape, other.shape, offset, normal) + other.previous;
        touches_.push_back(Touch::between(index, piece.body, 0, point, normal, false));
        touches_.back().begun = true;
    }
}

void Contacts::update_hearing(const IsHeard& is_heard) {
    newly_heard_.clear();
    for (std::uint32_t index = 0; index < space_.bodies.size(); ++index) {
        Body& body = space_.bodies[index];
        if (!body.hittable || body.unheard != is_heard(index)) continue;
        space_.kinds_changed();
        if (body.unheard) newly_heard_.push_back(index);
        body.unheard = true;
    }
    const std::size_t known = touches_.size();
    for (const std::uint32_t index : newly_heard_) {
        if (left_some_out_) recall_overlaps(index);
        space_.bodies[index].unheard = false;
    }
    if (touches_.size() == known) return;
    std::ranges::stable_sort(touches_, {}, &Touch::key);
    const auto repeats = std::ranges::unique(touches_, {}, &Touch::key);
    touches_.erase(repeats.begin(), repeats.end());
}

void Contacts::find(std::span<const Touch> blocks, const IsHeard& is_heard) {
    space_.refresh_pairs();
    if (space_.sifted() || left_some_out_) {
        update_hearing(is_heard);
        space_.refresh_pairs();
    }
    left_some_out_ = space_.sifted();
    found_.assign(blocks.begin(), blocks.end());
    for (const Touch& touch : noted_) {
        if (interact(space_.bodies[touch.a], space_.bodies[touch.b])) found_.push_back(touch);
    }
    noted_.clear();
    test_watched_pairs();
    for (const auto [a, number] : space_.fixed_pairs()) test(a, space_.fixed_piece(number));
    ++space_.hit_test;

    by_body_.clear();
    last_.swap(touches_);
    keep_one_a_pair();
    compare_with_last_step();

    constexpr int time_bits = 18;
    entries_.clear();
    for (std::uint32_t i = 0; i < touches_.size(); ++i) {
        entries_.push_back({static_cast<std::uint64_t>(touches_[i].time * ((1 << time_bits) - 1)), i});
    }
    sort_entries(time_bits);
    order_.clear();
    for (const Entry& entry : entries_) order_.push_back(entry.index);
}

std::span<const IdPair> Contacts::touches_of(std::uint32_t body) {
    if (by_body_.empty()) {
        for (std::uint32_t i = 0; i < touches_.size(); ++i) {
            by_body_.insert(by_body_.end(), {{touches_[i].a, i}, {touches_[i].b, i}});
        }
        std::ranges::sort(by_body_, {}, &IdPair::a);
    }
    return std::ranges::equal_range(by_body_, body, {}, &IdPair::a);
}

void Contacts::renumber(std::span<const std::uint32_t> new_index) {
    by_body_.clear();
    std::erase_if(touches_, [](const Touch& touch) { return !touch.begun; });
    const auto is_gone = [&](std::uint32_t body) { return new_index[body] == new_index[body + 1]; };
    std::erase_if(noted_, [&](const Touch& touch) { return is_gone(touch.a) || is_gone(touch.b); });
    for (std::vector<Touch>* list : {&touches_, &noted_}) {
        for (Touch& touch : *list) {
            touch.a = new_index[touch.a];
            touch.b = new_index[touch.b];
        }
    }
    order_.clear();
}

}  // namespace butai::detail
