// The cells, as wide as the spacing, lie row after row on a ring of a few for each member. So the grid needs no
// bounds; distant places share a cell, and the test of distance tells them apart.

#include "butai/rpg/swarm.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numeric>

#include "butai/scene/scene.hpp"
#include "scene/actor_access.hpp"

namespace butai {

namespace {

// In one run of cells. It keeps the cost in step with the count when thousands stand on one spot.
constexpr std::uint32_t most_neighbors = 64;

// Members that stand in an exact line, as along a wall, would push only along it and stay squeezed. This buckles it.
constexpr float twist = 1.0F / 256;

// Far enough from the origin that cutting off the fraction rounds down.
std::uint32_t cell_along(float place, double per_pixel) {
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(place * per_pixel + 0x1p40));
}

}  // namespace

void Swarm::gather(Scene& scene) {
    members_.clear();
    for (Actor& actor : scene.all(tag_)) {
        const detail::Body& body = detail::ActorAccess::body(actor);
        const bool on_its_own = body.role == detail::Body::Role::mover || (!actor.fixed() && actor.parent() == nullptr);
        if (!body.hittable || !on_its_own) continue;
        const detail::Box& box = body.shape.box;
        members_.push_back({&actor, body.position + Vec2{box.x0 + box.x1, box.y0 + box.y1} / 2, 0});
    }
}

void Swarm::sort_into_cells() {
    cells_ = std::bit_ceil(std::max<std::uint32_t>(256, 2 * static_cast<std::uint32_t>(members_.size())));
    row_ = (1U << (std::countr_zero(cells_) / 2)) + 1;
    const double per_pixel = 1.0 / tuning.spacing;
    starts_.assign(cells_ + 2, 0);
    for (Member& member : members_) {
        const Vec2 at = member.center;
        member.cell = (cell_along(at.y, per_pixel) * row_ + cell_along(at.x, per_pixel)) & (cells_ - 1);
        ++starts_[member.cell + 2];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    centers_.resize(members_.size());
    for (Member& member : members_) {
        member.cell = starts_[member.cell + 1]++;
        centers_[member.cell] = member.center;
    }
}

void Swarm::push_apart(std::uint32_t one, std::uint32_t first, std::uint32_t last) {
    const Vec2 at = centers_[one];
    const float spacing = tuning.spacing;
    std::array<std::uint32_t, most_neighbors> close;  // NOLINT(*-member-init): filled up to `count`
    std::uint32_t count = 0;
    for (std::uint32_t other = first; other < std::min(last, first + most_neighbors); ++other) {
        close[count] = other;
        count += (at - centers_[other]).length_squared() < spacing * spacing ? 1 : 0;
    }
    Vec2 sum;
    for (std::uint32_t i = 0; i < count; ++i) {
        const Vec2 way = at - centers_[close[i]];
        const float apart = std::sqrt(way.length_squared());
        // Equal centers part in a direction of the pair's own, so that a heap spreads all round.
        const Vec2 push = apart > 0 ? way * (spacing / apart - 1)
                                    : Vec2::from_angle(static_cast<float>(one + 2 * close[i]) * 2.4F) * spacing;
        sum += push;
        pushes_[close[i]] -= push;
    }
    pushes_[one] += sum;
}

void Swarm::separate(Scene& scene) {
    if (!(tuning.spacing >= 1 && std::isfinite(tuning.spacing))) throw Error("a swarm's spacing must be at least 1");
    gather(scene);
    sort_into_cells();
    pushes_.assign(members_.size(), {});
    // Each pair is met once: from `first` to the end of the cell before `end`, which may be round the ring.
    const auto meet = [&](std::uint32_t one, std::uint32_t first, std::uint32_t end) {
        push_apart(one, first, starts_[std::min(end, cells_)]);
        if (end > cells_) push_apart(one, 0, starts_[end - cells_]);
    };
    for (std::uint32_t cell = 0; cell < cells_; ++cell) {
        const std::uint32_t below_left = (cell + row_ - 1) & (cells_ - 1);
        for (std::uint32_t one = starts_[cell]; one < starts_[cell + 1]; ++one) {
            meet(one, one + 1, cell + 2);
            meet(one, starts_[below_left], below_left + 3);
        }
    }
    for (const Member& member : members_) {
        const Vec2 push = pushes_[member.cell] + pushes_[member.cell].perpendicular() * twist;
        if (push != Vec2{}) member.actor->move_by((push * tuning.stiffness).limited(tuning.top_speed));
    }
}

}  // namespace butai
