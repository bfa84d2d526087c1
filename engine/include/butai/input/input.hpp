#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "butai/core/name.hpp"
#include "butai/core/shapes.hpp"
#include "butai/core/vec2.hpp"
#include "butai/input/pointer.hpp"

namespace butai {

class Value;

namespace detail {
struct InputState;
struct InputAccess;
}  // namespace detail

/// A kind of thing to play with.
enum class Device : std::uint8_t { keyboard, gamepad, mouse, touch };

/// One of a gamepad's two sticks.
enum class PadStick : std::uint8_t { left, right };

/// How to show a button to the player. Both texts are empty if there is no button to show.
struct ButtonLabel {
    std::string name{};  ///< What is printed on it: "Z" for `key:w` on AZERTY, "Cross" for a PlayStation's `pad:a`.
    std::string id{};    ///< By which to choose a picture: `key:w`, `pad:a`, `mouse:left`, `screen:dash`.
};

/// A part of the view that holds an action while it is touched or clicked. The game draws it.
struct ScreenButton {
    Name action{};  ///< What it holds.
    Rect area{};    ///< In the view's pixels.
};

/// What one player does in this step. An unknown name throws, with a suggestion.
///
/// Buttons are named by ids: `key:w` (the key in that place on a US keyboard), `pad:a`, `mouse:right`.
class PlayerInput {
public:
    PlayerInput(const PlayerInput&) = delete;
    PlayerInput& operator=(const PlayerInput&) = delete;

    /// Whether `action` is down. The shortest tap is held for one step.
    bool held(const Name& action) const;
    /// True in the step in which `action` goes down.
    bool pressed(const Name& action) const;
    /// True in the step after the last in which `action` was held.
    bool released(const Name& action) const;
    /// From -1 to 1: whole for keys, and any share for sticks and triggers.
    float axis(const Name& name) const;
    /// A stick's tilt, at most 1 long, and zero inside its dead zone. Keys never move it.
    Vec2 stick(const Name& name) const;
    /// Whether the stick is out of its dead zone, and so has a finer answer than the direction actions.
    bool analog(const Name& name) const { return stick(name) != Vec2{}; }
    /// The stick "move" if it is tilted; else the four direction actions, at length 1 or zero.
    Vec2 direction() const;

    /// Whether somebody plays in this slot. Always true of slot 0.
    bool occupied() const;
    /// The kind of device that this player used last.
    Device device() const;
    /// The button for `action` on `device()`. For drawing only, as it depends on the machine.
    ButtonLabel label(const Name& action) const { return label(action, device()); }
    /// The button for `action` on a device of that kind. For drawing only.
    ButtonLabel label(const Name& action, Device kind) const;
    /// Shakes this player's gamepad, if it is in use. `strength` runs from 0 to 1.
    void rumble(float strength, int steps) const;

    /// The ids of the buttons that hold `action`.
    std::vector<std::string> buttons(const Name& action) const;
    /// Makes these buttons, and no others, hold `action`.
    void bind(const Name& action, const std::vector<std::string>& ids);
    /// Waits for a button, which then replaces those of `action` on its kind of device. Esc or a click gives up.
    /// The button is taken from any other action; an action that is left with none gets the replaced buttons.
    void rebind(const Name& action);
    /// True from `rebind` until its button comes. No button holds an action meanwhile.
    bool rebinding() const;

private:
    friend class Input;
    PlayerInput(detail::InputState* state, int slot) : state_(state), slot_(slot) {}

    detail::InputState* state_;
    int slot_;
};

/// All input, fixed for the length of a step. Its plain questions are about slot 0, which has every device that no
/// other slot was given.
///
/// It starts with the actions `up`, `down`, `left`, `right`, `action`, `dash`, `aim`, `item`, `menu` and `cancel`,
/// and the stick `move`.
class Input : public PlayerInput {
public:
    /// How many can play at once.
    static constexpr int slots = 4;

    /// With the default actions and bindings, and nothing held.
    Input();
    ~Input();

    /// Adds an action, held by these buttons, or gives a known one new defaults. There can be 64.
    /// `second_key`, if given, holds it for slot 1 on a shared keyboard.
    void add_action(const Name& action, const std::vector<std::string>& ids = {}, std::string_view second_key = {});
    /// Adds an axis that runs from one action to another. There can be 8.
    void add_axis(const Name& name, const Name& negative, const Name& positive);
    /// Adds a name for a gamepad's stick. There can be 4.
    void add_stick(const Name& name, PadStick source);
    /// The names of the actions, in the order they were added.
    std::span<const Name> actions() const;
    /// Sets the share of a stick's reach, from 0 to 0.9, within which it reads zero. It starts at 0.2.
    void set_dead_zone(float radius);

    /// The player in `slot`, from 0 to 3.
    PlayerInput& player(int slot);
    /// The player in `slot`, from 0 to 3.
    const PlayerInput& player(int slot) const;
    /// Gives `slot`, from 1 to 3, to whoever presses its `action`: on a gamepad that is not in use, or on the keyboard.
    void invite(int slot);
    /// Fills `slot`, from 1 to 3, from the next step. Its keys, for slot 1 the arrows and those near, leave slot 0.
    void share_keyboard(int slot);
    /// Empties `slot`, from 1 to 3, from the next step, and gives its devices back to slot 0.
    void dismiss(int slot);

    /// The mouse or finger.
    const Pointer& pointer() const;
    /// Replaces the on-screen buttons. A press on one is not a press of the pointer.
    void set_screen_buttons(std::vector<ScreenButton> buttons);
    /// The on-screen buttons.
    std::span<const ScreenButton> screen_buttons() const;

    /// Turns keys that write into `text()`. They hold no actions until `stop_typing`.
    void start_typing();
    /// Turns them back.
    void stop_typing();
    /// The UTF-8 typed in this step, with `\b` for each Backspace.
    std::string_view text() const;

    /// The bindings that differ from the defaults, to keep in the settings.
    Value bindings() const;
    /// Goes back to the defaults, then applies what `bindings` gave, if not null. Throws, changing nothing, on a fault.
    void set_bindings(const Value& saved);

private:
    friend struct detail::InputAccess;
    explicit Input(std::unique_ptr<detail::InputState> state);

    std::unique_ptr<detail::InputState> owned_;
    std::array<PlayerInput, slots - 1> others_;
};

}  // namespace butai
