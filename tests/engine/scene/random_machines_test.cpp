// A seeded property: whatever moves, turns, shuts or drags, nobody ends beyond a wall.

#include <gtest/gtest.h>

#include "support/walker.hpp"

namespace butai::test {
namespace {

constexpr float cell_side = 120;
constexpr int cells_across = 3;
constexpr Rect yard{600, 600, cell_side* cells_across, cell_side* cells_across};

Shape machine_part(Random& random, float largest) {
    const float a = random.uniform(4, largest);
    const float b = random.uniform(4, largest);
    switch (random.below(3)) {
        case 0: return Rect{0, 0, a, b};
        case 1: return Circle{a / 2, a / 2, a / 2};
        default: return Segment{0, 0, a, b};
    }
}

/// A grid of cells with walls of no thickness, walkers in them, and machines that roam over all.
class MachineYard {
public:
    explicit MachineYard(int seed) : random_(seed) {
        for (int i = 0; i <= cells_across; ++i) {
            const float along = cell_side * static_cast<float>(i);
            add_wall({yard.x + along, yard.y, yard.x + along, yard.bottom()});
            add_wall({yard.x, yard.y + along, yard.right(), yard.y + along});
        }
        for (int i = 0; i < 6; ++i)
            machines_.push_back(&scene_.spawn<Actor>(Vec2{500, 500}, machine_part(random_, 90)));
        for (int i = 0; i < 14; ++i) add_walker(i < 4);
        scene_.spawn<Actor>(Vec2{}, machine_part(random_, 40)).attach_to(*machines_[0], {30, 0});
        play_.step();
    }

    void step() {
        for (const auto& [walker, cell] : walkers_) {
            if (random_.chance(0.1F)) walker->stride = way(20);
            if (random_.chance(0.02F)) walker->turn_hit_area(random_.uniform(-2, 2));
            if (random_.chance(0.01F)) walker->set_hit_area(machine_part(random_, 30));
        }
        for (Actor* machine : machines_) {
            const Vec2 toward = (random_.inside(yard) - machine->position()).limited(random_.uniform(0, 80));
            const int choice = random_.below(10);
            if (choice < 5) machine->move_by(toward);
            if (choice == 5) machine->set_position(machine->position() + toward, Arrival::smooth);
            if (choice == 6) machine->set_position(machine->position() + toward);
            if (choice > 6) machine->turn_hit_area(random_.uniform(-1, 1));
        }
        for (Actor* raft : rafts_) raft->move_by(way(40));
        if (random_.chance(0.2F)) {
            if (gate_) gate_->release();
            gate_ = scene_.spawn<Wall>(machine_part(random_, 130).moved(random_.inside(yard)));
        }
        play_.step();
    }

    ::testing::AssertionResult all_are_in_their_cells() const {
        for (const auto& [walker, cell] : walkers_) {
            if (cell.contains(walker->center())) continue;
            return ::testing::AssertionFailure()
                   << walker->hit_area() << " left " << Shape(cell) << " for " << walker->center();
        }
        return ::testing::AssertionSuccess();
    }

private:
    Vec2 way(float longest) {
        const Vec2 direction = random_.direction();
        return direction * random_.uniform(0, longest);
    }
    void add_wall(const Segment& line) { scene_.spawn<Wall>(line); }
    void add_walker(bool rides) {
        const int number = random_.below(cells_across * cells_across);
        const Rect cell{yard.top_left() + Vec2{number % cells_across, number / cells_across} * cell_side,
                        {cell_side, cell_side}};
        const Vec2 at = random_.inside(cell.grown(-32));
        auto& walker = scene_.spawn<Walker>(at, Vec2{}, machine_part(random_, 30));
        walker.set_pushable(random_.chance(0.5F));
        walkers_.emplace_back(&walker, cell);
        if (rides) walker.attach_to(*rafts_.emplace_back(&scene_.spawn<Actor>(at)));
    }

    Random random_;
    Rehearsal play_{field};
    Scene& scene_ = play_.scene();
    std::vector<std::pair<Walker*, Rect>> walkers_;
    std::vector<Actor*> machines_;
    std::vector<Actor*> rafts_;
    Handle<Wall> gate_;
};

TEST(RandomMachines, NobodyIsPushedDraggedOrShutOutBeyondAWall) {
    for (int seed = 1; seed <= 30; ++seed) {
        MachineYard machines(seed);
        for (int step = 0; step < 120; ++step) {
            machines.step();
            ASSERT_TRUE(machines.all_are_in_their_cells()) << "yard " << seed << ", step " << step;
        }
    }
}

TEST(RandomMachines, NoSolidEndsItsMoveOrItsTurnInsideAWalker) {
    for (int seed = 1; seed <= 30; ++seed) {
        Random random(seed);
        Rehearsal play{field};
        Scene& scene = play.scene();
        scene.spawn<Wall>(Polyline{{{600, 600}, {800, 620}, {780, 800}, {600, 760}, {600, 600}}});
        for (int i = 0; i < 9; ++i) {
            const Vec2 stride = random.direction();
            scene.spawn<Walker>(Vec2{620 + i % 3 * 40, 630 + i / 3 * 40}, stride, machine_part(random, 30));
        }
        auto& machine = scene.spawn<Actor>(Vec2{450, 450}, machine_part(random, 120));
        for (int step = 0; step < 100; ++step) {
            machine.turn_hit_area(random.uniform(-0.5F, 0.5F));
            machine.move_by((random.inside({550, 550, 250, 250}) - machine.position()).limited(60));
            play.step();
            for (const Walker& walker : scene.all<Walker>()) {
                ASSERT_TRUE(walker.fits_at(walker.position())) << "room " << seed << ", step " << step;
            }
        }
    }
}

}  // namespace
}  // namespace butai::test
