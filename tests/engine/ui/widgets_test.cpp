// What each widget shows, and how it answers when it is worked.

#include "butai/ui/widgets.hpp"

#include <algorithm>
#include <utility>

#include "butai/graphics/canvas.hpp"
#include "butai/testing/rehearsal.hpp"
#include "butai/ui/theme.hpp"
#include "support/errors.hpp"

namespace butai {
namespace {

class Widgets : public ::testing::Test {
protected:
    static constexpr Rect row{0, 0, 240, 24};  // A widget's control takes the right half.

    Picture drawn(const ui::Widget& widget, bool selected = false) {
        Canvas canvas(play.game().assets());
        play.game().render(canvas, 1);
        canvas.set_pass(Pass::screen);
        widget.draw(canvas, play.game(), row, selected);
        return canvas.to_picture();
    }
    // The first column that has a pixel of `color`, or -1.
    static int first_column(const Picture& picture, Color color) {
        for (int x = 0; x < picture.width(); ++x) {
            for (int y = 0; y < picture.height(); ++y) {
                if (picture.at(x, y) == color) return x;
            }
        }
        return -1;
    }
    // How many pixels of the row's middle line have the accent color.
    int accent_width(const ui::Widget& widget) {
        const Picture picture = drawn(widget);
        return static_cast<int>(std::ranges::count(picture.pixels().subspan(11 * 240, 240), theme.accent));
    }

    Rehearsal play{row.size(), {.view_size = row.size()}};
    const Theme& theme = play.game().service<Theme>();
};

TEST_F(Widgets, APlainOneShowsItsStateByColorAndDoesNothing) {
    ui::Widget plain(Phrase::plain("Row"));
    EXPECT_GE(first_column(drawn(plain), theme.text.color), 0);
    EXPECT_GE(first_column(drawn(plain, true), theme.accent), 0);
    EXPECT_EQ(plain.activate(), ui::Reaction::none);
    EXPECT_EQ(plain.drag(row, {5, 5}), ui::Reaction::none);
    plain.enabled = false;
    EXPECT_EQ(first_column(drawn(plain), theme.text.color), -1);
    EXPECT_GE(first_column(drawn(plain), theme.dim), 0);
}

TEST_F(Widgets, ALabelStandsWhereItIsAligned) {
    const auto start_of = [&](Align align) {
        return first_column(drawn(ui::Label(Phrase::plain("Row"), align)), theme.text.color);
    };
    EXPECT_NEAR(start_of(Align::left), 2, 2);
    EXPECT_NEAR(start_of(Align::center), 110, 5);
    EXPECT_NEAR(start_of(Align::right), 218, 8);
}

TEST_F(Widgets, RightTurnsAToggleOnAndLeftOff) {
    bool on = false;
    ui::Toggle toggle({}, on);
    EXPECT_EQ(accent_width(toggle), 0);
    EXPECT_EQ(toggle.adjust(1), ui::Reaction::changed);
    EXPECT_EQ(toggle.adjust(1), ui::Reaction::none);
    EXPECT_TRUE(on);
    EXPECT_GT(accent_width(toggle), 0);
    EXPECT_EQ(toggle.adjust(-1), ui::Reaction::changed);
    EXPECT_FALSE(on);
}

TEST_F(Widgets, ABarIsAsFullAsItsValueAndNeverOverflows) {
    int health = 0;
    const ui::Bar bar({}, health, {.low = 10, .high = 30});
    for (const auto& [value, width] : {std::pair{0, 0}, {10, 0}, {20, 59}, {30, 118}, {99, 118}}) {
        health = value;
        EXPECT_EQ(accent_width(bar), width) << value;
    }
}

TEST_F(Widgets, ASlidersKnobRunsFromEndToEnd) {
    double volume = 0;
    const ui::Slider slider({}, volume);
    for (const auto& [value, left] : {std::pair{0., 121}, {0.5, 177}, {1., 233}}) {
        volume = value;
        EXPECT_EQ(first_column(drawn(slider), theme.text.color), left) << value;
    }
}

TEST_F(Widgets, AChoiceShowsItsValueAndGoesRound) {
    int pace = 7;
    ui::Choice choice({}, pace, {{Phrase::plain("Slow"), 1}, {Phrase::plain("Fast"), 2}});
    const Picture unknown = drawn(choice);
    EXPECT_EQ(choice.activate(), ui::Reaction::changed);
    EXPECT_EQ(pace, 1);
    const Picture slow = drawn(choice);
    EXPECT_NE(slow, unknown);
    choice.activate();
    EXPECT_EQ(pace, 2);
    EXPECT_NE(drawn(choice), slow);
    choice.activate();
    EXPECT_EQ(drawn(choice), slow);
}

}  // namespace
}  // namespace butai
