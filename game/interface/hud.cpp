#include "interface/hud.hpp"

#include <butai/graphics/canvas.hpp>
#include <butai/kit/gear.hpp>
#include <butai/kit/lettering.hpp>
#include <butai/rpg/dialogue_box.hpp>

#include "interface/tally.hpp"

namespace isle {

namespace {
constexpr struct {
    Vec2 corner{48, 50};
    float cell = 20;
    Color empty = Color::hex(0x7080D0);
} charm_row;
}  // namespace

// A dialogue box at the top keeps clear of the hud, but moves up when a cutscene has sent that away.
void Hud::update(Step& step) {
    kit::Hud::update(step);
    scene().service<DialogueSetup>().top_clearance = visible() ? height : 0;
}

Rect Hud::area() const {
    Rect covered = kit::Hud::area();
    covered.height = charm_row.corner.y + charm_row.cell;
    return covered;
}

void Hud::render(Canvas& canvas) const {
    kit::Hud::render(canvas);
    const Services& game = scene().services();
    const auto worn = worn_in(game, charm_slot);
    if (worn.empty()) return;
    const auto slots = static_cast<std::size_t>(slot_size(game, charm_slot));
    draw_label_plate(canvas, {charm_row.corner, {charm_row.cell * static_cast<float>(slots) + 8, charm_row.cell + 2}},
                     opacity());
    Vec2 middle = charm_row.corner + Vec2{4 + charm_row.cell / 2, 1 + charm_row.cell / 2};
    for (std::size_t slot = 0; slot < slots; ++slot, middle.x += charm_row.cell) {
        if (slot >= worn.size()) {
            canvas.outline(Circle{middle, 5}, charm_row.empty.faded(opacity()));
            continue;
        }
        Sprite icon = item_icon(game, *worn[slot]);
        icon.opacity = opacity();
        icon.scale = {0.5F, 0.5F};
        canvas.draw(icon, middle - measure(canvas.assets(), icon).half());
    }
}

}  // namespace isle
