#include "butai/kit/hint.hpp"

#include <gtest/gtest.h>

#include "butai/dialogue/variables.hpp"
#include "butai/kit/enemy.hpp"
#include "butai/kit/notices.hpp"
#include "butai/rpg/dialogue_box.hpp"
#include "butai/rpg/quests.hpp"
#include "butai/rpg/travel.hpp"
#include "support/errors.hpp"
#include "support/kit_content.hpp"

namespace butai::test {
namespace {

class Riddle : public KitContent {
public:
    using Overrides = std::map<std::string, std::string>;

    explicit Riddle(Overrides properties = {}) {
        node("Riddle", "<<declare $solved = false>>\nA nudge.\nThe answer.");
        properties.emplace("when", "!solved");
        map("room", thing("Hint", "riddle", {50, 50}, properties, {200, 200}));
    }
};

kit::Notices& notices_in(Rehearsal& play) { return kit::Notices::of(place_of(play)); }
std::string thought_in(Rehearsal& play) { return notices_in(play).thought().in(play.game().service<Strings>()).text; }
std::string notice_in(Rehearsal& play) { return notices_in(play).shown().in(play.game().service<Strings>()).text; }

void fail_twice(Rehearsal& play) {
    play.step();
    play.scene().emit(kit::Setback{});
    play.scene().emit(kit::Setback{});
    play.step();
}

// It paces up and down beside the hero, and does no harm.
Actor& spawn_prowler(Rehearsal& play) {
    struct Prowler : kit::Enemy {
        Prowler() : Enemy(KitContent::start + Vec2{80, 0}, {.sheet = "sprites/slime.json"}) {}
        void think(Step& /*step*/) override { move_by({0, scene().steps() % 40 < 20 ? 1 : -1}); }
    };
    Actor& prowler = play.scene().spawn<Prowler>();
    play.step(3);
    return prowler;
}

TEST(KitHint, GivesItsNextLineAfterEach45SecondsAndRepeatsTheLast) {
    const Riddle content;
    EXPECT_EQ(content.faults(), "");
    Rehearsal play = content.play();
    for (const char* line : {"A nudge.", "The answer.", "The answer."}) {
        play.step(44 * steps_per_second);
        EXPECT_EQ(thought_in(play), "");
        play.step(steps_per_second + 2);
        EXPECT_EQ(thought_in(play), line);
    }
    EXPECT_TRUE(place_of(play).hero().active());
    EXPECT_EQ(play.game().state<Variables>().visits("Riddle"), 0);
}

TEST(KitHint, CountsNothingOutsideItsAreaOrOnceThePuzzleIsSolved) {
    const Riddle content(Riddle::Overrides{{"seconds:int", "1"}});
    Rehearsal play = content.play();
    place_of(play).hero().set_position({400, 300});
    fail_twice(play);
    play.step(90);
    place_of(play).hero().set_position(KitContent::start);
    play.step(30);
    EXPECT_EQ(thought_in(play), "");
    play.game().state<Variables>().set("solved", true);
    fail_twice(play);
    play.step(90);
    EXPECT_EQ(thought_in(play), "");
}

TEST(KitHint, ComesAfterTwoSetbacksThoughOneWasADefeat) {
    const Riddle content;
    Rehearsal play = content.play();
    play.step();
    play.scene().emit(kit::Defeated{});
    play.game().service<Travel>().start({.map = "room"});
    play.step(30);
    EXPECT_EQ(thought_in(play), "");
    const Color bare = play.picture().at(320, 350);
    play.scene().emit(kit::Setback{});
    play.step(30);
    EXPECT_EQ(thought_in(play), "A nudge.");
    EXPECT_NE(play.picture().at(320, 350), bare);
}

TEST(KitHint, GoesAsSoonAsThePuzzleIsSolved) {
    const Riddle content;
    Rehearsal play = content.play();
    fail_twice(play);
    play.step(30);
    EXPECT_EQ(thought_in(play), "A nudge.");
    play.game().state<Variables>().set("solved", true);
    play.step(20);
    EXPECT_EQ(thought_in(play), "");
}

TEST(KitHint, StaysOnTheEdgeOfTheViewWhereverTheHeroIs) {
    const Riddle content;
    Rehearsal play = content.play();
    place_of(play).hero().set_position({300, 440});
    play.step(30);
    const Picture bare = play.picture();
    notices_in(play).think(Phrase::plain("A nudge, in words that reach the middle."));
    play.step(30);
    const Picture docked = play.picture();
    EXPECT_NE(docked.at(200, 358), bare.at(200, 358));
    for (int y = 60; y < 336; ++y) ASSERT_EQ(docked.at(200, y), bare.at(200, y)) << y;
}

TEST(KitHint, GoesWhenTheHeroLeavesItsArea) {
    const Riddle content;
    Rehearsal play = content.play();
    fail_twice(play);
    play.step(30);
    ASSERT_EQ(thought_in(play), "A nudge.");
    place_of(play).hero().set_position({400, 300});
    play.step(2);
    EXPECT_EQ(thought_in(play), "");
}

TEST(KitNotices, ABannerWaitsForAFightToEnd) {
    const Riddle content;
    Rehearsal play = content.play();
    Actor& prowler = spawn_prowler(play);
    notices_in(play).proclaim(Phrase::plain("Mill Yard"));
    play.step(30);
    EXPECT_TRUE(notices_in(play).shown().empty());
    prowler.release();
    play.step(130);
    EXPECT_FALSE(notices_in(play).shown().empty());
}

TEST(KitHint, WaitsForAFightToEndUnlessItIsAboutTheFight) {
    for (const bool in_fights : {false, true}) {
        const Riddle content(Riddle::Overrides{{"in_fights:bool", in_fights ? "true" : "false"}});
        Rehearsal play = content.play();
        Actor& prowler = spawn_prowler(play);
        fail_twice(play);
        play.step(200);
        EXPECT_EQ(thought_in(play), in_fights ? "A nudge." : "");
        prowler.release();
        play.step(130);
        EXPECT_EQ(thought_in(play), in_fights ? "" : "A nudge.") << "advice on a fight ends with it";
    }
}

TEST(KitHint, TheCheckNamesANodeThatIsMissingActsOrIsTooLong) {
    EXPECT_TRUE(
        says(Riddle(Riddle::Overrides{{"node", "Ridle"}}).faults(), {"room.tmx:3:", "did you mean \"Riddle\""}));
    EXPECT_TRUE(
        says(Riddle(Riddle::Overrides{{"when", "!solvd"}}).faults(), {"room.tmx:3:", "did you mean \"solved\""}));
    EXPECT_TRUE(says(Riddle(Riddle::Overrides{{"seconds:int", "0"}}).faults(), {"room.tmx:3:", "1 or more"}));
    EXPECT_TRUE(says(Riddle(Riddle::Overrides{{"setbacks:int", "0"}}).faults(), {"room.tmx:3:", "1 or more"}));
    const Riddle content(Riddle::Overrides{{"node", "Other"}});
    content.node("Other", "Hm.\n<<give coin>>");
    EXPECT_TRUE(says(content.faults(), {"Other.yarn:4:", "only lines"}));
    std::string speech;
    for (int i = 0; i < 20; ++i) speech += "Think. ";
    content.node("Other", speech);
    EXPECT_TRUE(says(content.faults(), {"Other.yarn:", "does not fit one row"}));
    content.node("Other", "Hm. #line:hm");
    content.write("text/words.csv", "key,en,fr\nline:hm,Hm.," + speech + "\n");
    EXPECT_TRUE(says(content.faults(), {"Other.yarn:3:", "in fr, this hint does not fit"}));
}

TEST(KitWords, TellWhetherThePlayerPoints) {
    const Riddle content;
    content.node("Lesson", "<<if pointing()>>\nClick.\n<<else>>\nPress.\n<<endif>>");
    Rehearsal play = content.play();
    for (const auto& [button, line] : {std::pair{"mouse:right", "Click."}, {"key:q", "Press."}}) {
        play.tap_button(button);
        talk(play.scene(), "Lesson");
        EXPECT_EQ(play.read_dialogue(), std::vector<std::string>{line});
    }
}

TEST(KitNotices, AQuestIsToldARowAtATimeOnceTheFightIsOver) {
    const Riddle content;
    content.write("quests.csv", "id,text\nmill,The Mill\nmill.rats,Chase the rats.\n");
    Rehearsal play = content.play();
    Actor& prowler = spawn_prowler(play);
    play.game().state<Quests>().set_stage("mill", "rats");
    play.step(100);
    EXPECT_TRUE(notices_in(play).fight_is_on());
    EXPECT_EQ(notice_in(play), "");
    prowler.release();
    play.step(150);
    EXPECT_EQ(notice_in(play), "The Mill");
    play.step(180);
    EXPECT_EQ(notice_in(play), "Chase the rats.");
}

}  // namespace
}  // namespace butai::test
