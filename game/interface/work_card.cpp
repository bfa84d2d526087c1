#include "interface/work_card.hpp"

#include <butai/kit/content.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/ui/theme.hpp>
#include <utility>

#include "growth/panels.hpp"

namespace isle {

namespace {
constexpr Size card_size{84, 45};
constexpr Color branch_colors[branch_count] = {Color::hex(0xF0843F), Color::hex(0xBFE072), Color::hex(0x6FD2D6)};
}  // namespace

WorkCard::WorkCard(const Services& game, const Work& work, std::function<bool()> open, std::function<void()> chosen)
    : Widget(Phrase::plain(item_name(game, items_of(game).at(work.id)))),
      work_(&work),
      open_(std::move(open)),
      chosen_(std::move(chosen)) {}

Size WorkCard::measure(const Services& /*game*/, float /*width*/) const { return card_size; }

void WorkCard::draw(Canvas& canvas, const Services& game, const Rect& area, bool selected) const {
    const auto& theme = game.service<Theme>();
    const Offer offer = offer_for(game, *work_);
    const int grade = game.state<Inventory>().count(work_->id);
    const Color color = branch_colors[static_cast<int>(work_->branch)];
    const Rect card = Rect{area.x - 3, area.y, area.width + 5, area.height};
    canvas.fill(card, grade > 0 ? color.faded(0.3F) : theme.well.faded(0.6F));
    canvas.outline(card, selected ? colors::white : color.faded(grade > 0 || open_() ? 1 : 0.25F));
    if (selected) canvas.outline(card.grown(1), theme.accent);

    const Vec2 socket = card.top_left() + Vec2{1, 0};
    Sprite icon = icon_of(game, work_->id);
    if (offer.kind == Offer::Kind::locked || offer.kind == Offer::Kind::reforge) icon.opacity = selected ? 0.9F : 0.45F;
    canvas.draw(Sprite{.image = grade > 0 ? "ui/socket_lit.png" : "ui/socket.png"}, socket);
    canvas.draw(icon, socket + Vec2{4, selected ? 4 - game.steps() / 20 % 2 * 2 : 4});
    for (int pip = 0; pip < top_grade; ++pip) {
        const Rect mark{socket + Vec2{5 + 16 * pip, 40}, Size{14, 4}};
        canvas.fill(mark, pip < grade ? theme.accent : theme.highlight);
    }

    // A price with no scrap in it has a word over it, to say what it is for.
    const bool swaps = offer.kind == Offer::Kind::reforge;
    if (swaps || offer.kind == Offer::Kind::done) {
        TextStyle style = theme.text;
        style.align = Align::center;
        style.color = swaps ? theme.dim : theme.accent;
        canvas.text(game.service<Strings>().styled(swaps ? "forge.card.swap" : "forge.card.done"),
                    {(card.x + 40 + card.right()) / 2, card.y + (swaps ? 5 : 15)}, style);
    }
    Vec2 at{card.x + 47, card.center().y + (swaps ? 10 : offer.scrap > 0 && offer.coins > 0 ? -10 : 0)};
    for (const auto& [item, cost] : {std::pair{"scrap", offer.scrap}, std::pair{"coin", offer.coins}}) {
        if (cost == 0) continue;
        TextStyle style = theme.text;
        style.color = open_() ? better_color : theme.dim;
        style.align = Align::right;
        draw_small_icon(canvas, game, item, at);
        canvas.text(std::to_string(cost), {card.right() - 2, at.y - 8}, style);
        at.y += 20;
    }
}

ui::Reaction WorkCard::activate() {
    if (!open_()) return ui::Reaction::refused;
    chosen_();
    return ui::Reaction::chosen;
}

}  // namespace isle
