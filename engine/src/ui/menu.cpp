#include "butai/ui/menu.hpp"

#include "butai/scene/scene.hpp"
#include "ui/drawing.hpp"
#include "ui/field_editor.hpp"
#include "ui/menu_state.hpp"

namespace butai {

namespace {

// Opens the tabs that `target` is behind. False if it is not in `widget`.
bool uncover(ui::Widget& widget, const ui::Widget& target) {
    if (&widget == &target) return true;
    auto* group = dynamic_cast<ui::Group*>(&widget);
    for (int i = 0; group != nullptr && i < group->count(); ++i) {
        if (!uncover(group->widget(i), target)) continue;
        if (auto* tabs = dynamic_cast<ui::Tabs*>(group)) tabs->open(i);
        return true;
    }
    return false;
}

int shown_index(const detail::MenuState& menu, const ui::Widget& widget) {
    const int index = menu.index_of(&widget);
    if (index < 0)
        throw Error("the widget is not on show in this menu: it is in another, on a closed page, or a group");
    return index;
}

}  // namespace

Menu::Menu(MenuOptions options) {
    if (options.columns < 1 || options.rows < 0 || !(options.width >= 0)) {
        throw Error("a menu needs at least one column, and its rows and width cannot be negative");
    }
    state_ = std::make_unique<detail::MenuState>(std::move(options));
    set_layer(detail::interface_layer);
    on<Released>([this] { state_->editor.reset(); });
    on<Spawned>([this] {
        state_->spawned = true;
        listen<Left>(scene(), [this] { state_->editor.reset(); });
        listen<Covered>(scene(), [this] {
            state_->navigator.reset();
            state_->editor.reset();
        });
    });
}

Menu::~Menu() = default;

ui::Widget& Menu::take(std::unique_ptr<ui::Widget> widget) { return state_->add(std::move(widget)); }

void Menu::clear() {
    state_->root.clear();
    state_->grip = detail::MenuState::Grip::none;
    state_->editor.reset();
}

void Menu::refit() { state_->dirty = true; }

int Menu::count() const { return static_cast<int>(state_->widgets().size()); }

ui::Widget& Menu::widget(int index) const {
    if (index < 0 || index >= count()) {
        throw Error("the menu has no widget " + std::to_string(index) + "; it has " + std::to_string(count()));
    }
    return *state_->widgets()[index];
}

int Menu::selected() const { return state_->selected(); }

void Menu::select(int index) {
    widget(index);
    state_->jump_cursor(index);
    refit();
}

void Menu::select(const ui::Widget& widget) {
    uncover(state_->root, widget);
    select(shown_index(*state_, widget));
}

Rect Menu::area_of(int index) const {
    widget(index);
    detail::MenuLayout spare;
    return state_->current(scene().services(), spare).area_of(index);
}

Rect Menu::area_of(const ui::Widget& widget) const { return area_of(shown_index(*state_, widget)); }

Rect Menu::area() const {
    detail::MenuLayout spare;
    return state_->current(scene().services(), spare).panel;
}

void Menu::edit(ui::TextField& field) {
    select(field);
    if (!field.enabled || field.activate() != ui::Reaction::chosen) {
        throw Error("the text field cannot be edited: it is disabled, or its link has no setter");
    }
    if (editing() != &field) state_->editor = std::make_shared<detail::FieldEditor>(field);
}

ui::TextField* Menu::editing() const {
    const bool editing = state_->editor && &state_->editor->field() == state_->selected_widget();
    return editing ? &state_->editor->field() : nullptr;
}

void Menu::set_note(Phrase words, Tone tone) {
    state_->note = std::move(words);
    state_->tone = tone;
}

std::string Menu::note() const { return state_->shown_note().in(scene().service<Strings>()).text; }

bool Menu::active() const { return state_->active; }

void Menu::set_active(bool active) {
    if (std::exchange(state_->active, active) == active) return;
    state_->navigator.reset();
    state_->grip = detail::MenuState::Grip::none;
    if (!active) state_->let_go();
    state_->deaf_in_step = state_->spawned ? scene().steps() : -1;
}

void Menu::close() {
    if (released()) return;
    state_->editor.reset();
    release();
    emit(MenuClosed{});
}

void Menu::update(Step& step) {
    Services& services = scene().services();
    state_->announce(*this);
    state_->sweep();
    if (state_->stale(services)) {
        state_->layout = state_->lay_out(services);
        state_->dirty = false;
    }
    if (!active() || !visible() || released()) return state_->let_go();
    if (state_->deaf_in_step != step.number() && detail::work_menu(*this, *state_, step.input())) {
        detail::play(services, &ThemeSounds::back);
        return close();
    }
    state_->announce(*this);
    state_->glide();
    if (editing() == nullptr) return;
    detail::MenuLayout spare;
    state_->editor->settle(services, state_->current(services, spare).content_of(selected()));
}

void Menu::render(Canvas& canvas) const {
    canvas.set_pass(Pass::screen);
    detail::draw_menu(canvas, *state_, scene().services());
}

}  // namespace butai
