// What the explorer works out with no hints.
#include <butai/scene/act.hpp>

#include "small_quest.hpp"

namespace butai {
namespace {

using namespace test;

TEST(Explore, GathersManyOfAnItemWhenNothingElseHelps) {
    SmallQuest quest;
    quest.yard = {"############", "#..........#", "#.S........#", "#..........#",
                  "#..........#", "#..........#", "############"};
    quest.more_in_the_yard =
        thing("Sign", "patch", {330, 130}, {{"node", "Patch"}}) + thing("Sign", "cook", {60, 150}, {{"node", "Cook"}});
    quest.node("Patch", "<<give herb>>");
    quest.node("Cook", "<<if has(\"herb\", 9)>>\n<<set $soup to true>>\n<<endif>>\nCook: Nine herbs.");
    quest.more_set_up = [](Game& game) {
        auto& guide = game.service<playtest::Guide>();
        guide.goal("the shrine", {});
        guide.goal("soup", [](const Game& it) { return it.state<Variables>().flag("soup"); });
    };
    EXPECT_TRUE(quest.explore(30'000).goals.at(0).reached());
}

// It cracks after three stones in a row, and mends in five seconds.
class Idol : public Actor {
public:
    explicit Idol(const MapObject& object) : Actor(object.position(), Rect{0, 0, 24, 24}, {"wall"}) {}

    void take_stone() {
        if (++hits_ == 3) scene().state<Variables>().set("won", true);
        run("mend", act::after(300, [this] { hits_ = 0; }));
    }

private:
    int hits_ = 0;
};

// `item` lifts it from nearby, and throws it the way that the hero faces. Then it is back where it lay.
class Cobble : public Actor {
public:
    explicit Cobble(const MapObject& object)
        : Actor(object.position(), Rect{0, 0, 8, 8}, {"wall"}), home_(position()) {}

    void update(Step& step) override {
        const Player& hero = *scene().first<Player>();
        if (held_) set_position(hero.center() - Vec2{0, 24});
        if (step.input().stick("move") != Vec2{}) way_ = step.input().stick("move").normalized();
        if (!step.input().pressed("item")) return;
        const auto faces = [&](const Actor& it) {
            return dot((it.center() - hero.center()).normalized(), way_) > 0.97F;
        };
        if (Idol& idol = *scene().first<Idol>(); held_ && faces(idol)) idol.take_stone();
        held_ = !held_ && faces(*this) && distance(center(), hero.center()) < 120;
        set_hittable(!held_);
        if (!held_) set_position(home_);
    }

private:
    Vec2 home_;
    Vec2 way_{};
    bool held_ = false;
};

TEST(Explore, ThrowsWhatItHasLearntToPickUp) {
    SmallQuest quest;
    quest.yard[3][15] = '#';
    quest.more_in_the_yard = thing("Idol", "idol", {420, 150}) + thing("Cobble", "cobble", {260, 130});
    quest.more_set_up = [](Game& game) {
        game.register_actor<Idol>("Idol");
        game.register_actor<Cobble>("Cobble");
    };
    EXPECT_TRUE(quest.explore(25'000).goals.at(0).reached());
}

}  // namespace
}  // namespace butai
