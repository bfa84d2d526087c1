#include "butai/input/input.hpp"

#include "butai/core/random.hpp"
#include "butai/core/value.hpp"
#include "input/input_state.hpp"
#include "input/snapshot_text.hpp"
#include "support/errors.hpp"

namespace butai {
namespace {

using detail::InputAccess;
using Ids = std::vector<std::string>;
namespace raw = detail::raw;

class Controls : public ::testing::Test {
protected:
    void set(std::string_view id, bool down, int pad = 1) {
        const detail::Button button = detail::parse_button(id);
        if (button.device == Device::keyboard) send(raw::Key{button.code, down});
        if (button.device == Device::mouse) send(raw::MousePress{{}, button.code, down});
        if (button.device == Device::gamepad)
            send(raw::PadPress{pad, static_cast<detail::PadButton>(button.code), down});
    }
    void tap(std::string_view id, int pad = 1) { set(id, true, pad), set(id, false, pad), step(); }
    void send(const detail::InputEvent& event) { state.devices.take(event); }
    void step() { InputAccess::latch(input); }
    void SetUp() override {
        input.add_action("throw", {"key:x", "key:j", "pad:x"}, "key:period");
        send(raw::PadAdded{1}), send(raw::PadAdded{2, detail::PadFamily::playstation});
    }

    Input input;
    detail::InputState& state = InputAccess::state(input);
};

TEST_F(Controls, TheDefaultButtonsHoldTheirActions) {
    for (const auto& [action, ids] : std::map<std::string, Ids>{{"up", {"key:up", "key:w", "pad:up"}},
                                                                {"left", {"key:left", "key:a", "pad:left"}},
                                                                {"down", {"key:down", "key:s"}},
                                                                {"right", {"key:right", "key:d"}},
                                                                {"action", {"key:space", "pad:a"}},
                                                                {"dash", {"key:left_shift", "key:l", "pad:b"}},
                                                                {"throw", {"key:x", "key:j", "pad:x"}},
                                                                {"aim", {"key:c", "key:k", "pad:left_shoulder"}},
                                                                {"item", {"key:e", "pad:y"}},
                                                                {"menu", {"key:escape", "pad:start"}},
                                                                {"cancel", {"key:escape", "pad:b"}}}) {
        for (const std::string& id : ids) {
            tap(id);
            EXPECT_TRUE(input.pressed(action) && input.held(action)) << id;
            step();
            EXPECT_TRUE(input.released(action) && !input.held(action)) << id;
        }
    }
}

TEST_F(Controls, TwoKeysOfOneActionAreOnePress) {
    set("key:w", true);
    step();
    set("key:up", true);
    set("key:w", false);
    step();
    EXPECT_TRUE(input.held("up"));
    EXPECT_FALSE(input.pressed("up") || input.released("up"));
}

TEST_F(Controls, ATremblingStickIsOnePress) {
    int presses = 0;
    for (const float tilt : {0.3F, 0.52F, 0.48F, 0.52F, 0.45F, 0.6F}) {
        send(raw::PadMove{1, detail::PadAxis::left_y, tilt});
        step();
        presses += input.pressed("down") ? 1 : 0;
    }
    EXPECT_EQ(presses, 1);
}

TEST_F(Controls, KeysGiveWholeAxesAndUnitDirectionsButNoStick) {
    input.add_axis("steer", "left", "right");
    set("key:a", true);
    set("key:s", true);
    step();
    EXPECT_EQ(input.axis("steer"), -1);
    EXPECT_NEAR(input.direction().y, 0.70711, 1e-5);
    EXPECT_FALSE(input.analog("move"));
}

TEST_F(Controls, MisuseThrowsWithAFix) {
    EXPECT_ERROR(input.held("acton"), "unknown input action \"acton\"", "did you mean \"action\"");
    EXPECT_ERROR(input.stick("look"), "add_stick");
    EXPECT_ERROR(input.add_action("jump", {"key:spcae"}), "did you mean \"key:space\"");
    EXPECT_ERROR(input.add_action("big jump"), "one word");
    EXPECT_ERROR(input.player(4), "slot 4");
    EXPECT_ERROR(input.dismiss(0), "from 1 to 3");
    for (std::size_t i = input.actions().size(); i < 64; ++i) input.add_action("extra" + std::to_string(i));
    EXPECT_ERROR(input.add_action("last"), "only 64");
}

TEST_F(Controls, AMutedInputIsEmptyAndStillChecksNames) {
    tap("key:space");
    InputAccess::set_muted(input, true);
    EXPECT_FALSE(input.held("action"));
    EXPECT_ERROR(input.held("acton"), "unknown");
    InputAccess::set_muted(input, false);
    EXPECT_TRUE(input.pressed("action"));
}

TEST_F(Controls, TwoPlayersShareOneKeyboard) {
    input.share_keyboard(1);
    set("key:up", true);
    set("key:d", true);
    step();
    EXPECT_TRUE(input.player(1).occupied());
    EXPECT_EQ(input.direction(), Vec2(1, 0));
    EXPECT_EQ(input.player(1).direction(), Vec2(0, -1));
    EXPECT_EQ(input.player(1).label("throw").id, "key:period");
    input.dismiss(1);
    step();
    EXPECT_FALSE(input.player(1).occupied() || input.player(1).held("up"));
    EXPECT_TRUE(input.held("up"));
}

TEST_F(Controls, AnActionsSecondKeyIsSlotOnesAndOutlastsNewDefaults) {
    input.add_action("throw", {"key:t", "pad:x"});
    EXPECT_EQ(input.buttons("throw"), (Ids{"key:t", "pad:x"}));
    EXPECT_EQ(input.player(1).buttons("throw"), (Ids{"pad:x", "key:period"}));
    EXPECT_EQ(input.player(2).buttons("throw"), Ids{"pad:x"});
    input.add_action("throw", {"key:t"}, "key:n");
    EXPECT_EQ(input.player(1).buttons("throw"), Ids{"key:n"});
    EXPECT_ERROR(input.add_action("throw", {}, "pad:y"), "must be a key", "pad:y");
}

TEST_F(Controls, ASecondPadJoinsWhenInvitedAndTheFirstCannot) {
    tap("pad:a", 1);
    input.invite(1);
    tap("pad:a", 1);
    tap("pad:left", 2);
    EXPECT_FALSE(input.player(1).occupied());
    tap("pad:a", 2);
    EXPECT_TRUE(input.player(1).occupied());
    EXPECT_FALSE(input.pressed("action") || input.player(1).pressed("action")) << "joining is all that the press does";
    tap("pad:x", 2);
    EXPECT_TRUE(input.player(1).pressed("throw") && !input.pressed("throw"));
    EXPECT_EQ(input.player(1).label("action").name, "Cross");
    send(raw::PadRemoved{2});
    step();
    EXPECT_FALSE(input.player(1).occupied());
    send(raw::PadAdded{3});
    tap("pad:y", 3);
    EXPECT_TRUE(input.player(1).pressed("item"));
}

TEST_F(Controls, RebindingTakesTheNextButtonWithoutPressingIt) {
    input.rebind("throw");
    step();
    EXPECT_TRUE(input.rebinding());
    set("key:e", true);
    step();
    EXPECT_FALSE(input.rebinding());
    EXPECT_EQ(input.buttons("throw"), (Ids{"pad:x", "key:e"}));
    EXPECT_EQ(input.buttons("item"), (Ids{"pad:y", "key:x", "key:j"})) << "no action is left without a key";
    step();
    EXPECT_FALSE(input.held("throw") || input.held("item"));
    set("key:e", false);
    tap("key:e");
    EXPECT_TRUE(input.pressed("throw") && !input.pressed("item"));
}

TEST_F(Controls, EscapeGivesUpARebindUnlessItIsTheActionsOwn) {
    input.rebind("item");
    tap("key:escape");
    EXPECT_FALSE(input.rebinding() || input.pressed("cancel"));
    EXPECT_EQ(input.bindings(), Value(Value::Map{}));
    input.bind("menu", {"key:tab"});
    input.rebind("menu");
    tap("key:escape");
    EXPECT_EQ(input.buttons("menu"), Ids{"key:escape"});
}

TEST_F(Controls, SavedBindingsReachActionsThatAreAddedLater) {
    input.add_action("jump", {"key:z"});
    input.bind("jump", {"mouse:right"});
    input.player(1).bind("dash", {});
    Input next;
    next.set_bindings(input.bindings());
    EXPECT_EQ(next.bindings(), input.bindings());
    next.add_action("jump", {"key:z"});
    EXPECT_EQ(next.buttons("jump"), Ids{"mouse:right"});
    EXPECT_ERROR(next.set_bindings(Value::Map{{"0", Value::Map{{"up", Value::List{"key:upp"}}}}}), "bindings",
                 "key:up");
    EXPECT_ERROR(next.set_bindings(Value::Map{{"7", Value::Map{{"up", Value::List{}}}}}), "slot 7");
    EXPECT_EQ(next.bindings(), input.bindings());
    next.set_bindings({});
    EXPECT_EQ(next.buttons("jump"), Ids{"key:z"});
}

TEST_F(Controls, AnyInputSurvivesBeingWrittenAsText) {
    input.add_axis("steer", "left", "right");
    input.invite(1);
    input.invite(2);
    const Ids ids{"key:w", "key:left", "key:slash", "key:escape", "pad:a", "pad:x", "mouse:left", "mouse:back"};
    Random random(7);
    detail::InputSnapshot read;
    for (int i = 0; i < 5000; ++i) {
        const Vec2 at{random.uniform(-50.F, 700.F), random.uniform(-1.F, 1.F)};
        for (int n = random.between(0, 3); n > 0; --n) {
            set(ids[random.between(0, 7)], random.chance(0.5F), random.between(1, 2));
        }
        if (i % 3 == 0) send(raw::PadMove{random.between(1, 2), detail::PadAxis::left_x, at.y});
        if (i % 5 == 0) send(raw::MouseMove{at});
        if (i % 7 == 0) send(raw::Wheel{at});
        if (i % 11 == 0) send(raw::Finger{1, at, static_cast<raw::Finger::Phase>(random.between(0, 2))});
        if (i % 13 == 0) input.start_typing(), send(raw::Text{"100% 勇\b\n"}), input.stop_typing();
        if (i % 501 == 0) input.rebind("item");
        const detail::InputSnapshot before = state.now;
        step();
        std::string words;
        write_changes(state.names, before, state.now, words);
        read_changes(state.names, words, read);
        ASSERT_TRUE(read == state.now) << "step " << i << ":" << words;
    }
}

TEST_F(Controls, AStickReadsZeroInItsDeadZoneAndStillReachesOne) {
    const auto read_at = [&](float tilt) {
        send(raw::PadMove{1, detail::PadAxis::left_y, tilt});
        step();
        return input.stick("move").y;
    };
    EXPECT_NEAR(read_at(0.4F), 0.25, 0.002);
    input.set_dead_zone(0.5F);
    EXPECT_EQ(read_at(0.4F), 0);
    EXPECT_NEAR(read_at(0.75F), 0.5, 0.002);
    EXPECT_EQ(read_at(1), 1);
    EXPECT_ERROR(input.set_dead_zone(-0.1F), "from 0 to 0.9");
    EXPECT_ERROR(input.set_dead_zone(1), "from 0 to 0.9");
}

}  // namespace
}  // namespace butai
