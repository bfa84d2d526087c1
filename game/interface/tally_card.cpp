#include "interface/tally_card.hpp"

#include <algorithm>
#include <butai/kit/content.hpp>
#include <butai/scene/scene.hpp>
#include <butai/text/strings.hpp>
#include <butai/ui/theme.hpp>
#include <iterator>

#include "interface/marks.hpp"

namespace isle {

namespace {

constexpr struct {
    int rising_steps = 20;
    int steps_a_kind = 30;
    float row_height = 26;
} tallying;

}  // namespace

TallyCard::TallyCard(Vec2 corner) : corner_(corner) {
    set_layer(1);
    on<Spawned>([this] { kinds_ = tally_of(scene().services()); });
}

bool TallyCard::counted() const { return age_ >= tallying.rising_steps + std::ssize(kinds_) * tallying.steps_a_kind; }

int TallyCard::counted_of(std::size_t kind) const {
    const int steps = age_ - tallying.rising_steps - static_cast<int>(kind) * tallying.steps_a_kind;
    return kinds_[kind].found * std::clamp(steps, 0, tallying.steps_a_kind) / tallying.steps_a_kind;
}

int TallyCard::percent() const {
    int found = 0;
    int total = 0;
    for (std::size_t kind = 0; kind < kinds_.size(); ++kind) {
        found += counted_of(kind);
        total += kinds_[kind].total;
    }
    return 100 * found / total;
}

void TallyCard::update(Step& /*step*/) {
    const int before = percent();
    ++age_;
    if (percent() != before) scene().audio().play(scene().service<Theme>().sounds.move);
}

void TallyCard::render(Canvas& canvas) const {
    const Services& game = scene().services();
    const auto& theme = game.service<Theme>();
    const auto& strings = game.service<Strings>();
    const int to_rise = std::max(tallying.rising_steps - age_, 0);
    const Rect card{corner_ + Vec2{0, to_rise * to_rise / 2}, size};
    TextStyle centered = theme.text;
    centered.align = Align::center;
    canvas.set_pass(Pass::screen);
    theme.panel.draw(canvas, card);

    Vec2 row = card.top_left() + Vec2{14, 18};
    for (std::size_t kind = 0; kind < kinds_.size(); ++kind, row.y += tallying.row_height) {
        const Collection& all = kinds_[kind];
        const int found = counted_of(kind);
        canvas.draw(item_icon(game, items_of(game).at(all.example)), row - Vec2{0, 4});
        canvas.text(strings.styled("tally." + all.id, {found, all.total}), row + Vec2{40, 5}, theme.text);
        const float share = static_cast<float>(found) / static_cast<float>(std::max(all.total, 1));
        theme.draw_bar(canvas, {row + Vec2{244, 7}, {104, 10}}, share, theme.accent);
        if (found == all.total) draw_mark(canvas, "star", row + Vec2{352, 2});
    }

    const Rect heading{card.center().x - 70, card.y - 10, 140, 24};
    theme.plate.draw(canvas, heading);
    centered.color = theme.accent;
    canvas.text(strings.styled("tally.title", {percent()}), heading.center() - Vec2{0, 7}, centered);
    if (!counted()) return;
    canvas.text(strings.styled(percent() < 100 ? "tally.more" : "tally.all"), {card.center().x, row.y + 4}, centered);
}

}  // namespace isle
