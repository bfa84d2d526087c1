#include "ui/menu_state.hpp"

#include <algorithm>

#include "ui/field_editor.hpp"
#include "ui/menu_motion.hpp"

namespace butai::detail {

namespace {

void list_shown(ui::Widget& widget, std::vector<ui::Widget*>& shown) {
    const auto* group = dynamic_cast<const ui::Group*>(&widget);
    const auto* tabs = dynamic_cast<const ui::Tabs*>(group);
    if (group == nullptr || tabs != nullptr) shown.push_back(&widget);
    for (int i = 0; group != nullptr && i < group->count(); ++i) {
        if (tabs == nullptr || i == tabs->page()) list_shown(group->widget(i), shown);
    }
}

}  // namespace

MenuState::MenuState(MenuOptions given) : options(std::move(given)), root(options.columns, {.rows = options.rows}) {
    root.join(this);
}

void MenuState::rearrange() {
    listed_ = false;
    dirty = true;
}

const std::vector<ui::Widget*>& MenuState::widgets() const {
    if (std::exchange(listed_, true)) return widgets_;
    widgets_.clear();
    for (int i = 0; i < root.count(); ++i) list_shown(root.widget(i), widgets_);
    const auto followed = std::ranges::find(widgets_, under_cursor_);
    if (followed != widgets_.end()) cursor_ = static_cast<int>(followed - widgets_.begin());
    return widgets_;
}

int MenuState::index_of(const ui::Widget* widget) const {
    const auto found = std::ranges::find(widgets(), widget);
    return found == widgets().end() ? -1 : static_cast<int>(found - widgets().begin());
}

int MenuState::selected() const {
    const int count = static_cast<int>(widgets().size());
    for (int i = cursor_; i < count; ++i) {
        if (widgets_[i]->selectable()) return i;
    }
    for (int i = std::min(cursor_, count) - 1; i >= 0; --i) {
        if (widgets_[i]->selectable()) return i;
    }
    return -1;
}

void MenuState::put_cursor(int index) {
    if (index != selected()) {
        came_from_ = selected_widget();
        adjusting = false;
        editor.reset();
    }
    cursor_ = index;
    under_cursor_ = widgets()[index];
}

void MenuState::glide() {
    glide_left = std::max(glide_left - 1, 0);
    if (drawn_at == selected()) return;
    glide_from = std::exchange(drawn_at, selected());
    glide_left = MenuMotion::glide_steps - 1;
}

void MenuState::jump_cursor(int index) {
    put_cursor(index);
    came_from_ = nullptr;
}

void MenuState::let_go() {
    grip = Grip::none;
    adjusting = false;
    editor.reset();
}

// What a handler changes in turn is not announced, or one that fills the menu anew would be called in every step.
void MenuState::announce(Menu& menu) {
    for (std::size_t i = 0; i < widgets().size() && !menu.released(); ++i) {
        auto* tabs = dynamic_cast<ui::Tabs*>(widgets()[i]);
        if (tabs == nullptr || tabs->count() == 0) continue;
        if (std::exchange(tabs->announced_page_, tabs->page()) != tabs->page()) {
            menu.emit(ui::TabChanged{*tabs, tabs->page()});
        }
    }
    ui::Widget* now = selected_widget();
    if (std::exchange(announced_, now) != now && now != nullptr && !menu.released()) {
        menu.emit(ui::SelectionChanged{*now, selected()});
        announced_ = selected_widget();
    }
    if (selected() != cursor_) return;
    if (std::exchange(under_cursor_, announced_) != announced_ && grip != Grip::close_button) grip = Grip::none;
}

void MenuState::sweep() {
    if (editor && &editor->field() != selected_widget()) editor.reset();
    if (cleared.empty()) return;
    for (const ui::Widget** kept : {&under_cursor_, &came_from_}) {
        if (index_of(*kept) < 0) *kept = nullptr;
    }
    cleared.clear();
}

const Phrase& MenuState::shown_note() const { return note.empty() && selected() >= 0 ? selected_widget()->hint : note; }

}  // namespace butai::detail
