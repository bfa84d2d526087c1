#pragma once

#include "butai/ui/menu.hpp"
#include "ui/menu_layout.hpp"
#include "ui/navigator.hpp"

namespace butai::detail {

class FieldEditor;

/// What a `Menu` holds.
struct MenuState {
    /// What the pointer went down on, or has turned to since.
    enum class Grip : std::uint8_t { none, tap, widget, content, scroll_bar, close_button };

    explicit MenuState(MenuOptions given);
    static const MenuState& of(const Menu& menu) { return *menu.state_; }

    MenuOptions options;
    ui::Grid root;
    std::vector<std::unique_ptr<ui::Widget>> cleared;  ///< Kept until the next step, as one may be running.
    Phrase note;
    Menu::Tone tone = Menu::Tone::plain;
    bool active = true;
    bool spawned = false;
    std::int64_t deaf_in_step = -1;

    int drawn_at = -1;    ///< The cell that the cursor was on in the last step.
    int glide_from = -1;  ///< The one that it is seen to leave.
    int glide_left = 0;   ///< In steps.

    MenuLayout layout;
    bool dirty = true;
    Navigator navigator;
    std::optional<Vec2> last_pointer;
    Grip grip = Grip::none;
    Vec2 grip_at;
    int grip_pane = -1;
    float grip_scroll = 0;
    bool adjusting = false;               ///< Left and right go to the selected widget, though it has neighbors.
    std::shared_ptr<FieldEditor> editor;  ///< Shared, as the game's code may end the editing from inside it.

    ui::Widget& add(std::unique_ptr<ui::Widget> widget) { return root.take(std::move(widget)); }
    /// Notes that other widgets are on show.
    void rearrange();
    /// The widgets on show, by the menu's indices.
    const std::vector<ui::Widget*>& widgets() const;
    /// -1 if it is not on show.
    int index_of(const ui::Widget* widget) const;
    /// The selectable widget nearest to the cursor, or -1.
    int selected() const;
    ui::Widget* selected_widget() const { return selected() < 0 ? nullptr : widgets()[selected()]; }
    /// Where the cursor was before its last move, or -1.
    int came_from() const { return index_of(came_from_); }
    void put_cursor(int index);
    /// The same for a move that is no step to a neighbor, and so has no way back.
    void jump_cursor(int index);
    /// Ends what the player was doing to the selected widget: a press, adjusting or editing.
    void let_go();
    /// Emits the events for the tabs and the selection that have changed since the last call.
    void announce(Menu& menu);
    /// Moves the picture of the cursor on by a step.
    void glide();
    /// Destroys the `cleared`.
    void sweep();

    const Phrase& shown_note() const;
    bool stale(const Services& services) const;
    /// The layout as it should be now. Only a step may keep it: drawing must not change where a click lands.
    MenuLayout lay_out(const Services& services) const;
    /// `layout`, or a fresh one in `spare` if that is stale.
    const MenuLayout& current(const Services& services, MenuLayout& spare) const {
        return stale(services) ? spare = lay_out(services) : layout;
    }

private:
    mutable std::vector<ui::Widget*> widgets_;
    mutable bool listed_ = false;
    mutable int cursor_ = 0;
    const ui::Widget* under_cursor_ = nullptr;  // The cursor follows it when the indices shift.
    const ui::Widget* came_from_ = nullptr;
    const ui::Widget* announced_ = nullptr;
};

/// Works the menu by one step's input, and tells whether the player asked to close it.
bool work_menu(Menu& menu, MenuState& state, const Input& input);
void draw_menu(Canvas& canvas, const MenuState& menu, const Services& services);

}  // namespace butai::detail
