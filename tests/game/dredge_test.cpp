#include <fmt/format.h>

#include <algorithm>
#include <butai/kit/content.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/rpg/travel.hpp>

#include "dredge/ripple.hpp"
#include "enemies/slime.hpp"
#include "playing.hpp"
#include "support/places.hpp"
#include "things/rock.hpp"

namespace isle {
namespace {

using RippleProperties = std::vector<std::pair<std::string, std::string>>;

/// A bank, with water to its east. In that lie a ripple, and stones that wait for the flag `forded`.
class Pond : public Playing {
public:
    explicit Pond(const RippleProperties& ripple) : Playing("home") {
        std::string properties;
        for (const auto& [name, value] : ripple) {
            properties += fmt::format(R"(<property name="{}" value="{}"/>)", name, value);
        }
        std::string cells;
        for (int i = 0; i < 16 * 8; ++i) cells += i == 0 ? "1" : ",1";
        constexpr char water[] = R"(<properties><property name="tags" value="water"/></properties>)";
        map_ = folder_.write(
            "pond.tmx", fmt::format(R"(
<map orientation="orthogonal" width="16" height="8" tilewidth="32" tileheight="32">
 <tileset firstgid="1" source="{0}"/>
 <layer name="fords" width="16" height="8"><data encoding="csv">{1}</data></layer>
 <objectgroup name="things">
  <object id="1" name="start" type="Spot" x="140" y="100"><point/></object>
  <object id="2" type="Wall" x="192" y="0" width="128" height="224">{2}</object>
  <object id="3" name="ripple" type="Ripple" x="270" y="100"><properties>{3}</properties><point/></object>
  <object id="4" type="Stones" x="192" y="224" width="128" height="32">
   <properties><property name="when" value="forded"/></properties>
  </object>
 </objectgroup>
</map>)",
                                    butai::test::source_path("assets/tilesets/tidal.tsx"), cells, water, properties));
        give("anchor");
        come_again();
    }

    void give(const std::string& item, int count = 1) { bag().add(items_of(game()).at(item), count); }
    Inventory& bag() { return game().state<Inventory>(); }
    bool ripples() { return actor<Ripple>().visible(); }

    void come_again() {
        game().service<Travel>().start({.map = map_});
        step(2);
        hero().face({1, 0});
        step(20);
    }
    /// Throws the anchor east, or hurls its load there, and gives what is said about that.
    std::string cast() {
        tap("anchor");
        step(70);
        return read_on();
    }
    bool can_ford() {
        put_hero({170, 240});
        hold("right");
        step(100);
        let_go("right");
        return hero().center().x > 330;
    }

private:
    butai::test::TempFolder folder_;
    std::string map_;
};

TEST(Ripple, OnlySplashesWithoutTheVerbAndIsRemarkedOnOnce) {
    Pond play({{"item", "tonic"}, {"load", "Rock"}});
    EXPECT_NE(play.cast(), "");
    EXPECT_EQ(play.cast(), "");
    EXPECT_EQ(heard(play, "plunk"), 2);
    EXPECT_EQ(heard(play, "anchor_strike"), 0);
    EXPECT_FALSE(play.bag().has("tonic"));
    EXPECT_EQ(play.anchor().held(), nullptr);
    EXPECT_TRUE(play.ripples());
}

TEST(Ripple, GivesItsItemOnceAndIsThenGone) {
    Pond play(RippleProperties{{"item", "tonic"}});
    play.give("dredge");
    play.cast();
    EXPECT_EQ(play.bag().count("tonic"), 1);
    EXPECT_FALSE(play.ripples());
    play.come_again();
    play.cast();
    EXPECT_EQ(play.bag().count("tonic"), 1);
    EXPECT_FALSE(play.ripples());
}

TEST(Ripple, KeepsAnItemThatIsLeftInTheAirOrHasNoRoom) {
    Pond play(RippleProperties{{"item", "tonic"}});
    play.give("dredge");
    play.tap("anchor");
    play.step(20);
    ASSERT_EQ(heard(play, "dredge"), 1);
    play.come_again();
    play.give("tonic", 3);
    play.cast();
    EXPECT_EQ(heard(play, "dredge"), 2);
    play.bag().remove("tonic");
    play.cast();
    EXPECT_EQ(play.bag().count("tonic"), 3);
    EXPECT_FALSE(play.ripples());
}

TEST(Ripple, GivesItsLoadAgainAndAgainAndALostOneStaysLost) {
    Pond play(RippleProperties{{"load", "Rock"}});
    play.give("dredge");
    for (int i = 0; i < 3; ++i) {
        play.cast();
        ASSERT_NE(play.anchor().held(), nullptr);
        EXPECT_TRUE(play.anchor().held()->has_tag("rock"));
        play.anchor().held()->as<Rock>()->hooked()->hurl({1, 0}, play.hero().center(), 30);
        play.step(150);
        EXPECT_EQ(play.place().first<Rock>(), nullptr);
    }
}

TEST(Ripple, ThrowsItsSurpriseOntoTheBankOnceAndBeforeItsItem) {
    Pond play({{"item", "tonic"}, {"surprise", "Slime"}});
    play.give("dredge");
    play.tap("anchor");
    ASSERT_TRUE(play.until([&] { return play.place().first<Slime>() != nullptr; }));
    EXPECT_EQ(ground_at(play.place(), play.actor<Slime>().center()), Ground::firm);
    EXPECT_FALSE(play.bag().has("tonic"));
    play.come_again();
    play.cast();
    EXPECT_EQ(play.place().first<Slime>(), nullptr);
    EXPECT_TRUE(play.bag().has("tonic"));
}

TEST(Ripple, RaisesStonesThatStayUp) {
    Pond play(RippleProperties{{"flag", "forded"}});
    play.give("dredge");
    EXPECT_FALSE(play.can_ford());
    play.come_again();
    play.cast();
    EXPECT_TRUE(play.can_ford());
    play.come_again();
    EXPECT_TRUE(play.can_ford());
}

TEST(Ripple, RefusesAnUnknownLoadAndHavingNothing) {
    const auto fault = [](const char* name, const char* value) -> std::string {
        try {
            const Pond play(RippleProperties{{name, value}});
        } catch (const Error& error) {
            return error.what();
        }
        return "";
    };
    EXPECT_NE(fault("load", "Piano").find(R"("load" is "Piano", and must be one of Boot)"), std::string::npos);
    EXPECT_NE(fault("item", "").find("a Ripple needs"), std::string::npos);
}

}  // namespace
}  // namespace isle
