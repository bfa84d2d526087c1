#include <butai/dialogue/variables.hpp>
#include <butai/kit/content.hpp>
#include <butai/rpg/inventory.hpp>

#include "playing.hpp"
#include "things/rock.hpp"

namespace isle {
namespace {

// The yard of the wood's second den, with a row of tall grass to the hero's right.
class TallGrass : public testing::Test, public Playing {
public:
    TallGrass() : Playing("wood") {
        step(2);
        read_on();
        game().state<Variables>().set("den_2", true);
        put_hero(place().tiles().area_of(here).center());
        for (int x = 1; x <= 9; ++x) place().tiles().set("tall_grass", {here.x + x, here.y}, Tile{"grass", 0});
        hero().face({1, 0});
        step(40);
    }
    bool stands(int to_the_right) { return place().tiles().flag({here.x + to_the_right, here.y}, "cuttable"); }

    static constexpr Cell here{50, 29};
};

TEST_F(TallGrass, OnlyRustlesWhenSheWalksThrough) {
    hold("right");
    step(40);
    EXPECT_TRUE(stands(1) && stands(2));
    EXPECT_GT(heard(*this, "grass_rustle"), 0);
}

TEST_F(TallGrass, IsCutAsFarAsTheAnchorFlies) {
    for (Rock& rock : place().all<Rock>()) rock.release();
    tap("anchor");
    step(40);
    EXPECT_FALSE(stands(2) || stands(5));
    EXPECT_TRUE(stands(9));
    EXPECT_GT(heard(*this, "grass_cut"), 0);
}

TEST_F(TallGrass, IsCutAllRoundADrop) {
    game().state<Inventory>().add(items_of(game()).at("drop"));
    tap("drop");
    step(40);
    EXPECT_FALSE(stands(1) || stands(2));
    EXPECT_TRUE(stands(4));
}

}  // namespace
}  // namespace isle
