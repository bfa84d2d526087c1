// Cuts a polygon into trapezoids, which works for any outline: concave, doubled back or crossing itself.

#include <algorithm>

#include "collision/convex.hpp"

namespace butai::detail {

namespace {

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
    for (auto a = sides.begin(); a != sides.end(); ++a) {
        levels.insert(levels.end(), {a->top.y, a->bottom.y});
        for (auto b = a + 1; b != sides.end() && b->top.y < a->bottom.y; ++b) {
            const double end = std::min(a->bottom.y, b->bottom.y);
            const double above = a->x_at(b->top.y) - b->top.x;
            const double below = a->x_at(end) - b->x_at(end);
            if (above * below < 0) levels.push_back(b->top.y + (end - b->top.y) * above / (above - below));
        }
    }
    std::ranges::sort(levels);
    levels.erase(std::unique(levels.begin(), levels.end()), levels.end());
    return levels;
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
    std::vector<const Side*> active;
    std::vector<Strip> open;
    auto waiting = sides.begin();
    for (std::size_t i = 0; i < levels.size(); ++i) {
        const double y = levels[i];
        for (; waiting != sides.end() && waiting->top.y <= y; ++waiting) active.push_back(&*waiting);
        std::erase_if(active, [&](const Side* side) { return side->bottom.y <= y; });
        const double middle = i + 1 < levels.size() ? (y + levels[i + 1]) / 2 : y;
        std::ranges::stable_sort(active, {}, [&](const Side* side) { return side->x_at(middle); });

        std::vector<Strip> next;
        for (std::size_t k = 0; k + 1 < active.size(); k += 2) {
            const auto same = std::ranges::find_if(
                open, [&](const Strip& strip) { return strip.left == active[k] && strip.right == active[k + 1]; });
            next.push_back({active[k], active[k + 1], same != open.end() ? same->top : y});
            if (same != open.end()) open.erase(same);
        }
        for (const Strip& ended : open) out.push_back(close(ended, y));
        open = std::move(next);
    }
}

}  // namespace butai::detail
