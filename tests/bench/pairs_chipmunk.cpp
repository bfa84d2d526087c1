#include <chipmunk/chipmunk.h>

#include "collision/broad_phase/quadtree_kernel.hpp"
#include "pair_finder.hpp"

namespace butai::bench {
namespace {

/// One of Chipmunk's spatial indexes for the movers, and another of its kind for the rest.
class ChipmunkIndex : public PairFinder {
public:
    using PairFinder::PairFinder;

    void step() override {
        found.clear();
        cpSpatialIndexReindexQuery(movers_.get(), meet, this);
    }

protected:
    struct Item {
        const Box* box;
        const Object* object;
        float slack_steps;
    };

    /// `make(count, fixed)` returns an index for so many items.
    void fill(const auto& make, float slack_steps) {
        const std::size_t count = world.boxes().size();
        fixed_.reset(make(count - world.movers(), nullptr));
        movers_.reset(make(world.movers(), fixed_.get()));
        items_.resize(count);
        for (std::size_t id = 0; id < count; ++id) {
            const bool moves = id < world.movers();
            items_[id] = {&world.boxes()[id], &world.objects()[id], moves ? slack_steps * Slack::first_share(id) : 0};
            cpSpatialIndexInsert(moves ? movers_.get() : fixed_.get(), &items_[id], id);
            items_[id].slack_steps = slack_steps;
        }
    }

    static cpBB bounds(void* item) {
        const Box& box = *static_cast<Item*>(item)->box;
        return {box.x0, box.y0, box.x1, box.y1};
    }

private:
    static cpCollisionID meet(void* first, void* second, cpCollisionID collision, void* data) {
        auto& self = *static_cast<ChipmunkIndex*>(data);
        const auto a = static_cast<std::uint32_t>(static_cast<Item*>(first) - self.items_.data());
        const auto b = static_cast<std::uint32_t>(static_cast<Item*>(second) - self.items_.data());
        if (detail::SimdKernel::overlaps(self.world.boxes()[a], self.world.boxes()[b])) self.found.push_back({a, b});
        return collision;
    }

    using Index = std::unique_ptr<cpSpatialIndex, decltype(&cpSpatialIndexFree)>;

    std::vector<Item> items_;
    Index fixed_{nullptr, cpSpatialIndexFree};
    Index movers_{nullptr, cpSpatialIndexFree};
};

class ChipmunkTree : public ChipmunkIndex {
public:
    ChipmunkTree(const Workload& start, float slack_steps) : ChipmunkIndex(start) {
        fill(
            [](std::size_t, cpSpatialIndex* fixed) {
                cpSpatialIndex* tree = cpBBTreeNew(bounds, fixed);
                if (fixed) cpBBTreeSetVelocityFunc(tree, velocity);
                return tree;
            },
            slack_steps);
    }

    std::string name() const override { return "Chipmunk tree"; }

private:
    /// Chipmunk stretches a box by a tenth of this.
    static cpVect velocity(void* data) {
        const Item& item = *static_cast<Item*>(data);
        return cpvmult({item.object->x.speed, item.object->y.speed}, 10 * item.slack_steps);
    }
};

class ChipmunkHash : public ChipmunkIndex {
public:
    ChipmunkHash(const Workload& start, float cell_size) : ChipmunkIndex(start) {
        fill(
            [&](std::size_t count, cpSpatialIndex* fixed) {
                return cpSpaceHashNew(cell_size, static_cast<int>(2 * count), bounds, fixed);
            },
            0);
    }

    std::string name() const override { return "Chipmunk hash"; }
};

}  // namespace

std::unique_ptr<PairFinder> chipmunk_tree(const Workload& world, float slack_steps) {
    return std::make_unique<ChipmunkTree>(world, slack_steps);
}

std::unique_ptr<PairFinder> chipmunk_hash(const Workload& world, float cell_size) {
    return std::make_unique<ChipmunkHash>(world, cell_size);
}

}  // namespace butai::bench
