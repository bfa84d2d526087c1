// Chasers close on one point and keep apart by the rule of `Swarm`, while bullets fly out through them.

#include <cmath>
#include <utility>

#include "butai/core/error.hpp"
#include "butai/rpg/swarm.hpp"
#include "butai/scene/scene.hpp"
#include "butai/scene/sprite_actor.hpp"
#include "cases.hpp"
#include "chipmunk_space.hpp"
#include "scene/scene_stack.hpp"

namespace butai::bench {
namespace {

constexpr int chasers = 5'000;
constexpr int bullets = 2'000;
constexpr SwarmTuning rule;
constexpr float chaser_radius = rule.spacing / 2;
constexpr float chaser_speed = 1;
constexpr float bullet_radius = 2;
constexpr float bullet_speed = 6;
constexpr int bullet_life = 100;  // Then it is fired anew.
constexpr Vec2 middle{1000, 1000};

Vec2 chaser_start(Random& random) {
    const Vec2 direction = random.direction();
    return middle + direction * (600 * std::sqrt(random.uniform()));
}

Vec2 chase(Vec2 from) { return (middle - from).normalized() * chaser_speed; }

struct Shot {
    Vec2 velocity;
    int age;

    Shot(Random& random, int index) : velocity(random.direction() * bullet_speed), age(index % bullet_life) {}
    Vec2 place() const { return middle + velocity * age; }
    bool starts_over() { return (age = (age + 1) % bullet_life) == 0; }
};

class Horde : public Contender {
public:
    std::int64_t hits = 0;
    /// The chasers' mean distance from the middle.
    virtual double spread() = 0;
};

class Chaser : public SpriteActor {
public:
    explicit Chaser(Vec2 at) : SpriteActor(at, {}, Circle{0, 0, chaser_radius}, {"chaser"}) {
        ignore("chaser");
        set_walk_speed(chaser_speed);
    }
    void update(Step& /*step*/) override { move_by(chase(position())); }
};

class Bullet : public Actor {
public:
    Bullet(Shot shot, std::int64_t& hits)
        : Actor(shot.place(), Circle{0, 0, bullet_radius}, {"player_action"}), shot_(shot) {
        ignore("player_action");
        on<HitBegin>([&hits](const HitBegin&) { ++hits; });
    }
    void update(Step& /*step*/) override { shot_.starts_over() ? set_position(middle) : move_by(shot_.velocity); }

private:
    Shot shot_;
};

class Pit : public Scene {
public:
    Pit() : Scene("pit", Size{2 * middle.x, 2 * middle.y}) {}

private:
    void after_actions(Step& /*step*/) override { swarm_.separate(*this); }

    Swarm swarm_{"chaser", rule};
};

class ButaiHorde : public Horde, private Services {
public:
    ButaiHorde() : Services(".", 1, {320, 180}) {
        auto& pit = start<Pit>();
        Random seeded;
        for (int i = 0; i < chasers; ++i) pit.spawn<Chaser>(chaser_start(seeded));
        for (int i = 0; i < bullets; ++i) pit.spawn<Bullet>(Shot(seeded, i), hits);
    }

    std::string name() const override { return "Butai"; }
    void step() override { stack().step(); }
    double spread() override {
        double sum = 0;
        for (const Chaser& chaser : scene().all<Chaser>()) sum += distance(chaser.position(), middle);
        return sum / chasers;
    }
};

/// Chipmunk finds the pairs and a callback applies the rule, so its solver has nothing to do. Its time is in steps.
class ChipmunkHorde : public Horde {
public:
    /// With the spatial hash, or with the tree if `cell` is 0.
    explicit ChipmunkHorde(double cell) : cell_(cell), pushes_(chasers) {
        cpSpaceSetIterations(space_.get(), 1);
        cpSpaceSetCollisionPersistence(space_.get(), 1);
        if (cell > 0) cpSpaceUseSpatialHash(space_.get(), cell, 2 * (chasers + bullets));
        cpSpaceAddCollisionHandler(space_.get(), chaser, chaser)->preSolveFunc = push_apart;
        cpCollisionHandler* handler = cpSpaceAddCollisionHandler(space_.get(), chaser, bullet);
        handler->userData = &hits;
        handler->beginFunc = [](cpArbiter*, cpSpace*, void* count) -> cpBool {
            ++*static_cast<std::int64_t*>(count);
            return cpFalse;
        };
        Random seeded;
        for (Vec2& push : pushes_) cpBodySetUserData(add(chaser_start(seeded), chaser_radius, chaser), &push);
        for (int i = 0; i < bullets; ++i) {
            const Shot& shot = shots_.emplace_back(seeded, i);
            cpBodySetVelocity(add(shot.place(), bullet_radius, bullet), {shot.velocity.x, shot.velocity.y});
        }
    }

    std::string name() const override { return cell_ > 0 ? "Chipmunk hash" : "Chipmunk tree"; }

    void step() override {
        for (int i = 0; i < chasers; ++i) {
            const Vec2 push = (std::exchange(pushes_[i], {}) * rule.stiffness).limited(rule.top_speed);
            const Vec2 velocity = chase(place_of(bodies_[i].get())) + push;
            cpBodySetVelocity(bodies_[i].get(), {velocity.x, velocity.y});
        }
        for (int i = 0; i < bullets; ++i) {
            const Vec2 behind = middle - shots_[i].velocity;
            if (shots_[i].starts_over()) cpBodySetPosition(bodies_[chasers + i].get(), {behind.x, behind.y});
        }
        cpSpaceStep(space_.get(), 1);
    }

    double spread() override {
        double sum = 0;
        for (int i = 0; i < chasers; ++i) sum += distance(place_of(bodies_[i].get()), middle);
        return sum / chasers;
    }

private:
    static constexpr cpCollisionType chaser = 1;
    static constexpr cpCollisionType bullet = 2;

    static Vec2 place_of(const cpBody* body) {
        const cpVect at = cpBodyGetPosition(body);
        return {at.x, at.y};
    }

    static cpBool push_apart(cpArbiter* pair, cpSpace* /*space*/, void* /*data*/) {
        CP_ARBITER_GET_BODIES(pair, a, b);
        const cpVect push = cpArbiterGetNormal(pair) * cpArbiterGetDepth(pair, 0);
        *static_cast<Vec2*>(cpBodyGetUserData(a)) += {push.x, push.y};
        *static_cast<Vec2*>(cpBodyGetUserData(b)) -= {push.x, push.y};
        return cpFalse;
    }

    cpBody* add(Vec2 at, float radius, cpCollisionType type) {
        cpBody* body = bodies_.emplace_back(cpBodyNew(1, INFINITY), cpBodyFree).get();
        cpBodySetPosition(body, {at.x, at.y});
        cpShape* shape = shapes_.emplace_back(cpCircleShapeNew(body, radius, cpvzero), cpShapeFree).get();
        cpShapeSetCollisionType(shape, type);
        if (type == bullet) cpShapeSetFilter(shape, cpShapeFilterNew(bullet, CP_ALL_CATEGORIES, CP_ALL_CATEGORIES));
        cpSpaceAddBody(space_.get(), body);
        cpSpaceAddShape(space_.get(), shape);
        return body;
    }

    double cell_;
    std::vector<Vec2> pushes_;
    std::vector<Shot> shots_;
    std::vector<Owned<cpBody>> bodies_;
    std::vector<Owned<cpShape>> shapes_;
    Owned<cpSpace> space_{new_space(), cpSpaceFree};
};

// Butai sweeps its bullets, and so finds more hits.
void check_alike(const Contenders& contenders) {
    const double ours = static_cast<Horde&>(*contenders.front()).spread();
    for (const auto& contender : contenders) {
        auto& horde = static_cast<Horde&>(*contender);
        if (std::exchange(horde.hits, 0) == 0) throw Error(horde.name() + " had no hits in a round");
        if (std::abs(horde.spread() / ours - 1) > 0.02) throw Error(horde.name() + "'s crowd is unlike Butai's");
    }
}

}  // namespace

Results swarm_case() {
    Contenders contenders;
    contenders.push_back(std::make_unique<ButaiHorde>());
    for (const double cell : {16, 24, 32, 0}) contenders.push_back(std::make_unique<ChipmunkHorde>(cell));
    const auto check = [&] { check_alike(contenders); };
    const int n = chasers + bullets;
    // The second goes on from the first, when the crowd has closed in.
    return {
        run({.scene = "closing", .n = n, .warm_up = 20, .rounds = 5, .steps = whole_cycle, .check = check}, contenders),
        run({.scene = "packed", .n = n, .warm_up = 115, .rounds = 4, .steps = whole_cycle, .check = check},
            contenders)};
}

}  // namespace butai::bench
