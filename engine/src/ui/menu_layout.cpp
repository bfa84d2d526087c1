#include <algorithm>
#include <cmath>

#include "ui/drawing.hpp"
#include "ui/menu_state.hpp"

namespace butai::detail {

namespace {

constexpr float cursor_room = 16;
constexpr float side_room = 6;
constexpr float close_side = 20;
constexpr float note_room = 36;

struct Insets {
    float left = side_room;
    float both() const { return left + side_room; }
};

// A grid of pictures has no room for a cursor: a frame marks the selected one.
Insets insets_of(const MenuState& menu, const ui::Widget& widget) {
    const bool pointed_at =
        menu.options.columns == 1 ? menu.selected() >= 0 : widget.selectable() && !widget.label.empty();
    return {pointed_at ? cursor_room : side_room};
}

int share_of_row(const MenuState& menu, const ui::Widget& widget) {
    return widget.selectable() ? menu.options.columns : 1;
}

float natural_width(const MenuState& menu, const Services& services, float most) {
    float width = UiPainter(services).measure(menu.options.title).width + 2 * close_side + 16;
    for (const auto& widget : menu.widgets) {
        const auto share = static_cast<float>(share_of_row(menu, *widget));
        const float insets = insets_of(menu, *widget).both();
        width = std::max(width, (widget->measure(services, most / share - insets).width + insets) * share);
    }
    return std::min(std::ceil(width), most);
}

// From the origin down. Gives the bottom of each row.
std::vector<float> place_cells(MenuLayout& layout, const MenuState& menu, const Services& services, float width) {
    const float padding = services.service<Theme>().row_padding;
    std::vector<float> bottoms;
    int column = 0;
    for (const auto& widget : menu.widgets) {
        const int share = share_of_row(menu, *widget);
        if (column >= share) column = 0;
        if (column == 0) bottoms.push_back(bottoms.empty() ? 0 : bottoms.back());
        const float top = bottoms.size() > 1 ? bottoms[bottoms.size() - 2] : 0;
        const float side = std::floor(width / static_cast<float>(share));
        const Insets insets = insets_of(menu, *widget);
        const float inner = std::max(side - insets.both(), 1.F);
        bottoms.back() = std::max(bottoms.back(), top + widget->measure(services, inner).height + 2 * padding);
        const float left = side * static_cast<float>(column);
        layout.cells.push_back({{left, top, side, 0},
                                {left + insets.left, top + padding, inner, 0},
                                static_cast<int>(bottoms.size()) - 1});
        column = widget->selectable() ? column + 1 : 0;
    }
    for (MenuLayout::Cell& cell : layout.cells) {
        cell.area.height = bottoms[cell.row] - cell.area.y;
        cell.content.height = cell.area.height - 2 * padding;
    }
    return bottoms;
}

float window_height(const std::vector<float>& bottoms, int rows, float most) {
    if (bottoms.empty()) return 0;
    std::size_t shown = rows > 0 ? std::min<std::size_t>(rows, bottoms.size()) : bottoms.size();
    while (shown > 1 && bottoms[shown - 1] > most) --shown;
    return std::min(bottoms[shown - 1], std::max(most, 1.F));
}

Rect room_for(const MenuOptions& options, const Services& services) {
    Rect room = options.within;
    if (room.size().empty()) {
        room = Rect{{}, services.view_size()}.grown(-view_margin);
        room.height -= std::min(note_room, room.height / 8);
    }
    const float above = !options.title.empty() ? UiPainter(services).plate_rise()
                        : options.closable     ? close_side / 2
                                               : 0;
    return {room.x, room.y + above, room.width, room.height - above};
}

}  // namespace

int MenuLayout::cell_at(Vec2 at) const {
    if (!window.contains(at)) return -1;
    const auto found = std::ranges::find_if(cells, [&](const Cell& cell) { return scrolled(cell.area).contains(at); });
    return found == cells.end() ? -1 : static_cast<int>(found - cells.begin());
}

void MenuLayout::scroll_to(float offset) { scroll = std::clamp(std::round(offset), 0.F, overflow); }

void MenuLayout::reveal(int index) {
    if (index < 0) return;
    const Rect& area = cells[index].area;
    scroll_to(std::min(std::max(scroll, area.bottom() - window.bottom()), area.y - window.y));
}

bool MenuState::stale(const Services& services) const {
    return dirty || layout.view != services.view_size() || layout.language != services.service<Strings>().language();
}

MenuLayout MenuState::lay_out(const Services& services) const {
    const UiPainter painter(services);
    const Rect room = room_for(options, services);
    const float edge = painter.theme.padding;
    const float most = std::max(room.width - 2 * edge, 1.F);
    const float width =
        options.width > 0 ? std::clamp(options.width - 2 * edge, 1.F, most) : natural_width(*this, services, most);

    MenuLayout result;
    const std::vector<float> bottoms = place_cells(result, *this, services, width);
    const Size size{width + 2 * edge, window_height(bottoms, options.rows, room.height - 2 * edge) + 2 * edge};
    result.panel = {{room.x + std::floor((room.width - size.width) * options.anchor.x),
                     room.y + std::floor((room.height - size.height) * options.anchor.y)},
                    size};
    result.window = result.panel.grown(-edge);
    for (MenuLayout::Cell& cell : result.cells) {
        cell.area = cell.area.moved(result.window.top_left());
        cell.content = cell.content.moved(result.window.top_left());
    }
    if (options.closable) {
        const Vec2 corner{result.window.right() - close_side, result.panel.y + plate_overlap - close_side};
        result.close_button = {corner, {close_side, close_side}};
    }
    result.overflow = bottoms.empty() ? 0 : bottoms.back() - result.window.height;
    result.view = services.view_size();
    result.language = painter.strings.language();
    result.scroll_to(layout.scroll);
    result.reveal(selected());
    return result;
}

}  // namespace butai::detail
