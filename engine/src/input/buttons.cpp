#include "input/buttons.hpp"

#include <array>
#include <vector>

#include "butai/core/error.hpp"

namespace butai::detail {

namespace {

// Runs of the USB keyboard usage table: the first key's number, then the names in order.
struct KeyRun {
    int first;
    std::string_view names;
};
constexpr std::array<KeyRun, 3> key_runs{{
    {4,
     "a b c d e f g h i j k l m n o p q r s t u v w x y z 1 2 3 4 5 6 7 8 9 0 enter escape backspace tab space "
     "minus equals left_bracket right_bracket backslash"},
    {51,
     "semicolon apostrophe grave comma period slash caps_lock f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12 print_screen "
     "scroll_lock pause insert home page_up delete end page_down right left down up num_lock keypad_divide "
     "keypad_multiply keypad_minus keypad_plus keypad_enter keypad_1 keypad_2 keypad_3 keypad_4 keypad_5 keypad_6 "
     "keypad_7 keypad_8 keypad_9 keypad_0 keypad_period"},
    {224, "left_ctrl left_shift left_alt left_meta right_ctrl right_shift right_alt right_meta"},
}};
constexpr std::string_view pad_names =
    "a b x y back guide start left_stick right_stick left_shoulder right_shoulder up down left right left_trigger "
    "right_trigger left_stick_left left_stick_right left_stick_up left_stick_down right_stick_left right_stick_right "
    "right_stick_up right_stick_down";
constexpr std::string_view mouse_names = "left middle right back forward";

// By family, in the order of `PadButton`; `-` leaves the name to the id. Nintendo pads report the printed letter.
constexpr std::array<std::string_view, 3> printed_pad_names{
    "A B X Y View - Menu LS RS LB RB D-pad_Up D-pad_Down D-pad_Left D-pad_Right LT RT",
    "Cross Circle Square Triangle Share PS Options L3 R3 L1 R1 D-pad_Up D-pad_Down D-pad_Left D-pad_Right L2 R2",
    "A B X Y Minus Home Plus - - L R D-pad_Up D-pad_Down D-pad_Left D-pad_Right ZL ZR",
};

// The word at `index` among those that spaces divide; empty if there is none.
std::string_view word(std::string_view words, int index) {
    for (; index > 0; --index) {
        const std::size_t space = words.find(' ');
        if (space == std::string_view::npos) return {};
        words.remove_prefix(space + 1);
    }
    return index == 0 ? words.substr(0, words.find(' ')) : std::string_view{};
}

std::string bare_name(Button button) {
    if (button.device == Device::gamepad) return std::string(word(pad_names, button.code));
    if (button.device == Device::mouse) return std::string(word(mouse_names, button.code));
    for (const KeyRun& run : key_runs) {
        if (const auto name = word(run.names, button.code - run.first); !name.empty()) return std::string(name);
    }
    return "#" + std::to_string(button.code);
}

// "left_shift" becomes "Left Shift".
std::string title_case(std::string text) {
    bool first = true;
    for (char& c : text) {
        if (first && c >= 'a' && c <= 'z') c = static_cast<char>(c - 'a' + 'A');
        first = c == '_';
        if (first) c = ' ';
    }
    return text;
}

struct Catalog {
    std::vector<std::string> ids;
    std::vector<Button> buttons;

    Catalog() {
        const auto add = [this](Device device, int count) {
            for (int code = 0; code < count; ++code) {
                buttons.push_back({device, code});
                ids.push_back(id_of(buttons.back()));
            }
        };
        add(Device::gamepad, pad_button_count);
        add(Device::mouse, mouse_button_count);
        add(Device::keyboard, key_count);
    }
};

}  // namespace

Button parse_button(std::string_view id) {
    static const Catalog catalog;
    for (std::size_t i = 0; i < catalog.ids.size(); ++i) {
        if (catalog.ids[i] == id) return catalog.buttons[i];
    }
    std::string fix = did_you_mean(id, catalog.ids);
    if (fix.empty()) fix = "; ids look like key:space, pad:a and mouse:right";
    throw Error("unknown button \"" + std::string(id) + "\"" + fix);
}

std::string id_of(Button button) {
    return (button.device == Device::gamepad ? "pad:"
            : button.device == Device::mouse ? "mouse:"
                                             : "key:") +
           bare_name(button);
}

std::string printed_name(Button button, PadFamily family) {
    if (button.device == Device::mouse) return title_case("mouse_" + bare_name(button));
    if (button.device == Device::gamepad) {
        const std::string_view name = word(printed_pad_names.at(static_cast<std::size_t>(family)), button.code);
        if (name.size() > 1 || (name.size() == 1 && name != "-")) return title_case(std::string(name));
    }
    return button == escape_key ? "Esc" : title_case(bare_name(button));
}

bool writes(int key) {
    const auto among = [key](int first, int last) { return key >= first && key <= last; };
    // Letters and digits; space and signs; the keypad less its Enter; the extra keys of ISO and Japanese keyboards.
    return among(4, 39) || key == backspace_key.code || among(44, 56) || among(84, 87) || among(89, 100) ||
           key == 135 || key == 137;
}

}  // namespace butai::detail
