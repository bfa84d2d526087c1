#include "butai/rpg/travel.hpp"

#include "butai/rpg/player.hpp"
#include "stage_set.hpp"

namespace butai {
namespace {

using namespace test;

struct Field : MapScene {
    using MapScene::MapScene;
    void set_up() override {
        MapScene::set_up();
        arrive(spawn<Player>(Vec2{}, Sprite{.size = {16, 16}}, Rect{0, 0, 16, 16}));
    }
};

class Journey : public ::testing::Test {
protected:
    const std::string& map() { return dynamic_cast<MapScene&>(play.scene()).entrance().map; }
    Player& hero() { return *play.scene().first<Player>(); }
    /// Holds `action` until the map changes, for at most 200 steps.
    void leave(const Name& action) {
        const std::string before = map();
        play.hold(action);
        for (int i = 0; i < 200 && map() == before; ++i) play.step();
        play.let_go(action);
    }

    Rehearsal play{{.assets = map_fixture("")}, [](Game& game) {
                       auto& travel = game.service<Travel>();
                       travel.use<Field>();
                       travel.add_world("isle.world");
                       travel.start({.map = "field_0_0"});
                   }};
};

TEST_F(Journey, ADoorLeadsToItsSpotWithAFadeAndNotStraightBack) {
    leave("up");
    EXPECT_EQ(map(), "field_1_0.tmx");
    EXPECT_EQ(hero().center(), (Vec2{40, 16}));
    EXPECT_TRUE(play.scene().fading());
    play.step(100);
    EXPECT_EQ(map(), "field_1_0.tmx");
    EXPECT_FALSE(play.game().service<Travel>().under_way());
}

TEST_F(Journey, AWorldsNeighborsJoinAtTheirEdges) {
    leave("right");
    EXPECT_EQ(map(), "field_1_0.tmx");
    EXPECT_EQ(hero().position(), (Vec2{0, 64}));
    EXPECT_EQ(hero().facing(), (Vec2{1, 0}));
    leave("left");
    EXPECT_EQ(map(), "field_0_0.tmx");
    EXPECT_EQ(hero().position(), (Vec2{144, 64}));
}

TEST_F(Journey, AnEdgeWithNoNeighborStopsTheHero) {
    leave("left");
    EXPECT_EQ(map(), "field_0_0.tmx");
}

TEST_F(Journey, AMissingMapGetsASuggestion) {
    EXPECT_ERROR(play.game().service<Travel>().go({.map = "faetures"}), "did you mean \"features\"");
}

using Doors = StageSet;

TEST_F(Doors, OneThatLeadsNowhereIsReportedWhenItsMapStarts) {
    start(tmx(1, 1, object_layer("<object id='3' type='Door'>" + property("map", "string", "cave") + "</object>")));
    EXPECT_TRUE(says(warnings(), {"a.tmx:2:", "object 3", "no map \"cave\""}));
}

}  // namespace
}  // namespace butai
