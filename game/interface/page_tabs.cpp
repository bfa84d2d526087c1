#include "interface/page_tabs.hpp"

#include <algorithm>
#include <butai/app/game.hpp>
#include <butai/kit/gear.hpp>
#include <butai/kit/lettering.hpp>
#include <butai/kit/place.hpp>
#include <butai/kit/screens.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/ui/theme.hpp>
#include <cmath>
#include <iterator>
#include <string_view>
#include <vector>

#include "growth/knacks.hpp"
#include "growth/works.hpp"
#include "interface/chart_screen.hpp"
#include "interface/forge_screen.hpp"
#include "interface/item_screen.hpp"
#include "interface/knack_screen.hpp"
#include "interface/marks.hpp"

namespace isle {

namespace {

constexpr struct {
    Rect strip{0, 0, 640, 22};
    float ends = 30;                    ///< The room of the button at each end.
    Rect other_side{-4, 336, 190, 30};  ///< The plate that turns the map over.
    Rect zoom{190, 336, 170, 30};       ///< The plate that says how to look closer.
    int layer = 1100;                   ///< Over the menu.
    Color ink = Color::hex(0x1B1528);
    Color shut = Color::hex(0x1F2F63);
    Color open = Color::hex(0xF9D77E);
    Color pale = Color::hex(0xFFF6D6);
    Color news = Color::hex(0xF0604F);
} tab_look;

constexpr Page all_pages[] = {
    {"items", "butai.bag", "satchel", [](Services& game) { dressed(game.push<ItemScreen>()); }},
    {"treasures", "butai.equipment", "gem", [](Services& game) { game.service<Screens>().equipment(game); }},
    {"knacks", "knacks.title", "star", [](Services& game) { dressed(game.push<KnackScreen>()); }, true,
     [](const Services& game) { return knacks_owed(game) > 0; }},
    {"forge", "forge.title", "anvil", [](Services& game) { dressed(game.push<ForgeScreen>()); }, true, can_improve},
    {"quests", "butai.quests", "book", [](Services& game) { game.service<Screens>().quests(game); }},
    {"map", "butai.map", "pin", [](Services& game) { game.service<Screens>().map(game); }},
};

class PageTabs : public Actor {
public:
    explicit PageTabs(const Scene& screen) : pages_(pages_of(screen.services())), on_chart_(screen.name() == "chart") {
        set_layer(tab_look.layer);
        for (int tab = 0; tab < count(); ++tab) {
            if (page(tab).screen == (on_chart_ ? "map" : screen.name())) open_ = tab;
        }
    }

    void update(Step& step) override {
        const Input& input = step.input();
        const auto tapped = [&](const Rect& area) {
            return input.pointer().pressed() && area.contains(input.pointer().screen);
        };
        if (&scene().services().scene() != &scene() || scene().first<Menu>() == nullptr) return;
        if (input.pressed("page_next")) return turn_to(page((open_ + 1) % count()).open);
        if (input.pressed("page_back")) return turn_to(page((open_ + count() - 1) % count()).open);
        for (int tab = 0; tab < count(); ++tab) {
            if (tab != open_ && tapped(area_of(tab))) return turn_to(page(tab).open);
        }
        if (!on_map() || !(input.pressed("action") || tapped(tab_look.other_side))) return;
        if (on_chart_) return turn_to(page(open_).open);
        turn_to([](Services& game) { dressed(game.push<ChartScreen>()); });
    }

    void render(Canvas& canvas) const override {
        const Services& game = scene().services();
        if (&game.scene() != &scene()) return;
        canvas.set_pass(Pass::screen);
        canvas.fill(tab_look.strip, tab_look.ink);
        canvas.fill(Rect{0, tab_look.strip.bottom() - 2, tab_look.strip.width, 2}, tab_look.open);
        for (int tab = 0; tab < count(); ++tab) draw_tab(canvas, tab);

        const bool points = game.input().device() == Device::mouse || game.input().device() == Device::touch;
        const auto& theme = game.service<Theme>();
        if (!points) {
            theme.draw_button(canvas, game.input().label("page_back"), {tab_look.ends / 2, 10});
            theme.draw_button(canvas, game.input().label("page_next"), {tab_look.strip.width - tab_look.ends / 2, 10});
        }
        if (!on_map()) return;
        if (!on_chart_) {
            draw_label_plate(canvas, tab_look.zoom);
            canvas.text(game.service<Strings>().styled(points ? "pages.zoom.pointer" : "pages.zoom"),
                        {tab_look.zoom.center().x, tab_look.zoom.y + 6},
                        {.color = tab_look.pale, .align = Align::center});
        }
        const std::string key = on_chart_ ? "pages.to_map" : "pages.to_chart";
        draw_label_plate(canvas, tab_look.other_side);
        canvas.text(game.service<Strings>().styled(points ? key + ".pointer" : key),
                    {tab_look.other_side.center().x, tab_look.other_side.y + 6},
                    {.color = tab_look.pale, .align = Align::center});
    }

private:
    int count() const { return static_cast<int>(pages_.size()); }
    const Page& page(int tab) const { return *pages_[static_cast<std::size_t>(tab)]; }
    bool on_map() const { return page(open_).screen == "map"; }

    Rect area_of(int tab) const {
        const float width = std::floor((tab_look.strip.width - 2 * tab_look.ends) / static_cast<float>(count()));
        return {tab_look.ends + width * static_cast<float>(tab), 0, width, tab_look.strip.height};
    }

    // The pause menu stays below its pages.
    void turn_to(void (*open)(Services&)) {
        Services& game = scene().services();
        game.audio().play(game.service<Theme>().sounds.select);
        game.pop(scene());
        open(game);
    }

    void draw_tab(Canvas& canvas, int tab) const {
        const Services& game = scene().services();
        const Rect area = area_of(tab);
        const bool open = tab == open_;
        const Color color = open ? tab_look.open : tab_look.shut;
        canvas.fill(Rect{area.x + 3, 1, area.width - 6, 2}, color);
        canvas.fill(Rect{area.x + 1, 3, area.width - 2, area.height - 5}, color);
        const StyledText title = Phrase(page(tab).title).in(game.service<Strings>());
        const TextStyle style{.color = open ? tab_look.ink : tab_look.pale};
        const float left = std::floor(area.center().x - (measure(canvas.assets(), title, style).width + 19) / 2);
        draw_mark(canvas, page(tab).mark, {left, 2});
        canvas.text(title, {left + 19, 4}, style);
        if (!open) draw_news(canvas, game, page(tab), {area.right() - 6, 6});
    }

    std::vector<const Page*> pages_;
    int open_ = 0;
    bool on_chart_;
};

}  // namespace

std::vector<const Page*> pages_of(const Services& game) {
    std::vector<const Page*> pages;
    for (const Page& page : all_pages) {
        if (!page.needs_anchor || game.state<Inventory>().has("anchor")) pages.push_back(&page);
    }
    return pages;
}

void draw_news(Canvas& canvas, const Services& game, const Page& page, Vec2 center) {
    if (page.has_news == nullptr || !page.has_news(game)) return;
    canvas.fill(Circle{center, 4}, tab_look.pale);
    canvas.fill(Circle{center, 3}, tab_look.news);
}

void add_page_actions(Game& game) {
    game.input().add_action("page_back", {"key:q", "pad:left_shoulder"});
    game.input().add_action("page_next", {"key:e", "key:tab", "pad:right_shoulder"});
}

void add_page_tabs(Scene& screen) {
    const std::string& name = screen.name();
    const bool is_page = name == "chart" || std::ranges::count(all_pages, name, &Page::screen) > 0;
    const auto is_place = [](const Scene* scene) { return dynamic_cast<const kit::Place*>(scene) != nullptr; };
    if (is_page && std::ranges::any_of(screen.services().scenes(), is_place)) {
        screen.spawn<PageTabs>(screen);
    }
}

}  // namespace isle
