// Cuts a polygon into trapezoids, which works for any outline: concave, doubled back or crossing itself.

#include <algorithm>
#include <utility>

#include "butai/core/error.hpp"
#include "collision/narrow_phase/convex.hpp"

namespace butai::detail {

namespace {

constexpr int crossing_limit = 1024;  // Each one cuts the whole polygon across.

struct Side {
    D2 top;
    D2 bottom;

    double x_at(double y) const { return top.x + (bottom.x - top.x) * ((y - top.y) / (bottom.y - top.y)); }
};

// The inside between two sides, from `top` down.
struct Strip {
    const Side* left;
    const Side* right;
    double top;
};

std::vector<Side> sides_of(const Polygon& polygon) {
    std::vector<Side> sides;
    for (std::size_t i = 0; i < polygon.points.size(); ++i) {
        const D2 a = polygon.points[i];
        const D2 b = polygon.points[(i + 1) % polygon.points.size()];
        if (a.y != b.y) sides.push_back(a.y < b.y ? Side{a, b} : Side{b, a});
    }
    std::ranges::stable_sort(sides, {}, [](const Side& side) { return side.top.y; });
    return sides;
}

// Every height at which a side starts, ends or crosses another.
std::vector<double> levels_of(const std::vector<Side>& sides) {
    std::vector<double> levels;
    int crossings = 0;
    for (auto a = sides.begin(); a != sides.end(); ++a) {
        levels.insert(levels.end(), {a->top.y, a->bottom.y});
        for (auto b = a + 1; b != sides.end() && b->top.y < a->bottom.y; ++b) {
            const double end = std::min(a->bottom.y, b->bottom.y);
            const double above = a->x_at(b->top.y) - b->top.x;
            const double below = a->x_at(end) - b->x_at(end);
            if (!(above * below < 0)) continue;
            if (++crossings > crossing_limit) {
                throw Error("a polygon crosses itself more often than the limit of " + std::to_string(crossing_limit));
            }
            levels.push_back(b->top.y + (end - b->top.y) * above / (above - below));
        }
    }
    std::ranges::sort(levels);
    levels.erase(std::unique(levels.begin(), levels.end()), levels.end());
    return levels;
}

// From left to right at height `y`. They were in order a level higher, so few have to move.
void sort_across(std::vector<std::pair<double, const Side*>>& sides, double y) {
    for (auto& [x, side] : sides) x = side->x_at(y);
    for (std::size_t i = 1; i < sides.size(); ++i) {
        for (std::size_t k = i; k > 0 && sides[k].first < sides[k - 1].first; --k) std::swap(sides[k], sides[k - 1]);
    }
}

Convex close(const Strip& strip, double bottom) {
    const Vec2 a{strip.left->x_at(strip.top), strip.top};
    const Vec2 b{strip.right->x_at(strip.top), strip.top};
    const Vec2 c{strip.right->x_at(bottom), bottom};
    const Vec2 d{strip.left->x_at(bottom), bottom};
    return a.x == d.x && b.x == c.x && a.x <= b.x ? Convex::of(Box{a.x, a.y, c.x, c.y}) : Convex::hull({a, b, c, d});
}

}  // namespace

void split(const Polygon& polygon, std::vector<Convex>& out) {
    const std::vector<Side> sides = sides_of(polygon);
    const std::vector<double> levels = levels_of(sides);
    std::vector<std::pair<double, const Side*>> active;
    std::vector<Strip> open;
    std::vector<Strip*> open_by_left(sides.size());
    auto waiting = sides.begin();
    for (std::size_t i = 0; i < levels.size(); ++i) {
        const double y = levels[i];
        for (; waiting != sides.end() && waiting->top.y <= y; ++waiting) active.emplace_back(0, &*waiting);
        std::erase_if(active, [&](const auto& entry) { return entry.second->bottom.y <= y; });
        sort_across(active, i + 1 < levels.size() ? (y + levels[i + 1]) / 2 : y);

        for (Strip& strip : open) open_by_left[strip.left - sides.data()] = &strip;
        std::vector<Strip> next;
        for (std::size_t k = 0; k + 1 < active.size(); k += 2) {
            Strip& strip = next.emplace_back(Strip{active[k].second, active[k + 1].second, y});
            Strip*& same = open_by_left[strip.left - sides.data()];
            if (same != nullptr && same->right == strip.right) strip.top = std::exchange(same, nullptr)->top;
        }
        for (const Strip& strip : open) {
            const bool ended = std::exchange(open_by_left[strip.left - sides.data()], nullptr) != nullptr;
            if (ended) out.push_back(close(strip, y));
        }
        open = std::move(next);
    }
}

}  // namespace butai::detail
