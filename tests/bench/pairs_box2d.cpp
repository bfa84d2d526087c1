#include <box2d/b2_dynamic_tree.h>

#include "collision/broad_phase/quadtree_kernel.hpp"
#include "pair_finder.hpp"

namespace butai::bench {
namespace {

b2AABB to_box2d(const Box& box) { return {{box.x0, box.y0}, {box.x1, box.y1}}; }

/// Box2D's broad phase without its overheads: pairs of fat boxes persist in a flat list, and only a box that leaves
/// its fat box is reinserted and looked up.
class Box2dTree : public PairFinder {
public:
    Box2dTree(const Workload& start, Slack slack) : PairFinder(start), slack_(slack), moved_(start.boxes().size()) {
        for (std::uint32_t id = 0; id < world.movers(); ++id) {
            fat_.push_back(fatten(id, Slack::first_share(id)));
            proxies_.push_back(movers_.CreateProxy(to_box2d(fat_[id]), &moved_[id]));
            mark(id);
        }
        for (std::size_t id = world.movers(); id < moved_.size(); ++id) {
            fixed_.CreateProxy(to_box2d(world.boxes()[id]), &moved_[id]);
        }
        renew_pairs();
    }

    std::string name() const override { return "Box2D tree"; }

    void step() override {
        const auto boxes = world.boxes();
        for (std::uint32_t id = 0; id < world.movers(); ++id) {
            if (fat_[id].holds(boxes[id])) continue;
            fat_[id] = fatten(id, 1);
            movers_.MoveProxy(proxies_[id], to_box2d(fat_[id]), {0, 0});
            mark(id);
        }
        renew_pairs();
        found.clear();
        for (const IdPair pair : near_) {
            if (detail::SimdKernel::overlaps(boxes[pair.a], boxes[pair.b])) found.push_back(pair);
        }
    }

private:
    struct Lookup {
        Box2dTree& self;
        const b2DynamicTree& tree;
        std::uint32_t id;

        bool QueryCallback(int proxy) {  // NOLINT(readability-identifier-naming): Box2D calls it by this name.
            const auto other =
                static_cast<std::uint32_t>(static_cast<char*>(tree.GetUserData(proxy)) - &self.moved_[0]);
            if (!self.moved_[other] || id < other) self.near_.push_back({id, other});
            return true;
        }
    };

    Box fatten(std::uint32_t id, float share) const {
        const Object& object = world.objects()[id];
        const float x = object.x.speed * slack_.steps * share;
        const float y = object.y.speed * slack_.steps * share;
        const Box box = object.box().grown(slack_.margin * share);
        return {box.x0 + std::min(x, 0.0F), box.y0 + std::min(y, 0.0F), box.x1 + std::max(x, 0.0F),
                box.y1 + std::max(y, 0.0F)};
    }

    void mark(std::uint32_t id) {
        moved_[id] = 1;
        marked_.push_back(id);
    }

    void renew_pairs() {
        std::erase_if(near_, [&](IdPair pair) { return (moved_[pair.a] | moved_[pair.b]) != 0; });
        for (const std::uint32_t id : marked_) {
            for (const b2DynamicTree* tree : {&movers_, &fixed_}) {
                Lookup lookup{*this, *tree, id};
                tree->Query(&lookup, to_box2d(fat_[id]));
            }
        }
        for (const std::uint32_t id : marked_) moved_[id] = 0;
        marked_.clear();
    }

    Slack slack_;
    b2DynamicTree movers_;
    b2DynamicTree fixed_;
    std::vector<Box> fat_;
    std::vector<int> proxies_;
    std::vector<char> moved_;  // By id. A proxy's user data points to its flag, which also gives the id.
    std::vector<std::uint32_t> marked_;
    std::vector<IdPair> near_;
};

}  // namespace

std::unique_ptr<PairFinder> box2d_tree(const Workload& world, Slack slack) {
    return std::make_unique<Box2dTree>(world, slack);
}

}  // namespace butai::bench
