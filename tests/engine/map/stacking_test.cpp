#include "stage_set.hpp"
#include "support/repeated.hpp"

namespace butai {
namespace {

using namespace test;

class MapStacking : public StageSet {
protected:
    static std::string prop(int gid, int x, int y) {
        return "<object gid='" + std::to_string(gid) + "' x='" + std::to_string(x) + "' y='" + std::to_string(y) +
               "'/>";
    }
    /// Grass over the map's right half.
    const std::string deck = tile_layer("deck", repeated("0,0,1,1,", 4));
    const Color red{255, 0, 0};
    const Color grass{0, 160, 0};
    const Color water{0, 0, 255};
    const Color rock{128, 128, 128};
};

TEST_F(MapStacking, ManualOrderIsKeptAndActorsStillPassBehindAndBefore) {
    start(tmx(
        4, 4,
        "<objectgroup draworder='index'>" + prop(2, 16, 40) + prop(3, 16, 32) + prop(1, 48, 16) + "</objectgroup>"));
    EXPECT_EQ(play.picture().at(20, 28), water);
    SpriteActor& hero = walker({16, 20});
    EXPECT_EQ(play.picture().at(20, 28), water);
    hero.set_position({16, 26});
    EXPECT_EQ(play.picture().at(20, 28), red);
    hero.set_position({48, 4});
    EXPECT_EQ(play.picture().at(52, 8), red) << "a prop that covers no other keeps its own foot";
}

TEST_F(MapStacking, APropCoversThoseOfLowerLayers) {
    start(tmx(4, 4, object_layer(prop(2, 16, 40)) + object_layer(prop(1, 16, 24) + prop(3, 16, 32))));
    EXPECT_EQ(play.picture().at(20, 28), water);
    EXPECT_EQ(play.picture().at(20, 20), water);
}

TEST_F(MapStacking, ADeckCoversThePropsUnderItAndCarriesThoseOnItAndTheActors) {
    start(tmx(4, 4,
              object_layer(prop(3, 24, 16) + prop(3, 0, 64)) + "<group>" + deck + "</group>" +
                  object_layer(prop(2, 48, 32))));
    walker({32, 48});
    walker({0, 40});
    const Picture picture = play.picture();
    EXPECT_EQ(picture.at(28, 8), water);
    EXPECT_EQ(picture.at(36, 8), grass);
    EXPECT_EQ(picture.at(56, 24), rock);
    EXPECT_EQ(picture.at(40, 56), red);
    EXPECT_EQ(picture.at(8, 52), water) << "a prop clear of the deck still sorts among the actors";
}

TEST_F(MapStacking, ARoofOverTheHerosLayerCoversTheHeroButNotItsChimney) {
    start(tmx(4, 4, object_layer("<object type='Spot'/>") + deck + object_layer(prop(2, 48, 32) + prop(3, 0, 16))));
    walker({32, 48});
    walker({0, 8});
    const Picture picture = play.picture();
    EXPECT_EQ(picture.at(56, 24), rock);
    EXPECT_EQ(picture.at(40, 56), grass);
    EXPECT_EQ(picture.at(8, 12), red) << "a prop clear of the roof still sorts among the actors";
}

TEST_F(MapStacking, ALayerThatSaysItIsAboveCoversEveryProp) {
    start(tmx(
        4, 4,
        tile_layer("roof", repeated("1,", 16), property("draw", "string", "above")) + object_layer(prop(2, 0, 16))));
    EXPECT_EQ(play.picture().at(8, 8), grass);
}

TEST_F(MapStacking, TextIsDrawnInItsColorAlignedAndTurned) {
    start(
        tmx(4, 4,
            object_layer(
                "<object width='64' height='20'><text color='#0000ff' halign='right' pixelsize='14'>Hi</text></object>"
                "<object x='20' y='30' width='30' height='20' rotation='90'><text color='#00a000' "
                "pixelsize='14'>Hi</text></object>")));
    const Picture picture = play.picture();
    std::map<bool, int> inked;
    for (int n = 0; n < 64 * 64; ++n) {
        const Vec2 at{n % 64, n / 64};
        const Color color = picture.at(n % 64, n / 64);
        if (color != water && color != grass) continue;
        ++inked[color == water];
        EXPECT_TRUE((color == water ? Rect{40, 0, 24, 20} : Rect{0, 30, 20, 30}).contains(at)) << at;
    }
    EXPECT_GT(inked[true], 10);
    EXPECT_GT(inked[false], 10);
    EXPECT_EQ(warnings(), "");
}

}  // namespace
}  // namespace butai
