// Seeded properties of bounce, in rooms of random shape and furniture.

#include <gtest/gtest.h>

#include <algorithm>

#include "butai/collision/overlaps.hpp"
#include "butai/core/math.hpp"
#include "support/walker.hpp"

namespace butai::test {
namespace {

constexpr Vec2 middle{1000, 750};

Shape random_shape(Random& random, int kinds, float smallest, float largest) {
    const float a = random.uniform(smallest, largest);
    const float b = random.uniform(smallest, largest);
    switch (random.below(kinds)) {
        case 0: return Rect{0, 0, a, b};
        case 1: return Circle{a / 2, a / 2, a / 2};
        case 2: return random.chance(0.5F) ? Segment{0, 0, a, b} : Segment{0, b, a, 0};
        default: return Point{0, 0};
    }
}

// A closed ring of thin walls, with solid things inside.
struct Room {
    Room(Scene& scene, Random& random) : corners(random.between(4, 12)) {
        Polyline ring;
        for (int i = 0; i < corners; ++i) {
            const float angle = (static_cast<float>(i) + random.uniform(0, 0.6F)) * 2 * math::pi / corners;
            ring.points.push_back(middle + Vec2::from_angle(angle) * random.uniform(220, 360));
        }
        ring.points.push_back(ring.points.front());
        for (int i = 0; i < corners; ++i) solids.emplace_back(Segment{ring.points[i], ring.points[i + 1]});
        scene.spawn<Wall>(ring);
        for (int i = 0; i < 12; ++i) {
            const Shape shape = random_shape(random, 3, 4, 70);
            solids.push_back(shape.moved(random.inside(Rect{middle, {}}.grown(220))));
            scene.spawn<Wall>(solids.back());
        }
    }

    // By the exact test, on the mover less a rim as deep as a graze may go.
    bool holds_apart(const Walker& walker) const {
        constexpr float rim = 0.04F;
        Shape area = walker.hit_area().moved(walker.position());
        if (area.kind() == Shape::Kind::rect) area = area.rect().grown(-rim);
        if (area.kind() == Shape::Kind::circle) area = Circle{area.center(), area.circle().radius - rim};
        if (area.kind() == Shape::Kind::segment) {
            const auto [from, to] = area.segment();
            area = Segment{from + (to - from).normalized() * rim, to - (to - from).normalized() * rim};
        }
        return std::ranges::none_of(solids, [&](const Shape& solid) { return overlaps(area, solid); });
    }

    bool encloses(Vec2 point) const {
        int crossings = 0;
        for (int i = 0; i < corners; ++i) {
            const auto [a, b] = solids[i].segment();
            if ((a.y > point.y) != (b.y > point.y) && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y))
                ++crossings;
        }
        return crossings % 2 == 1;
    }

    int corners;
    std::vector<Shape> solids;  // The ring's sides come first.
};

Walker& add_walker(Scene& scene, Random& random, int kinds) {
    auto& walker = scene.spawn<Walker>(Vec2{}, Vec2{}, random_shape(random, kinds, 4, 32));
    Vec2 at;
    do {
        at = random.inside(Rect{middle, {}}.grown(70));
    } while (!walker.fits_at(at));
    walker.set_position(at);
    walker.set_nudges(random.chance(0.5F));
    return walker;
}

TEST(RandomRooms, NoMoverEntersOrCrossesAWallAtUpTo64PixelsAStep) {
    for (int seed = 1; seed <= 60; ++seed) {
        Random random(seed);
        Rehearsal play{field};
        const Room room(play.scene(), random);
        std::vector<Walker*> walkers;
        for (int i = 0; i < 8; ++i) {
            walkers.push_back(&add_walker(play.scene(), random, 4));
            walkers.back()->set_pushable(random.chance(0.5F));
            if (random.chance(0.2F)) walkers.back()->set_restitution(random.uniform());
        }
        for (int step = 0; step < 300; ++step) {
            for (Walker* walker : walkers) {
                if (!random.chance(0.1F)) continue;
                const Vec2 direction = random.direction();
                walker->stride = direction * random.uniform(0, random.chance(0.5F) ? 64 : 6);
            }
            play.step();
            for (const Walker* walker : walkers) {
                ASSERT_TRUE(walker->position().finite() && room.holds_apart(*walker) &&
                            room.encloses(walker->center()) &&
                            walker->movement().length() <= walker->stride.length() + walker->walk_speed() + 0.05F)
                    << "room " << seed << ", step " << step << ": " << walker->hit_area() << " at "
                    << walker->position() << " after " << walker->movement() << " of " << walker->stride;
            }
        }
    }
}

TEST(RandomRooms, AMoverThatHoldsOneDirectionNeverGoesBack) {
    for (int seed = 1; seed <= 300; ++seed) {
        Random random(seed);
        Rehearsal play{field};
        const Room room(play.scene(), random);
        Walker& walker = add_walker(play.scene(), random, 2);
        const Vec2 direction = random.direction();
        walker.stride = direction * random.uniform(2, 64);
        Vec2 last;
        for (int step = 0; step < 200; ++step) {
            play.step();
            const Vec2 way = walker.movement();
            const bool trembles = way.length() > 0.05F && (way + last).length() < 0.01F;
            ASSERT_TRUE(dot(way, direction) > -0.02F && !trembles)
                << "room " << seed << ", step " << step << ": " << way;
            last = way;
        }
    }
}

}  // namespace
}  // namespace butai::test
