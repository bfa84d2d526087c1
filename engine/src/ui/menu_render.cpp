#include <algorithm>
#include <cmath>

#include "ui/drawing.hpp"
#include "ui/field_editor.hpp"
#include "ui/menu_motion.hpp"
#include "ui/menu_state.hpp"

namespace butai::detail {

namespace {

void draw_close_button(Canvas& canvas, const Theme& theme, const Rect& area) {
    theme.plate.draw(canvas, area);
    const Vec2 middle = area.center();
    canvas.line(middle + Vec2{-3, -3}, middle + Vec2{2, 2}, theme.text.color);
    canvas.line(middle + Vec2{2, -3}, middle + Vec2{-3, 2}, theme.text.color);
}

void draw_scroll_bar(Canvas& canvas, const Theme& theme, const MenuLayout& layout, int index) {
    const MenuLayout::Pane& pane = layout.panes[index];
    if (pane.overflow == 0) return;
    const ScopedClip clip(canvas, index == 0 ? layout.panel : layout.window_of(index));
    const Rect track = layout.scroll_track(index);
    const float shown = track.height / (track.height + pane.overflow);
    const float length = std::min(track.height, std::max(std::round(track.height * shown), 8.F));
    const float top = track.y + std::round((track.height - length) * pane.scroll / pane.overflow);
    fill_rounded(canvas, track, theme.well);
    fill_rounded(canvas, {track.x, top, track.width, length}, theme.dim);
}

// How far the picture of the cursor is from its cell.
Vec2 cursor_lag(const MenuState& menu, const MenuLayout& layout) {
    if (menu.glide_from < 0 || menu.glide_from >= std::ssize(layout.cells) || menu.drawn_at != menu.selected())
        return {};
    const float left = static_cast<float>(menu.glide_left) / MenuMotion::glide_steps;
    return (layout.area_of(menu.glide_from).center() - layout.area_of(menu.selected()).center()) * (left * left);
}

void draw_brackets(Canvas& canvas, const Theme& theme, const Rect& area) {
    constexpr float arm = 9;
    constexpr float thick = 3;
    for (const float rim : {1.F, 0.F}) {
        const Color color = rim > 0 ? theme.well : theme.accent;
        for (const bool right : {false, true}) {
            for (const bool low : {false, true}) {
                for (const Size size : {Size{arm, thick}, Size{thick, arm}}) {
                    const Vec2 corner{right ? area.right() - size.width : area.x,
                                      low ? area.bottom() - size.height : area.y};
                    canvas.fill(Rect{corner, size}.grown(rim), color);
                }
            }
        }
    }
}

void draw_cells(Canvas& canvas, const MenuState& menu, const MenuLayout& layout, const Services& services) {
    const auto& theme = services.service<Theme>();
    const int cursor = menu.selected();
    const bool lively = services.service<MenuMotion>().on && menu.active && cursor >= 0;
    const Vec2 lag = lively ? cursor_lag(menu, layout) : Vec2{};
    const bool gliding = lag != Vec2{} && !layout.cells[cursor].framed;
    if (gliding) {
        const ScopedClip clip(canvas, layout.window_of(layout.cells[cursor].pane));
        fill_rounded(canvas, layout.area_of(cursor).grown(-1).moved(lag), theme.highlight);
    }
    for (int i = 0; i < static_cast<int>(layout.cells.size()); ++i) {
        const Rect area = layout.area_of(i);
        const Rect window = layout.window_of(layout.cells[i].pane);
        if (area.bottom() <= window.y || area.y >= window.bottom()) continue;
        const ScopedClip clip(canvas, window);
        const Rect content = layout.content_of(i);
        const bool selected = i == cursor && menu.active;
        const bool framed = layout.cells[i].framed || (selected && menu.adjusting);
        if (framed) fill_rounded(canvas, area.grown(-1), selected ? theme.accent : theme.well, 2);
        if (i == cursor && !gliding) fill_rounded(canvas, area.grown(framed ? -2 : -1), theme.highlight);
        if (selected && !framed) {
            const float nudge = bob(services.steps()) * (lively ? 1.5F : 0.5F);
            theme.draw_cursor(canvas, Vec2{content.x - 3 - nudge, std::floor(area.center().y)} + lag);
        }
        menu.widgets()[i]->draw(canvas, services, content, selected);
        if (menu.editor && &menu.editor->field() == menu.widgets()[i]) menu.editor->draw(canvas, services);
    }
    if (lively && layout.cells[cursor].framed) {
        const ScopedClip clip(canvas, layout.window_of(layout.cells[cursor].pane).grown(4));
        draw_brackets(canvas, theme, layout.area_of(cursor).grown(bob(services.steps())).moved(lag));
    }
}

// Under the panel, or over its foot if it is too long for that.
void draw_note(Canvas& canvas, const UiPainter& painter, const Phrase& words, const Rect& panel, Color color) {
    const Rect room = Rect{{}, canvas.size()}.grown(-view_margin);
    const float edge = painter.theme.padding;
    const Size text = painter.measure(words, room.width - 2 * edge);
    const Size size{std::max(text.width + 2 * edge, panel.width), text.height + 1.5F * edge};
    const float left =
        std::max(room.x, std::min(std::floor(panel.center().x - size.width / 2), room.right() - size.width));
    const Rect area{{left, std::min(panel.bottom() + 2, room.bottom() - size.height)}, size};
    painter.theme.panel.draw(canvas, area);
    painter.write(canvas, words, area.grown(-edge), color, Align::center);
}

}  // namespace

void draw_menu(Canvas& canvas, const MenuState& menu, const Services& services) {
    const UiPainter painter(services);
    MenuLayout spare;
    const MenuLayout& layout = menu.current(services, spare);
    painter.theme.panel.draw(canvas, layout.panel);
    if (!menu.options.title.empty()) painter.plate(canvas, menu.options.title, layout.panel, painter.theme.padding);
    if (menu.options.closable) draw_close_button(canvas, painter.theme, layout.close_button);
    draw_cells(canvas, menu, layout, services);
    for (int pane = 0; pane < std::ssize(layout.panes); ++pane) draw_scroll_bar(canvas, painter.theme, layout, pane);
    const ScreenKeys* keys = menu.editor ? menu.editor->keys() : nullptr;
    if (!menu.shown_note().empty() && menu.active) {
        const bool keys_lower = keys != nullptr && keys->area().bottom() > layout.panel.bottom();
        const bool warns = !menu.note.empty() && menu.tone == Menu::Tone::warning;
        draw_note(canvas, painter, menu.shown_note(), keys_lower ? keys->area() : layout.panel,
                  warns ? painter.theme.warning : painter.theme.text.color);
    }
    if (keys != nullptr) keys->draw(canvas, services);
}

}  // namespace butai::detail
