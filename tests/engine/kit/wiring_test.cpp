#include "butai/kit/wiring.hpp"

#include <gtest/gtest.h>

#include "butai/dialogue/variables.hpp"
#include "butai/kit/enemy.hpp"
#include "butai/kit/gate.hpp"
#include "support/kit_content.hpp"

namespace butai::test {
namespace {

// A gate that waits for two flags, in a view so zoomed that it is out of sight.
class FarGate {
public:
    explicit FarGate(const char* glance = "true") : play(filled(content, glance).play()) {
        play.scene().scroller().set_zoom(4);
        play.scene().scroller().snap();
        play.step(10);
    }

    void raise(const char* flag, int steps) {
        play.game().state<Variables>().set(flag, true);
        play.step(steps);
    }
    const kit::Gate& gate() { return *play.scene().first<kit::Gate>(); }
    bool gate_in_view() { return play.scene().scroller().view().contains(gate().center()); }
    bool hero_is_free() { return place_of(play).hero().active(); }

    KitContent content;
    Rehearsal play;

private:
    static KitContent& filled(KitContent& files, const char* glance) {
        files.node("Flags", "<<declare $left = false>>\n<<declare $right = false>>");
        files.map("room", thing("Gate", "gate", {400, 280}, {{"when", "left right"}, {"glance:bool", glance}}));
        return files;
    }
};

TEST(KitWiring, TheCameraGlancesAtAGateThatOpensOutOfView) {
    FarGate room;
    room.raise("left", 30);
    EXPECT_TRUE(room.hero_is_free());
    EXPECT_FALSE(room.gate_in_view());
    room.raise("right", 2);
    EXPECT_TRUE(room.gate().open());
    EXPECT_FALSE(room.gate().changing()) << "Its bars wait for the camera";
    room.play.step(22);
    EXPECT_TRUE(room.gate_in_view());
    EXPECT_TRUE(room.gate().changing());
    EXPECT_FALSE(room.hero_is_free());
    room.play.step(80);
    EXPECT_TRUE(room.hero_is_free());
    EXPECT_FALSE(room.gate_in_view());
}

TEST(KitWiring, TheHeroIsNotHeldBesideAnEnemyOrByAGateThatAsksForNoGlance) {
    for (const bool enemy : {false, true}) {
        FarGate room(enemy ? "true" : "false");
        struct Sleeper : kit::Enemy {
            Sleeper() : Enemy(KitContent::start + Vec2{80, 0}, {.sheet = "sprites/slime.json"}) {}
            void think(Step& /*step*/) override {}
        };
        if (enemy) room.play.scene().spawn<Sleeper>();
        room.raise("left", 2);
        room.raise("right", 2);
        EXPECT_TRUE(room.hero_is_free());
        EXPECT_TRUE(room.gate().changing());
    }
}

TEST(KitWiring, ALampLightsForEachPartOfAConditionThatHolds) {
    FarGate room;
    room.play.scene().scroller().set_zoom(1);
    room.play.scene().scroller().snap();
    room.play.step();
    const Vec2 lamps = room.gate().center() + room.play.scene().scroller().offset() - Vec2{0, 48};
    const auto is_lit = [&](int side) {
        return room.play.picture().at(static_cast<int>(lamps.x) + 6 * side, static_cast<int>(lamps.y) + 1).r > 200;
    };
    EXPECT_FALSE(is_lit(-1));
    room.raise("right", 40);
    EXPECT_TRUE(is_lit(-1));
    EXPECT_FALSE(is_lit(1));
}

}  // namespace
}  // namespace butai::test
