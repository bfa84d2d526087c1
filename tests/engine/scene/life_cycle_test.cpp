#include <gtest/gtest.h>

#include <limits>

#include "butai/scene/background_actor.hpp"
#include "support/errors.hpp"
#include "support/walker.hpp"

namespace butai::test {
namespace {

using Words = std::vector<std::string>;

class Script : public Actor {
public:
    explicit Script(std::function<void(Script&)> each_step) : each_step_(std::move(each_step)) {}
    void update(Step&) override { each_step_(*this); }

private:
    std::function<void(Script&)> each_step_;
};

class LifeCycle : public ::testing::Test {
protected:
    Actor& zone(Vec2 at, const Shape& area = Rect{0, 0, 10, 10}) { return scene.spawn<Actor>(at, area, Tags{"event"}); }

    Rehearsal play{field};
    Scene& scene = play.scene();
};

TEST_F(LifeCycle, ActorsSpawnedInAStepJoinAtItsEnd) {
    int updates = 0;
    for (int i = 0; i < 100; ++i) {
        scene.spawn<Script>([&](Script&) {
            ++updates;
            for (int k = 0; k < 10; ++k) scene.spawn<Script>([&](Script&) { ++updates; });
            EXPECT_EQ(scene.all().count(), 100);
        });
    }
    play.step();
    EXPECT_EQ(updates, 100);
    EXPECT_EQ(scene.all().count(), 1100);
}

TEST_F(LifeCycle, TwoShotsInOneStepKillOnce) {
    auto& enemy = zone({200, 100}, Circle{0, 0, 10});
    int deaths = 0;
    int drops = 0;
    enemy.on<HitBegin>([&] {
        ++deaths;
        enemy.release();
        enemy.release();
    });
    enemy.on<Released>([&] { ++drops; });
    const HitCount first(scene.spawn<Walker>(Vec2{170, 100}, Vec2{30, 0}, Point{}, Tags{"element"}));
    const HitCount second(scene.spawn<Walker>(Vec2{200, 65}, Vec2{0, 30}, Point{}, Tags{"element"}));
    play.step();
    EXPECT_EQ(deaths, 1);
    EXPECT_EQ(drops, 1);
    EXPECT_EQ(std::pair(first.begins, first.ends), std::pair(1, 1));
    EXPECT_EQ(std::pair(second.begins, second.ends), std::pair(0, 0));
}

TEST_F(LifeCycle, APlateHearsOnceThatItsCrateIsGone) {
    for (const std::string how : {"released", "teleported", "switched off"}) {
        auto& plate = zone({100, 100});
        const HitCount count(plate);
        auto& crate = scene.spawn<Walker>(Vec2{95, 95}, Vec2{});
        plate.on<HitEnd>([&](const HitEnd& end) { EXPECT_EQ(&end.other, &crate); });
        play.step(3);
        if (how == "released") crate.release();
        if (how == "teleported") crate.set_position({500, 500});
        if (how == "switched off") crate.set_hittable(false);
        play.step(3);
        EXPECT_EQ(std::tuple(count.begins, count.hits, count.ends), std::tuple(1, 3, 1)) << how;
        plate.release();
    }
}

TEST_F(LifeCycle, ContactsLastWhileThousandsComeAndGo) {
    for (int i = 0; i < 200; ++i) scene.spawn<Script>([](Script& self) { self.release(); });
    scene.spawn<Wall>(Rect{300, 0, 10, 400});
    const HitCount plate(zone({100, 100}));
    zone({105, 105});
    auto& walker = scene.spawn<Walker>(Vec2{200, 200}, Vec2{4, 0});
    scene.spawn<Script>([&](Script&) {
        for (int i = 0; i < 100; ++i) scene.spawn<Script>([](Script& self) { self.release(); });
    });
    play.step(50);
    EXPECT_EQ(std::tuple(plate.begins, plate.hits, plate.ends), std::tuple(1, 50, 0));
    EXPECT_EQ(walker.position().x, 268);
}

TEST_F(LifeCycle, PairsAreReportedOnceWhereverTheyAre) {
    for (const Vec2 at : {Vec2{5000, 5000}, {-50, -50}, {700, 1495}, {995, 745}}) {
        const HitCount count(zone(at));
        auto& other = zone(at + Vec2{3, 3});
        play.step();
        EXPECT_EQ(count.hits, 1) << at;
        other.release();
        play.step();
    }
}

TEST_F(LifeCycle, AMoverMeetsThinThingsInTheOrderOfItsPath) {
    std::vector<float> met;
    for (const int x : {150, 120, 140, 130}) zone({x, 0}, Segment{0, 0, 0, 400});
    auto& shot = scene.spawn<Walker>(Vec2{100, 100}, Vec2{64, 0}, Point{});
    shot.on<HitBegin>([&](const HitBegin& hit) {
        met.push_back(hit.point.x);
        EXPECT_EQ(hit.normal, (Vec2{-1, 0}));
        EXPECT_FALSE(hit.blocked);
    });
    play.step();
    ASSERT_EQ(met.size(), 4U);
    for (int i = 0; i < 4; ++i) EXPECT_NEAR(met[i], 120 + 10 * i, 0.01);
}

TEST_F(LifeCycle, FixedActorsNeverHitEachOther) {
    const HitCount wall(scene.spawn<Wall>(Rect{0, 0, 50, 50}));
    scene.spawn<BackgroundActor>(Vec2{10, 10}, Sprite{.size = {8, 8}}, Rect{0, 0, 8, 8});
    play.step();
    EXPECT_EQ(wall.hits, 0);
    zone({20, 20});
    play.step();
    EXPECT_EQ(wall.hits, 1);
}

TEST_F(LifeCycle, AnAttachedActorFollowsInTheSameStepAndDiesWithItsParent) {
    auto& knight = scene.spawn<Walker>(Vec2{100, 100}, Vec2{5, 0});
    const Handle<Actor> sword = scene.spawn<Actor>(Vec2{}, Rect{0, 0, 30, 4});
    sword->attach_to(knight, {20, 10});
    const HitCount own(knight);
    const HitCount target(zone({190, 105}));
    play.step(10);
    EXPECT_EQ(sword->position(), (Vec2{170, 110}));
    EXPECT_EQ(own.hits, 0);
    EXPECT_EQ(target.begins, 1);

    const HitCount between(zone({400, 105}));
    knight.set_position({800, 100});
    play.step();
    EXPECT_EQ(between.hits, 0);
    EXPECT_ERROR(knight.attach_to(*sword), "Walker", "attached to itself");
    knight.release();
    EXPECT_FALSE(sword);
}

TEST_F(LifeCycle, WhatIsPlacedAfterTheMoveIsHitThere) {
    struct Jumper : Actor {
        Jumper() : Actor({}, Circle{0, 0, 4}) {}
        void after_move(Step&) override { set_position({900, 900}); }
    };
    const HitCount count(zone({895, 895}));
    scene.spawn<Jumper>();
    play.step();
    EXPECT_EQ(count.hits, 1);
}

TEST_F(LifeCycle, NothingLeaksIntoTheNextScene) {
    Words heard;
    scene.on<Left>([&] { heard.emplace_back("left"); });
    const Handle<Actor> old = scene.spawn<Script>([&](Script& self) {
        self.scene().spawn<Actor>().on<Released>([&] { heard.emplace_back("released"); });
        self.scene().services().start<Scene>("next").on<Entered>([&] { heard.emplace_back("entered"); });
        EXPECT_EQ(play.scene().name(), "rehearsal");
    });
    play.step();
    EXPECT_EQ(play.scene().name(), "next");
    EXPECT_TRUE(play.scene().all().empty());
    EXPECT_FALSE(old);
    EXPECT_EQ(heard, (Words{"left", "entered"}));
}

TEST_F(LifeCycle, APushedSceneChoosesWhetherThoseBelowStep) {
    int steps = 0;
    int presses = 0;
    scene.spawn<Script>([&](Script&) {
        ++steps;
        presses += scene.input().held("action") ? 1 : 0;
    });
    play.hold("action");
    auto& menu = play.game().push<Scene>("menu");
    play.step(2);
    EXPECT_EQ(steps, 0);
    menu.set_below(Below::running);
    play.step(2);
    EXPECT_EQ(std::pair(steps, presses), std::pair(2, 0));
    play.game().pop();
    play.step();
    EXPECT_EQ(std::pair(steps, presses), std::pair(3, 1));
    play.game().pop();
    EXPECT_FALSE(play.game().running());
}

TEST_F(LifeCycle, MisuseSaysWhatToDo) {
    struct Hasty : Actor {
        Hasty() { scene(); }
    };
    struct HastyScene : Scene {
        HastyScene() : Scene("hasty") { random(); }
    };
    EXPECT_ERROR(scene.spawn<Hasty>(), "Hasty", "on<Spawned>");
    EXPECT_ERROR(play.game().push<HastyScene>(), "hasty", "set_up()");
    EXPECT_ERROR(zone({}).set_position({std::numeric_limits<float>::quiet_NaN(), 0}), "position is (nan, 0)");
    EXPECT_ERROR(scene.spawn<Wall>().move_by({1, 0}), "Wall", "cannot move_by");
    EXPECT_ERROR(scene.spawn<SpriteActor>(Vec2{}, Sprite{.image = "nobody.png"}, Point{}), "nobody.png");
    play.step();
    EXPECT_TRUE(scene.all<SpriteActor>().empty());
}

TEST_F(LifeCycle, SearchesSeeActorsWhereTheyAreNow) {
    auto& far = zone({300, 100});
    auto& wall = scene.spawn<Wall>(Rect{200, 0, 10, 400});
    auto& walker = scene.spawn<Walker>(Vec2{100, 90}, Vec2{}, Rect{0, 0, 32, 32}, Tags{"enemy"});
    play.step();
    const auto list = [](const Found<Actor>& found) {
        std::vector<const Actor*> actors;
        for (const Actor& actor : found) actors.push_back(&actor);
        return actors;
    };
    using List = std::vector<const Actor*>;
    EXPECT_EQ(list(scene.actors_along({0, 105, 500, 105})), (List{&walker, &wall, &far}));
    EXPECT_EQ(list(scene.actors_in(Circle{200, 105, 150})), (List{&far, &wall, &walker}));
    const auto hit = scene.raycast({0, 105, 500, 105}, [](const Actor& actor) { return actor.fixed(); });
    ASSERT_TRUE(hit);
    EXPECT_EQ(std::tuple(hit->point, hit->normal, hit->distance), std::tuple(Vec2{200, 105}, Vec2{-1, 0}, 200));

    walker.set_position({900, 900});
    EXPECT_EQ(list(scene.actors_at({910, 910})), List{&walker});
    EXPECT_TRUE(scene.actors_at({110, 100}).empty());
    EXPECT_EQ(scene.nearest<Walker>({}), &walker);
    EXPECT_EQ(scene.nearest({}, "enemy", 500), nullptr);
    far.add_tag("enemy");
    EXPECT_EQ(list(scene.all("enemy")), (List{&far, &walker}));
    far.release();
    EXPECT_EQ(scene.first("enemy"), &walker);
}

struct Purse {
    static constexpr auto key = "purse";
    int coins = 0;
    void fields(Fields& field) { field("coins", coins); }
};

TEST_F(LifeCycle, ARayAsksOnceAboutEachActorWhileOtherRaysAreCast) {
    const Actor& last = zone({300, 0});
    auto& wall = scene.spawn<Wall>(Rect{200, 0, 10, 10});
    wall.add(Rect{50, 0, 10, 10});
    const Actor& middle = zone({100, 0});
    std::vector<const Actor*> asked;
    const auto hit = scene.raycast({{0, 5}, {400, 5}}, [&](const Actor& actor) {
        asked.push_back(&actor);
        EXPECT_EQ(scene.raycast({{400, 5}, {0, 5}})->distance, 90);
        return &actor == &last;
    });
    EXPECT_EQ(asked, (std::vector<const Actor*>{&wall, &middle, &last}));
    ASSERT_TRUE(hit);
    EXPECT_EQ(hit->distance, 300);
}

TEST_F(LifeCycle, TheHashCoversPlacesRandomNumbersAndState) {
    Game& game = play.game();
    auto& actor = zone({});
    int own = 0;
    game.add_to_hash([&] { return Value(own); });
    const std::function<void()> changes[] = {[&] { actor.set_position({0.001, 0}); }, [&] { game.random().next(); },
                                             [&] { ++game.state<Purse>().coins; }, [&] { ++own; }};
    for (const auto& change : changes) {
        const std::uint64_t before = game.hash();
        EXPECT_EQ(game.hash(), before);
        change();
        EXPECT_NE(game.hash(), before);
    }
}

}  // namespace
}  // namespace butai::test
