// Plays The Lost Bell from the title to the ending, by input alone.
#include <gtest/gtest.h>

#include <algorithm>
#include <butai/kit.hpp>
#include <butai/testing.hpp>

#include "support/places.hpp"

using namespace butai;

namespace {

class LostBell : public testing::Test {
protected:
    LostBell() {
        play.choose("New game");
        play.step(60);
        play.read_dialogue();
        arrive_in("village");
    }

    kit::Place& place() { return kit::Place::current(play.game()); }
    Actor& thing(const std::string& name) {
        Actor* actor = place().actor_named(name);
        if (actor == nullptr) throw Error("nothing here is named " + name);
        return *actor;
    }
    int count(const std::string& item) { return play.game().state<Inventory>().count(item); }
    static Vec2 tile(float x, float y) { return {x * 32, y * 32}; }

    void arrive_in(const std::string& map) {
        play.step_until("the hero is in the " + map, [&] {
            const auto* here = dynamic_cast<kit::Place*>(&play.scene());
            return here != nullptr && here->entrance().map == "maps/" + map + ".tmx" && here->hero().active();
        });
    }
    void go_to(const std::string& map) {
        play.walk_to(thing("to_" + map));
        arrive_in(map);
    }
    void use(const std::string& name) {
        play.walk_to(Vec2{thing(name).center().x, thing(name).bounds().bottom() + 24});  // So as to face it.
        play.walk_to(thing(name));
        play.tap("action");
    }
    std::string read() {
        std::string all;
        for (const auto& line : play.read_dialogue()) all += line + "\n";
        return all;
    }
    bool says(const std::string& words) { return read().find(words) != std::string::npos; }
    void buy(const std::string& name) {
        play.choose(name);
        play.choose("Yes");
    }

    void beat_the_crabs() {
        play.walk_to(tile(13.5F, 9.5F));  // Under the bridge.
        const std::vector<Handle<Actor>> crabs{thing("crab_1"), thing("crab_2"), thing("crab_3")};
        for (const auto& crab : crabs) {
            for (int swings = 0; crab && crab->has_tag("enemy") && swings < 50; ++swings) {
                play.walk_to(*crab, {.within = 12});
                play.tap("attack");
                play.step(20);
            }
            play.step_until("the crab is gone", [&] { return !crab; });
        }
    }
    void reach_mog() {
        go_to("cave");
        use("front_door");
        play.step(60);
        EXPECT_EQ(count("small_key"), 0);

        play.walk_to(thing("crate").center() - Vec2{40, 0});
        play.hold("right");
        play.step_until("the crate is on the plate",
                        [&] { return thing("crate").center().x >= thing("plate").center().x; });
        play.let_go("right");
        play.step_until("the gate opens", [&] { return !thing("gate").hittable(); });
        play.walk_to(tile(9, 9.5F));  // Round the crate, so as not to push it off the plate.
        play.walk_to(tile(12, 9.5F));
        use("mog");
    }
    void see_the_ending() {
        EXPECT_TRUE(says("Larkrise woke at nine"));
        play.step_until("the credits roll",
                        [&] { return dynamic_cast<kit::CreditsScreen*>(&play.scene()) != nullptr; });
        EXPECT_EQ(count("bell"), 0);
        EXPECT_TRUE(play.game().assets().warnings().all().empty());
    }

    Rehearsal play{kit::game_options(test::source_path("engine/examples/lost-bell/assets")), kit::game_setup()};
};

TEST_F(LostBell, HasNoFaultInItsContent) {
    EXPECT_EQ(check_content(play.game().options(), kit::game_setup()), std::vector<std::string>{});
}

TEST_F(LostBell, EndsWithPipAndEquipment) {
    EXPECT_EQ(count("note"), 1);
    use("pip");
    play.choose("Come along.");
    use("harvest_chest");
    use("shopkeeper");
    buy("Sword");
    buy("Quick boots");
    play.tap("cancel");
    EXPECT_TRUE(says("Left boot, right boot."));

    go_to("river");
    use("farmer");
    EXPECT_TRUE(says("3 to go"));
    beat_the_crabs();
    use("farmer");
    read();
    ASSERT_EQ(count("small_key"), 1);

    reach_mog();
    play.choose("Keep it out.");
    use("mog");
    play.choose("Put it away.");
    EXPECT_TRUE(says("Pip: Five is awful."));
    play.choose("What if we rang it at nine?");
    see_the_ending();
}

TEST_F(LostBell, TheExplorerTakesTheStairsOverTheBridge) {
    const playtest::Report report = playtest::explore(play.game().options(), kit::game_setup(), {.steps = 15'000});
    EXPECT_TRUE(std::ranges::all_of(report.maps, &playtest::Milestone::reached));
    EXPECT_TRUE(report.faults.empty());
}

TEST_F(LostBell, EndsAloneWithNothingBoughtAndTheCrabsBeatenEarly) {
    go_to("river");
    beat_the_crabs();
    use("farmer");
    read();
    ASSERT_EQ(count("small_key"), 1);

    reach_mog();
    play.choose("No bell means no bread.");
    see_the_ending();
}

}  // namespace
