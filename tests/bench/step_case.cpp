#include "butai/scene/scene.hpp"
#include "butai/scene/sprite_actor.hpp"
#include "cases.hpp"
#include "peer_worlds.hpp"
#include "scene/scene_stack.hpp"
#include "workload.hpp"

namespace butai::bench {
namespace {

struct Disc {
    Vec2 corner;
    float radius;
    Vec2 velocity;
    bool still;

    Vec2 center() const { return corner + Vec2{radius, radius}; }
    /// In a peer. One that stands still is too heavy to be knocked away, as in Butai.
    float mass() const { return still ? 1e6F : 1; }
};

/// The `uniform` workload as circles. In `idle`, 19 in 20 stand still.
struct Table {
    explicit Table(const Race& race) : idle(race.scene == "idle") {
        const Workload world("uniform", race.n);
        side = world.side();
        for (const Object& object : world.objects()) {
            const bool still = idle && discs.size() % 20 != 0;
            const Vec2 velocity = still ? Vec2{} : Vec2{object.x.speed, object.y.speed};
            discs.push_back({{object.x.place, object.y.place}, object.x.size / 2, velocity, still});
        }
    }

    bool idle;
    int side = 0;
    std::vector<Disc> discs;
};

/// A world of circles that bounce off each other and count their hits. A run is too short to need walls.
class Bouncing : public Contender {
public:
    std::int64_t hits = 0;  ///< Two for each pair that met.
};

class Ball : public SpriteActor {
public:
    Ball(const Disc& disc, std::int64_t& hits)
        : SpriteActor(disc.corner, {}, Circle{disc.radius, disc.radius, disc.radius}) {
        set_confined(false);
        set_restitution(1.0F);
        on<HitBegin>([&hits](const HitBegin&) { ++hits; });
        move_by(disc.velocity);
    }

    void update(Step& /*step*/) override { move_by(rebound()); }
};

class ButaiBalls : public Bouncing, private Services {
public:
    explicit ButaiBalls(const Table& table) : Services(".", 1, {320, 180}) {
        auto& scene = start<Scene>("balls", Size{table.side, table.side});
        for (const Disc& disc : table.discs) scene.spawn<Ball>(disc, hits);
    }

    std::string name() const override { return "Butai"; }
    void step() override { stack().step(); }
};

class Box2dBalls : public Bouncing, private b2ContactListener {
public:
    explicit Box2dBalls(const Table& table) {
        world_.get().SetContactListener(this);
        world_.get().SetAllowSleeping(table.idle);
        for (const Disc& disc : table.discs) {
            b2Body& body = world_.add_disc(disc.center(), disc.radius, disc.mass());
            body.SetLinearVelocity(Box2dWorld::velocity(disc.velocity));
            body.GetFixtureList()->SetRestitution(1);
        }
    }

    std::string name() const override { return "Box2D"; }
    void step() override { world_.step(); }

private:
    void BeginContact(b2Contact* /*contact*/) override { hits += 2; }

    Box2dWorld world_;
};

class ChipmunkBalls : public Bouncing {
public:
    ChipmunkBalls(const Table& table, int cell) : world_(cell, table.discs.size()) {
        if (table.idle) {
            cpSpaceSetIdleSpeedThreshold(world_.get(), 0.01);
            cpSpaceSetSleepTimeThreshold(world_.get(), 2);
        }
        count_begins(*cpSpaceAddDefaultCollisionHandler(world_.get()), pairs_);
        for (const Disc& disc : table.discs) {
            cpShape* shape = world_.add_disc(disc.center(), disc.radius, disc.mass());
            cpBodySetVelocity(cpShapeGetBody(shape), to_chipmunk(disc.velocity));
            cpShapeSetElasticity(shape, 1);
        }
    }

    std::string name() const override { return world_.name(); }
    void step() override {
        world_.step();
        hits = 2 * pairs_;
    }

private:
    std::int64_t pairs_ = 0;
    ChipmunkWorld world_;
};

Contenders enter_balls(const Race& race) {
    const Table table(race);
    Contenders contenders;
    contenders.push_back(std::make_unique<ButaiBalls>(table));
    contenders.push_back(std::make_unique<Box2dBalls>(table));
    contenders.push_back(std::make_unique<ChipmunkBalls>(table, 56));
    return contenders;
}

void check_bounces(const Contenders& contenders) {
    check_alike<Bouncing>(contenders, "the count of hits", 0.4, &Bouncing::hits);
}

}  // namespace

Races step_case() {
    Races races = {{.scene = "uniform", .n = 10'000, .warm_up = 10, .rounds = 7},
                   {.scene = "uniform", .n = 100'000, .warm_up = 3, .rounds = 7},
                   {.scene = "idle", .n = 10'000, .warm_up = 120, .rounds = 15}};
    for (Race& race : races) {
        race.steps = whole_cycle;
        race.enter = enter_balls;
        race.check = check_bounces;
    }
    return races;
}

}  // namespace butai::bench
