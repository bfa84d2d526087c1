// Mina and the others show the right pose at the right time.
#include <algorithm>
#include <butai/graphics/sheet.hpp>
#include <butai/rpg/dialogue_box.hpp>
#include <butai/scene/wall.hpp>
#include <map>
#include <set>

#include "anchor/scuffs.hpp"
#include "playing.hpp"
#include "things/post.hpp"
#include "things/rock.hpp"
#include "world/trails.hpp"

namespace isle {
namespace {

class Acting : public Field, public testing::Test {
protected:
    /// Whether her frame is one of that pose within `limit` steps.
    bool shows(const std::string& pose, int limit = 40) {
        for (int steps = 0; steps < limit; ++steps) {
            step();
            const int frame = hero.sprite().frame;
            for (const Animation& tag : game().assets().get<Sheet>(hero.sprite().image).tags()) {
                const bool named = tag.name == Name(pose) || tag.name.str().starts_with(pose + "_");
                if (named && frame >= tag.from && frame <= tag.to) return true;
            }
        }
        return false;
    }
};

TEST_F(Acting, HerBodyIsOneTileThoughHerFramesAreLarger) { EXPECT_EQ(hero.size(), Size(32, 32)); }

TEST_F(Acting, SheRollsRunsWithTheAnchorDraggingSkidsAndAtLastFidgets) {
    hold("right");
    EXPECT_TRUE(shows("walk"));
    hold("dash");
    EXPECT_TRUE(shows("roll"));
    EXPECT_TRUE(shows("run"));
    step(30);
    EXPECT_GT(heard(*this, "fights/anchor_drag"), 0);
    EXPECT_NE(scene().first<Scuffs>(), nullptr);
    let_go("right");
    let_go("dash");
    EXPECT_TRUE(shows("skid"));
    EXPECT_TRUE(shows("fidget", 500));
    EXPECT_EQ(heard(*this, "fights/anchor_clank"), 1) << "it comes to rest on the ground";
}

TEST_F(Acting, SheThrowsBracesCarriesSwingsAndHurls) {
    scene().spawn<Rock>(middle + Vec2{120, 0});
    step();
    tap("anchor");
    EXPECT_TRUE(shows("attack"));
    EXPECT_TRUE(shows("brace"));
    hold("right");
    EXPECT_TRUE(shows("carry"));
    let_go("right");
    swing();
    EXPECT_TRUE(shows("swing", 2));
    tap("anchor");
    EXPECT_TRUE(shows("hurl"));
}

TEST_F(Acting, SheFliesToAPostAndLands) {
    scene().spawn<Post>(middle + Vec2{170, 0});
    step();
    tap("anchor");
    EXPECT_TRUE(shows("fly"));
    EXPECT_TRUE(shows("land"));
}

TEST_F(Acting, SheLeansIntoAnAboutTurn) {
    hold("right");
    EXPECT_FALSE(shows("turn", 20));
    let_go("right");
    hold("left");
    EXPECT_TRUE(shows("turn", 4));
}

TEST(Trails, FollowAThrowAndThenFade) {
    Playing play("wood");
    play.read_on();
    const Trails& trails = *play.place().first<Trails>();
    EXPECT_FALSE(trails.showing());
    play.tap("anchor");
    EXPECT_TRUE(play.until([&] { return trails.showing(); }, 10));
    EXPECT_TRUE(play.until([&] { return !trails.showing(); }, 60));
}

TEST(AVillager, WorksWhenLeftAloneAndActsHisLines) {
    Playing play("village");
    play.read_on();
    auto& fisher = *play.place().actor_named("fisher")->as<Character>();
    EXPECT_TRUE(play.until([&] { return fisher.pose() == Name("work"); }));
    EXPECT_EQ(fisher.size(), Size(32, 44)) << "though his frames have room for a rod";
    play.put_hero(fisher.center() + Vec2{0, -30});
    play.step(2);
    EXPECT_EQ(fisher.pose(), Name("idle"));
    fisher.emit(Interact{play.hero()});
    EXPECT_TRUE(play.until([&] { return fisher.pose() != Name("idle"); }, 60));
    EXPECT_EQ(DialogueBox::in(play.place())->line()->character, "Fisher");
}

TEST_F(Acting, SheTeetersAndFalls) {
    scene().spawn<Wall>(Rect{middle + Vec2{30, -200}, Size{100, 400}}, Tags{"gap"});
    hold("right");
    EXPECT_TRUE(shows("teeter"));
    EXPECT_TRUE(shows("fall"));
}

}  // namespace
}  // namespace isle
