#include <box2d/box2d.h>

#include <utility>

#include "butai/core/error.hpp"
#include "butai/scene/scene.hpp"
#include "butai/scene/sprite_actor.hpp"
#include "cases.hpp"
#include "chipmunk_space.hpp"
#include "scene/scene_stack.hpp"
#include "workload.hpp"

namespace butai::bench {
namespace {

/// A world of circles that bounce off each other and count their hits. A run is too short to need walls.
class Bouncing : public Contender {
public:
    std::int64_t hits = 0;
};

class Ball : public SpriteActor {
public:
    Ball(const Object& object, std::int64_t& hits)
        : SpriteActor({object.x.place, object.y.place}, {},
                      Circle{object.x.size / 2, object.x.size / 2, object.x.size / 2}),
          velocity_(object.x.speed, object.y.speed) {
        set_confined(false);
        set_restitution(1.0F);
        on<HitBegin>([&hits](const HitBegin&) { ++hits; });
    }

    void update(Step& step) override {
        if (step.number() > 1) velocity_ = rebound();
        move_by(velocity_);
    }

private:
    Vec2 velocity_;
};

class ButaiScene : public Bouncing, private Services {
public:
    explicit ButaiScene(const Workload& world) : Services(".", 1, {320, 180}) {
        auto& scene = start<Scene>("balls", Size{world.side(), world.side()});
        for (const Object& object : world.objects()) scene.spawn<Ball>(object, hits);
    }

    std::string name() const override { return "Butai"; }
    void step() override { stack().step(); }
};

/// With one solver iteration, the least that it allows, and no sweeping.
class Box2dWorld : public Bouncing, private b2ContactListener {
public:
    explicit Box2dWorld(const Workload& world) {
        world_.SetContactListener(this);
        world_.SetContinuousPhysics(false);
        for (const Object& object : world.objects()) {
            b2CircleShape circle;
            circle.m_radius = object.x.size / 2 * meters;
            b2BodyDef body;
            body.type = b2_dynamicBody;
            body.fixedRotation = true;
            body.position = {object.x.place * meters + circle.m_radius, object.y.place * meters + circle.m_radius};
            body.linearVelocity = meters * steps_per_second * b2Vec2{object.x.speed, object.y.speed};
            b2FixtureDef fixture;
            fixture.shape = &circle;
            fixture.density = 1;
            fixture.friction = 0;
            fixture.restitution = 1;
            world_.CreateBody(&body)->CreateFixture(&fixture);
        }
    }

    std::string name() const override { return "Box2D world"; }
    void step() override { world_.Step(1.0F / steps_per_second, 1, 1); }

private:
    void BeginContact(b2Contact*) override { ++hits; }

    static constexpr float meters = 1.0F / 64;  // In a pixel.
    b2World world_{{0, 0}};
};

/// With one solver iteration and the spatial hash. Its time is in steps.
class ChipmunkSpace : public Bouncing {
public:
    explicit ChipmunkSpace(const Workload& world) {
        cpSpaceSetIterations(space_.get(), 1);
        cpSpaceUseSpatialHash(space_.get(), 64, static_cast<int>(2 * world.objects().size()));
        cpCollisionHandler* handler = cpSpaceAddDefaultCollisionHandler(space_.get());
        handler->userData = &hits;
        handler->beginFunc = [](cpArbiter*, cpSpace*, void* count) -> cpBool {
            ++*static_cast<std::int64_t*>(count);
            return cpTrue;
        };
        for (const Object& object : world.objects()) {
            const double radius = object.x.size / 2;
            cpBody* body = bodies_.emplace_back(cpBodyNew(1, INFINITY), cpBodyFree).get();
            cpBodySetPosition(body, {object.x.place + radius, object.y.place + radius});
            cpBodySetVelocity(body, {object.x.speed, object.y.speed});
            cpShape* shape = shapes_.emplace_back(cpCircleShapeNew(body, radius, cpvzero), cpShapeFree).get();
            cpShapeSetElasticity(shape, 1);
            cpSpaceAddBody(space_.get(), body);
            cpSpaceAddShape(space_.get(), shape);
        }
    }

    std::string name() const override { return "Chipmunk space"; }
    void step() override { cpSpaceStep(space_.get(), 1); }

private:
    std::vector<Owned<cpBody>> bodies_;
    std::vector<Owned<cpShape>> shapes_;
    Owned<cpSpace> space_{new_space(), cpSpaceFree};
};

Result race_step(Race race) {
    const Workload world(race.scene, race.n);
    Contenders contenders;
    contenders.push_back(std::make_unique<ButaiScene>(world));
    contenders.push_back(std::make_unique<Box2dWorld>(world));
    contenders.push_back(std::make_unique<ChipmunkSpace>(world));
    race.check = [&] {
        for (const auto& contender : contenders) {
            if (std::exchange(static_cast<Bouncing&>(*contender).hits, 0) == 0) {
                throw Error(contender->name() + " had no hits in a round");
            }
        }
    };
    return run(race, contenders);
}

}  // namespace

Results step_case() {
    return {race_step({.scene = "uniform", .n = 10'000, .warm_up = 10, .rounds = 7, .steps = whole_cycle}),
            race_step({.scene = "uniform", .n = 100'000, .warm_up = 3, .rounds = 3, .steps = whole_cycle})};
}

}  // namespace butai::bench
