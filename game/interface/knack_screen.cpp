#include "interface/knack_screen.hpp"

#include <butai/graphics/canvas.hpp>
#include <butai/kit/content.hpp>
#include <butai/kit/effects.hpp>
#include <butai/ui/groups.hpp>
#include <butai/ui/theme.hpp>
#include <functional>
#include <string>
#include <utility>

#include "growth/panels.hpp"
#include "growth/rank.hpp"

namespace isle {

namespace {

constexpr struct {
    Rect page{6, 8, 628, 276};
    Rect foot{6, 282, 628, 50};
    Size card{180, 116};
    Size medal{26, 34};
    Color colors[schools.size()] = {Color::hex(0xF0843F), Color::hex(0xBFE072), Color::hex(0x6FD2D6)};
} knack_look;

StyledText words_for(const Services& game, const char* key, std::string_view knack) {
    const Item& item = items_of(game).at(knack);
    return game.service<Strings>().styled(key, {item_name(game, item), item_description(game, item)});
}

class KnackCard : public ui::Widget {
public:
    KnackCard(const School& school, Color color, std::function<bool()> chosen)
        : Widget("school." + std::string(school.id)), school_(&school), color_(color), chosen_(std::move(chosen)) {}

    Size measure(const Services& /*game*/, float /*width*/) const override { return knack_look.card; }
    ui::Reaction activate() override { return chosen_() ? ui::Reaction::chosen : ui::Reaction::refused; }

    void draw(Canvas& canvas, const Services& game, const Rect& area, bool selected) const override {
        const auto& theme = game.service<Theme>();
        const auto& strings = game.service<Strings>();
        const std::string_view knack = next_knack(game, *school_);
        const bool open = !knack.empty() && knacks_owed(game) > 0;
        canvas.fill(area, theme.well);
        if (open) canvas.fill(area, color_.faded(selected ? 0.28F : 0.1F));
        canvas.fill(Rect{area.x, area.y, area.width, 44}, color_.faded(open ? 0.22F : 0.08F));
        canvas.outline(area, selected ? colors::white : color_.faded(open ? 1 : 0.3F));
        if (selected) canvas.outline(area.grown(1), theme.accent);

        TextStyle style = theme.text;
        style.color = color_;
        canvas.text(label.in(strings), area.top_left() + Vec2{48, 4}, style);
        style.color = open ? theme.text.color : theme.dim;
        style.width = area.width - 14;
        if (knack.empty()) return canvas.text(strings.styled("knacks.all"), area.top_left() + Vec2{7, 50}, style);
        const Item& item = items_of(game).at(knack);
        const float bob = selected && open && game.steps() / 20 % 2 == 0 ? -2 : 0;
        canvas.draw(Sprite{.image = open ? "ui/socket_lit.png" : "ui/socket.png"}, area.top_left() + Vec2{3, 2});
        canvas.draw(item_icon(game, item), area.top_left() + Vec2{7, 6 + bob});
        canvas.text(item_name(game, item), area.top_left() + Vec2{48, 22}, style);
        canvas.text(item_description(game, item), area.top_left() + Vec2{7, 50}, style);
    }

private:
    const School* school_;
    Color color_;
    std::function<bool()> chosen_;
};

class KnackMedal : public ui::Widget {
public:
    explicit KnackMedal(std::string_view knack) : Widget("item." + std::string(knack)), knack_(knack) {}

    std::string_view knack() const { return knack_; }
    Size measure(const Services& /*game*/, float /*width*/) const override { return knack_look.medal; }

    void draw(Canvas& canvas, const Services& game, const Rect& area, bool selected) const override {
        Sprite icon = icon_of(game, knack_);
        if (!knows(game, knack_)) icon.opacity = selected ? 0.7F : 0.25F;
        canvas.draw(icon, area.center() - Vec2{16, 16});
        if (selected) canvas.outline(Rect{area.center() - Vec2{17, 17}, Size{34, 34}}, colors::white);
    }

private:
    std::string_view knack_;
};

}  // namespace

KnackScreen::KnackScreen()
    : MenuScreen({.width = knack_look.page.width, .within = knack_look.page}, "knacks"),
      sparks_({.size = 4, .color = colors::white, .end_color = Color::hex(0xF9B93F), .life = 40, .speed = 5}) {}

void KnackScreen::set_up() {
    auto& cards = menu().add(ui::Row());
    auto& medals = menu().add(ui::Row());
    for (std::size_t index = 0; index < schools.size(); ++index) {
        const School& school = schools[index];
        cards.add(KnackCard(school, knack_look.colors[index], [this, &school] { return ask(school); }));
        for (const std::string_view knack : school.knacks) medals.add(KnackMedal(knack));
    }
}

bool KnackScreen::ask(const School& school) {
    const std::string_view knack = next_knack(services(), school);
    if (knack.empty() || knacks_owed(services()) == 0) return false;
    const std::string name = item_name(services(), items_of(services()).at(knack));
    Menu& question = confirm(services(), {"knacks.ask", {name}}, [this, &school] { learn(school); });
    question.select(question.count() - 2);  // Yes.
    return true;
}

void KnackScreen::learn(const School& school) {
    const std::string_view knack = next_knack(services(), school);
    if (!learn_next(services(), school)) return;
    play_fanfare(audio(), "sounds/knack.wav");
    for (int index = 0; index < menu().count(); ++index) {
        const auto* medal = dynamic_cast<const KnackMedal*>(&menu().widget(index));
        if (medal == nullptr || medal->knack() != knack) continue;
        sparks_.burst(menu().area_of(index).center(), 40);
        if (knacks_owed(services()) == 0) menu().select(index);
    }
}

void KnackScreen::update(Step& step) {
    MenuScreen::update(step);
    sparks_.step();
}

void KnackScreen::render(Canvas& canvas) const {
    const Menu* page = first<Menu>();
    if (page == nullptr || page->selected() < 0) return;
    const Services& game = services();
    const auto& theme = service<Theme>();
    const int owed = knacks_owed(game);
    const char* status = owed > 0 ? "knacks.choose" : rank_of(game) < top_rank ? "knacks.later" : "knacks.done";
    StyledText words = service<Strings>().styled(status, {owed, top_rank - rank_of(game)});
    if (const auto* medal = dynamic_cast<const KnackMedal*>(&page->widget(page->selected())))
        words = words_for(game, knows(game, medal->knack()) ? "knacks.known" : "knacks.unknown", medal->knack());

    canvas.set_pass(Pass::screen);
    canvas.set_depth({page->layer() + 1, 0});
    theme.panel.draw(canvas, knack_look.foot);
    TextStyle style = theme.text;
    style.width = knack_look.foot.width - 28;
    canvas.text(words, knack_look.foot.top_left() + Vec2{14, 9}, style);
    sparks_.render(canvas);
}

}  // namespace isle
