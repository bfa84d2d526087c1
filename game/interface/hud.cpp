#include "interface/hud.hpp"

#include <algorithm>
#include <butai/graphics/canvas.hpp>
#include <butai/kit/gear.hpp>
#include <butai/kit/lettering.hpp>
#include <butai/kit/notices.hpp>
#include <butai/rpg/dialogue_box.hpp>
#include <butai/ui/theme.hpp>
#include <string>

#include "growth/knacks.hpp"
#include "growth/panels.hpp"
#include "growth/rank.hpp"
#include "growth/works.hpp"
#include "interface/marks.hpp"
#include "interface/tally.hpp"

namespace isle {

namespace {

constexpr struct {
    float left = 46;    ///< Of the rows.
    float middle = 31;  ///< Of the second row.
    float charm = 17;
    float rank = 34;
    float digit = 12;
    int key_steps = 5 * steps_per_second;  ///< The forge's badge names its button for so long.
} cluster;

bool has_rank(const Services& game) { return game.state<Inventory>().has("salt"); }

}  // namespace

// A dialogue box at the top keeps clear of the hud, but moves up when a cutscene has sent that away.
void Hud::update(Step& step) {
    kit::Hud::update(step);
    const Services& game = scene().services();
    scene().service<DialogueSetup>().top_clearance = visible() ? height : 0;
    const float salt = rank_progress(game);
    shown_salt_ = shown_salt_ < 0 || salt < shown_salt_ ? salt : shown_salt_ + (salt - shown_salt_) * 0.08F;
    const bool calm = !Notices::of(scene()).fight_is_on() && DialogueBox::in(scene()) == nullptr;
    badge_steps_ = calm && has_rank(game) && (knacks_owed(game) > 0 || can_improve(game)) ? badge_steps_ + 1 : 0;
}

Rect Hud::area() const {
    const Services& game = scene().services();
    const auto& bag = game.state<Inventory>();
    const auto coins = static_cast<float>(std::to_string(bag.count("coin")).size() + (bag.has("small_key") ? 3 : 0));
    const auto charms = static_cast<float>(worn_in(game, charm_slot).size());
    const float second_row = 24 + coins * cluster.digit + charms * cluster.charm + (has_rank(game) ? cluster.rank : 0);
    Rect plate = kit::Hud::area();
    plate.width = std::max(plate.width, cluster.left + second_row);
    return plate;
}

void Hud::render(Canvas& canvas) const {
    kit::Hud::render(canvas);
    const Services& game = scene().services();
    const auto worn = worn_in(game, charm_slot);
    const float end = area().right() - 4 - (has_rank(game) ? cluster.rank : 0);
    Vec2 middle{end - cluster.charm * (static_cast<float>(worn.size()) - 0.5F), cluster.middle};
    for (const Item* charm : worn) {
        Sprite icon = item_icon(game, *charm);
        icon.opacity = opacity();
        icon.scale = {0.5F, 0.5F};
        canvas.draw(icon, middle - measure(canvas.assets(), icon).half());
        middle.x += cluster.charm;
    }
    if (opacity() < 1) return;
    if (has_rank(game)) draw_rank(canvas);
    if (badge_steps_ > 0) draw_badge(canvas);
}

void Hud::draw_rank(Canvas& canvas) const {
    const Services& game = scene().services();
    const float end = area().right() - 5;
    draw_small_icon(canvas, game, "stripe", {end - cluster.rank + 11, cluster.middle});
    canvas.text(std::to_string(rank_of(game)), {end - 8, cluster.middle - 7}, caption_style(game));
    Rect bar{cluster.left, area().bottom() - 6, end - cluster.left, 2};
    canvas.fill(bar, Color::hex(0x1B1528));
    bar.width *= std::max(shown_salt_, 0.F);
    canvas.fill(bar, salt_color);
}

void Hud::draw_badge(Canvas& canvas) const {
    const auto& theme = scene().service<Theme>();
    const Vec2 middle{area().right() + 8, area().bottom() - 8};
    canvas.fill(Circle{middle, 12}, badge_steps_ / 30 % 2 == 0 ? theme.accent : theme.text.color);
    canvas.fill(Circle{middle, 10}, theme.highlight);
    const bool knack = knacks_owed(scene().services()) > 0;
    draw_mark(canvas, knack ? "star" : "anvil", middle - Vec2{9, 9});
    const Device device = scene().input().device();
    if (device == Device::mouse || device == Device::touch || (!knack && badge_steps_ > cluster.key_steps)) return;
    theme.draw_button(canvas, scene().input().label("forge"), middle + Vec2{30, 2});
}

}  // namespace isle
