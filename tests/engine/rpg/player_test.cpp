#include "butai/rpg/player.hpp"

#include <gtest/gtest.h>

#include <sstream>

#include "butai/core/files.hpp"
#include "support/places.hpp"
#include "support/walker.hpp"

namespace butai::test {
namespace {

const Sprite unseen{.size = {32, 32}};

class WalkTrace : public ::testing::TestWithParam<int> {};

TEST_P(WalkTrace, ThePlayerAndTheScrollerMatchIt) {
    std::istringstream rows(
        files::read_text(source_path("tests/fixtures/walk/walk-" + std::to_string(GetParam()) + ".tsv")));
    std::string header;
    std::getline(rows, header);
    const auto number = [&](const std::string& key) { return std::stof(header.substr(header.find(key) + key.size())); };

    Rehearsal play{field};
    auto& hero = play.scene().spawn<Player>(Vec2{number(" x="), number(" y=")}, unseen);
    Scroller& scroller = play.scene().scroller();
    scroller.follow(hero, header.find("look_ahead") != std::string::npos ? Follow::look_ahead : Follow::centered);
    scroller.set_offset({number("scroll_x="), number("scroll_y=")});

    int step = 0, column = 0, row = 0;
    Vec2 at, offset;
    for (std::string held; rows >> step >> held >> at.x >> at.y >> column >> row >> offset.x >> offset.y;) {
        for (const std::string action : {"up", "down", "left", "right", "dash", "action"}) {
            held.find(action) != std::string::npos ? play.hold(action) : play.let_go(action);
        }
        play.step();
        ASSERT_LE(distance(hero.position(), at), 0.01) << "step " << step;
        ASSERT_LE(distance(scroller.offset(), offset), 0.01) << "step " << step;
        ASSERT_EQ(std::pair(hero.sprite().column, hero.sprite().row), std::pair(column, row)) << "step " << step;
    }
    EXPECT_GT(step, 300);
}

INSTANTIATE_TEST_SUITE_P(Player, WalkTrace, ::testing::Range(1, 6));

TEST(Player, InteractsWithTheNearestListenerAhead) {
    Rehearsal play{field};
    auto& hero = play.scene().spawn<Player>(Vec2{100, 100}, unseen);
    std::string heard;
    const auto add = [&](const std::string& name, int y) {
        auto& actor = play.scene().spawn<Actor>(Vec2{110, y}, Rect{0, 0, 12, 4}, Tags{"event"});
        if (name != "deaf") actor.on<Interact>([&heard, name] { heard += name; });
        return &actor;
    };
    add("behind", 135);
    add("beyond", 82);
    Actor* far = add("far", 86);
    Actor* near = add("near", 92);
    add("deaf", 98);
    play.tap("action");
    EXPECT_EQ(heard, "near");
    near->release();
    EXPECT_EQ(hero.interactable(), far);
    far->release();
    EXPECT_EQ(hero.interactable(), nullptr);
}

TEST(Player, IgnoresInputWhileInactive) {
    Rehearsal play{field};
    auto& hero = play.scene().spawn<Player>(Vec2{100, 100}, unseen);
    hero.set_active(false);
    play.hold("right");
    play.tap("dash");
    hero.set_active(true);
    play.step();
    EXPECT_EQ(hero.position(), (Vec2{102, 100}));
}

TEST(Player, CanDashOnlyWhileTheButtonIsHeld) {
    Rehearsal play{field};
    auto& hero = play.scene().spawn<Player>(Vec2{100, 100}, unseen);
    hero.controls.dash = Dash::hold;
    play.hold("right");
    play.tap("dash");
    play.step();
    EXPECT_EQ(hero.position().x, 108);
}

}  // namespace
}  // namespace butai::test
