#include "butai/ui/menu.hpp"

#include <algorithm>

#include "butai/scene/scene.hpp"
#include "ui/drawing.hpp"
#include "ui/menu_state.hpp"

namespace butai {

int detail::MenuState::selected() const {
    const int count = static_cast<int>(widgets.size());
    for (int i = cursor; i < count; ++i) {
        if (widgets[i]->selectable()) return i;
    }
    for (int i = std::min(cursor, count) - 1; i >= 0; --i) {
        if (widgets[i]->selectable()) return i;
    }
    return -1;
}

const Phrase& detail::MenuState::shown_note() const {
    return note.empty() && selected() >= 0 ? widgets[selected()]->hint : note;
}

Menu::Menu(MenuOptions options) : state_(std::make_unique<detail::MenuState>()) {
    if (options.columns < 1 || options.rows < 0 || !(options.width >= 0)) {
        throw Error("a menu needs at least one column, and its rows and width cannot be negative");
    }
    state_->options = std::move(options);
    set_layer(detail::interface_layer);
    on<Spawned>([this] {
        state_->spawned = true;
        listen<Covered>(scene(), [this] { state_->navigator.reset(); });
    });
}

Menu::~Menu() = default;

ui::Widget& Menu::take(std::unique_ptr<ui::Widget> widget) {
    refit();
    return *state_->widgets.emplace_back(std::move(widget));
}

void Menu::clear() {
    for (auto& each : state_->widgets) state_->cleared.push_back(std::move(each));
    state_->widgets.clear();
    state_->grip = detail::MenuState::Grip::none;
    refit();
}

void Menu::refit() { state_->dirty = true; }

int Menu::count() const { return static_cast<int>(state_->widgets.size()); }

ui::Widget& Menu::widget(int index) const {
    if (index < 0 || index >= count()) {
        throw Error("the menu has no widget " + std::to_string(index) + "; it has " + std::to_string(count()));
    }
    return *state_->widgets[index];
}

int Menu::selected() const { return state_->selected(); }

void Menu::select(int index) {
    widget(index);
    state_->cursor = index;
    refit();
}

Rect Menu::area_of(int index) const {
    widget(index);
    const detail::MenuLayout layout = state_->current(scene().services());
    return layout.scrolled(layout.cells[index].area);
}

Rect Menu::area() const { return state_->current(scene().services()).panel; }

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
    state_->deaf_in_step = state_->spawned ? scene().steps() : -1;
}

void Menu::close() {
    if (released()) return;
    release();
    emit(MenuClosed{});
}

void Menu::update(Step& step) {
    Services& services = scene().services();
    state_->cleared.clear();
    if (state_->stale(services)) {
        state_->layout = state_->lay_out(services);
        state_->dirty = false;
    }
    if (!active() || !visible() || state_->deaf_in_step == step.number()) return;
    if (!detail::work_menu(*state_, services, step.input())) return;
    detail::play(services, &ThemeSounds::back);
    close();
}

void Menu::render(Canvas& canvas) const {
    canvas.set_pass(Pass::screen);
    detail::draw_menu(canvas, *state_, scene().services());
}

}  // namespace butai
