// How keys, gamepads, the mouse and fingers work a menu.

#include <cmath>
#include <limits>

#include "ui/drawing.hpp"
#include "ui/menu_state.hpp"

namespace butai::detail {

namespace {

using Grip = MenuState::Grip;
using ui::Reaction;

/// How far a press may wander, in pixels, and still be a tap.
constexpr float tap_slop = 6;
/// How far beyond a small target a press still hits it.
constexpr float finger_reach = 6;

class MenuInputHandler {
public:
    MenuInputHandler(MenuState& menu, Services& services) : menu_(menu), layout_(menu.layout), services_(services) {}

    void buttons(const Input& input) {
        const Navigator::Move move = menu_.navigator.read(input);
        if (menu_.selected() < 0) return layout_.scroll_to(layout_.scroll + notch() * static_cast<float>(move.y));
        if (move.y != 0) go_along(move.y, !move.repeated);
        if (move.x != 0) go_across(move.x);
        if (menu_.dirty || !anyone_pressed(input, "action")) return;
        layout_.reveal(menu_.selected());
        use([](ui::Widget& widget) { return widget.activate(); });
    }

    /// True if the close button was tapped.
    bool point(const Pointer& pointer) {
        const bool moved = std::exchange(menu_.last_pointer, pointer.screen).value_or(pointer.screen) != pointer.screen;
        if (pointer.wheel.y != 0) layout_.scroll_to(layout_.scroll + pointer.wheel.y * notch());
        const bool hovering = pointer.present && !pointer.touch && menu_.grip == Grip::none;
        if (hovering && (moved || pointer.wheel.y != 0)) put_cursor(layout_.cell_at(pointer.screen));
        if (pointer.pressed()) press(pointer.screen);
        if (pointer.held() || pointer.released()) hold(pointer.screen);
        if (pointer.held()) return false;
        const Grip grip = std::exchange(menu_.grip, Grip::none);
        if (!pointer.released()) return false;
        if (grip == Grip::tap && is_selected(layout_.cell_at(pointer.screen))) {
            use([&](ui::Widget& widget) { return widget.tap(services_, content(), pointer.screen); });
        }
        return grip == Grip::close_button && on_close_button(pointer.screen);
    }

private:
    float notch() const { return layout_.cells.empty() ? 0 : layout_.cells.back().area.height; }
    Rect content() const { return layout_.scrolled(layout_.cells[menu_.selected()].content); }
    bool is_selected(int index) const { return index >= 0 && index == menu_.selected(); }
    bool on_close_button(Vec2 at) const {
        return menu_.options.closable && layout_.close_button.grown(finger_reach).contains(at);
    }

    Reaction use(const auto& how) {
        ui::Widget& widget = *menu_.widgets[menu_.selected()];
        const Reaction reaction = widget.enabled ? how(widget) : Reaction::refused;
        if (reaction == Reaction::changed) play(services_, &ThemeSounds::move);
        if (reaction == Reaction::chosen) play(services_, &ThemeSounds::select);
        if (reaction == Reaction::refused) play(services_, &ThemeSounds::refuse);
        return reaction;
    }

    void put_cursor(int index) {
        if (index < 0 || is_selected(index) || !menu_.widgets[index]->selectable()) return;
        menu_.cursor = index;
        menu_.note = {};
        if (menu_.grip == Grip::widget) menu_.grip = Grip::none;
        play(services_, &ThemeSounds::move);
    }

    // The selectable cell in the first row past `row`, going `way`, that is nearest to the cursor's column; or -1.
    int next_in_column(int row, int way) const {
        const float x = layout_.cells[menu_.selected()].area.x;
        int best = -1;
        std::pair<int, float> least{std::numeric_limits<int>::max(), 0};
        for (int i = 0; i < static_cast<int>(layout_.cells.size()); ++i) {
            const std::pair away{(layout_.cells[i].row - row) * way, std::abs(layout_.cells[i].area.x - x)};
            if (away.first <= 0 || away >= least || !menu_.widgets[i]->selectable()) continue;
            least = away;
            best = i;
        }
        return best;
    }

    void go_along(int way, bool may_wrap) {
        int next = next_in_column(layout_.cells[menu_.selected()].row, way);
        const float end = way > 0 ? layout_.overflow : 0;
        if (next < 0 && layout_.scroll != end) {  // Labels lie beyond the last that can be selected.
            return layout_.scroll_to(layout_.scroll + notch() * static_cast<float>(way));
        }
        if (next < 0 && may_wrap) next = next_in_column(way > 0 ? -1 : layout_.cells.back().row + 1, way);
        put_cursor(next);
        layout_.reveal(next);
    }

    void go_across(int way) {
        const int from = menu_.selected();
        layout_.reveal(from);
        const auto adjust = [way](ui::Widget& widget) { return widget.adjust(way); };
        if ((menu_.widgets[from]->enabled && use(adjust) != Reaction::none) || menu_.dirty) return;
        const int to = from + way;
        if (to >= 0 && to < static_cast<int>(layout_.cells.size()) &&
            layout_.cells[to].row == layout_.cells[from].row) {
            put_cursor(to);
        }
    }

    void press(Vec2 at) {
        menu_.grip_at = at;
        menu_.grip_scroll = layout_.scroll;
        const int cell = layout_.cell_at(at);
        put_cursor(cell);
        if (is_selected(cell)) {
            const ui::Widget& widget = *menu_.widgets[cell];
            menu_.grip = widget.enabled && widget.grips(content(), at) ? Grip::widget : Grip::tap;
        } else if (on_close_button(at)) {
            menu_.grip = Grip::close_button;
        } else if (layout_.window.contains(at)) {
            menu_.grip = Grip::content;
        } else {
            menu_.grip = layout_.scroll_track().grown(finger_reach).contains(at) ? Grip::scroll_bar : Grip::none;
        }
    }

    void hold(Vec2 at) {
        const float pulled = menu_.grip_at.y - at.y;
        if (menu_.grip == Grip::tap && layout_.overflow > 0 && std::abs(pulled) > tap_slop) menu_.grip = Grip::content;
        if (menu_.grip == Grip::content) layout_.scroll_to(menu_.grip_scroll + pulled);
        if (menu_.grip == Grip::widget) use([&](ui::Widget& widget) { return widget.drag(content(), at); });
        if (menu_.grip == Grip::scroll_bar && layout_.overflow > 0) {
            const Rect& window = layout_.window;
            layout_.scroll_to((at.y - window.y) / window.height * (window.height + layout_.overflow) -
                              window.height / 2);
        }
    }

    MenuState& menu_;
    MenuLayout& layout_;
    Services& services_;
};

}  // namespace

bool work_menu(MenuState& menu, Services& services, const Input& input) {
    const Pointer& pointer = input.pointer();
    if (menu.options.closable &&
        (anyone_pressed(input, "cancel") || anyone_pressed(input, "menu") || pointer.pressed(MouseButton::right))) {
        return true;
    }
    MenuInputHandler handler(menu, services);
    // One thing is chosen in a step, as its handler may have closed the menu or changed its widgets.
    if (pointer.released() && menu.grip != Grip::none) return handler.point(pointer);
    handler.point(pointer);
    if (!menu.dirty) handler.buttons(input);
    return false;
}

}  // namespace butai::detail
