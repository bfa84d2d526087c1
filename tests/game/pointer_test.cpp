// Each use of the anchor by a mouse alone, and by a finger alone.
#include "cave/torch.hpp"
#include "enemies/den.hpp"
#include "playing.hpp"
#include "things/rock.hpp"

namespace isle {
namespace {

class PointerAlone : public ::testing::TestWithParam<Device> {
protected:
    static void put_down(Rehearsal& play, Vec2 world) {
        const Vec2 screen = world + play.scene().scroller().offset();
        if (GetParam() == Device::touch) return play.touch(screen);
        play.point_at_screen(screen);
        play.hold_button("mouse:left");
    }
    static void take_up(Rehearsal& play) {
        GetParam() == Device::touch ? play.lift() : play.let_go_button("mouse:left");
    }
    /// Drags the pointer round the hero until her load is fully charged.
    static void circle(Field& field) {
        for (int i = 0; i < 120 && field.anchor.force() != Force::full; ++i) {
            put_down(field, field.hero.center() + Vec2::from_angle(math::pi + static_cast<float>(i) * 0.13F) * 60);
            field.step();
        }
        take_up(field);
        EXPECT_EQ(field.anchor.force(), Force::full);
    }
    /// Presses `target`, and gives the anchor a second to do its work.
    static void press(Rehearsal& play, const Actor& target) {
        play.step();
        put_down(play, target.center());
        play.step(2);
        take_up(play);
        play.step(60);
    }
};

TEST_P(PointerAlone, GrabsARockAndHurlsItAtADen) {
    Field field;
    auto& rock = field.scene().spawn<Rock>(Field::middle + Vec2{-100, 0});
    auto& den = field.scene().spawn<Den>(Field::middle + Vec2{150, 0}, 0);
    press(field, rock);
    ASSERT_EQ(field.anchor.held(), &rock);
    circle(field);
    press(field, den);
    EXPECT_EQ(field.anchor.held(), nullptr);
    EXPECT_EQ(den.life().value(), den.life().maximum() - 1);
}

TEST_P(PointerAlone, CarriesARockWhereTheGroundIsPressedAndPutsItDownWhenSheIs) {
    Field field;
    auto& rock = field.scene().spawn<Rock>(Field::middle + Vec2{-100, 0});
    press(field, rock);
    const Vec2 goal = field.hero.center() + Vec2{0, 70};
    put_down(field, goal);
    field.step(2);
    take_up(field);
    field.step(90);
    EXPECT_EQ(field.anchor.held(), &rock);
    EXPECT_LT(distance(field.hero.center(), goal), 12);
    press(field, field.hero);
    EXPECT_EQ(field.anchor.held(), nullptr);
    EXPECT_LT(distance(rock.center(), goal), 110);
}

TEST_P(PointerAlone, StrikesWhatIsHeavy) {
    Field field;
    press(field, field.scene().spawn<Den>(Field::middle + Vec2{150, 0}, 0));
    EXPECT_EQ(heard(field, "anchor_strike"), 1);
    EXPECT_EQ(heard(field, "block"), 1);
}

TEST_P(PointerAlone, PullsTheHeroOverTheSeaToAPost) {
    Playing play("village");
    play.put_hero(play.place().actor_named("beach_post")->center() + Vec2{-28, 0});
    play.step(60);
    const Actor& post = *play.place().actor_named("islet_post");
    press(play, post);
    EXPECT_EQ(heard(play, "anchor_pull"), 1);
    EXPECT_LT(distance(play.hero().center(), post.center()), 32);
}

TEST_P(PointerAlone, LightsATorchWithTheLantern) {
    Playing play("cave_1");
    play.read_on();
    play.step(60);
    play.place().actor_named("mouth_vent")->release();
    const auto& torch = *play.place().actor_named("first_torch")->as<Torch>();
    ASSERT_FALSE(torch.lit());
    press(play, torch);
    EXPECT_TRUE(torch.lit());
}

INSTANTIATE_TEST_SUITE_P(By, PointerAlone, ::testing::Values(Device::mouse, Device::touch));

}  // namespace
}  // namespace isle
