#pragma once

#include "butai/ui/menu.hpp"
#include "ui/navigator.hpp"

namespace butai::detail {

/// Where a menu's parts are, in the view's pixels.
struct MenuLayout {
    struct Cell {
        Rect area;  ///< What lights up and can be clicked, before scrolling.
        Rect content;
        int row = 0;
    };
    Rect panel;
    Rect window;  ///< Through which the cells are seen.
    Rect close_button;
    std::vector<Cell> cells;
    float overflow = 0;  ///< How far it can scroll.
    float scroll = 0;
    Size view;
    std::string language;

    Rect scrolled(const Rect& area) const { return area.moved({0, -scroll}); }
    Rect scroll_track() const { return {window.right(), window.y + 1, 4, window.height - 2}; }
    /// The index of the cell that is seen at `at`, or -1.
    int cell_at(Vec2 at) const;
    void scroll_to(float offset);
    void reveal(int index);
};

/// What a `Menu` holds.
struct MenuState {
    /// What the pointer went down on, or has turned to since.
    enum class Grip : std::uint8_t { none, tap, widget, content, scroll_bar, close_button };

    MenuOptions options;
    std::vector<std::unique_ptr<ui::Widget>> widgets;
    std::vector<std::unique_ptr<ui::Widget>> cleared;  ///< Kept until the next step, as one may be running.
    int cursor = 0;
    Phrase note;
    Menu::Tone tone = Menu::Tone::plain;
    bool active = true;
    bool spawned = false;
    std::int64_t deaf_in_step = -1;

    MenuLayout layout;
    bool dirty = true;
    Navigator navigator;
    std::optional<Vec2> last_pointer;
    Grip grip = Grip::none;
    Vec2 grip_at;
    float grip_scroll = 0;

    /// The selectable widget nearest to `cursor`, or -1.
    int selected() const;
    const Phrase& shown_note() const;
    bool stale(const Services& services) const;
    /// The layout as it should be now. Only a step may keep it: drawing must not change where a click lands.
    MenuLayout lay_out(const Services& services) const;
    MenuLayout current(const Services& services) const { return stale(services) ? lay_out(services) : layout; }
};

/// Works the menu by one step's input, and tells whether the player asked to close it.
bool work_menu(MenuState& menu, Services& services, const Input& input);
void draw_menu(Canvas& canvas, const MenuState& menu, const Services& services);

}  // namespace butai::detail
