#include "interface/looks.hpp"

#include <algorithm>
#include <butai/ui/theme.hpp>
#include <string_view>
#include <vector>

#include "interface/page_tabs.hpp"
#include "interface/trimmings.hpp"

namespace isle {

namespace {

constexpr int page_slide_steps = 6;

/// What a screen's panels are made of.
struct Material {
    const char* panel;
    std::uint32_t highlight;
    std::uint32_t well;
    std::uint32_t dim;
    bool pale = false;  ///< It is written on in ink.
};

constexpr Material driftwood{"ui/driftwood.png", 0x653B3B, 0x1B1528, 0xAD9480};
constexpr Material leather{"ui/leather.png", 0x905A40, 0x3F2535, 0xDBB273};
constexpr Material navy{"ui/panel.png", 0x34488C, 0x1F2F63, 0x8F98B3};
constexpr Material chalkboard{"ui/chalkboard.png", 0x1F5C4F, 0x10262E, 0x7FA89A};
constexpr Material iron{"ui/iron.png", 0x474468, 0x1B1528, 0x9597AE};
constexpr Material paper{"ui/paper.png", 0xDBB273, 0xEFD698, 0x905A40, true};
constexpr Material page{"ui/page.png", 0xEFD698, 0xDBB273, 0x905A40, true};

struct Look {
    std::string_view screen;
    const Material* material;  ///< Null keeps the plain theme.
    const char* backdrop;      ///< A picture that fills the view.
    void (*trim)(Scene&);
};

constexpr Look looks[] = {
    {"title", &driftwood, nullptr, hang_signboard},
    {"pause", nullptr, nullptr, lap_with_waves},
    {"items", &leather, "ui/sailcloth.png", trim_satchel},
    {"treasures", &navy, "ui/hoard.png", add_button_guide},
    {"quests", &page, "ui/logbook.png", add_back_guide},
    {"forge", &iron, "ui/smithy.png", add_button_guide},
    {"knacks", &navy, "ui/sailcloth.png", add_button_guide},
    {"map", &paper, "ui/table.png", trim_map},
    {"chart", &paper, "ui/table.png", add_back_guide},
    {"bells", &paper, "ui/table.png", add_button_guide},
    {"shop", &chalkboard, "ui/stall.png", trim_stall},
    {"options", &iron, "ui/helm.png", trim_helm},
    {"save", &driftwood, nullptr, trim_slots},
    {"load", &driftwood, nullptr, trim_slots},
};

/// A service: the theme as it is while no dressed screen is open.
struct PlainTheme {
    explicit PlainTheme(Services& game) : theme(game.service<Theme>()) {}
    Theme theme;
};

// Sizes stay as they are, so that a look never moves a button.
Theme made_of(const Material& material, Theme theme) {
    theme.panel.picture = {.image = material.panel};
    theme.highlight = Color::hex(material.highlight);
    theme.well = Color::hex(material.well);
    theme.dim = Color::hex(material.dim);
    theme.veil = theme.veil.faded(0.6F);
    if (!material.pale) return theme;
    theme.plate.picture = {.image = "ui/tag.png"};
    theme.text.color = Color::hex(0x3F2535);
    theme.text.shadow = {};
    theme.accent = Color::hex(0xA53043);
    return theme;
}

class MenuBackdrop : public Actor {
public:
    explicit MenuBackdrop(const char* image) : picture_{.image = image} { set_layer(backdrop_layer); }
    void render(Canvas& canvas) const override {
        canvas.set_pass(Pass::screen);
        canvas.draw(picture_, {});
    }

private:
    Sprite picture_;
};

}  // namespace

void dress(Scene& screen) {
    const Look* look = std::ranges::find(looks, screen.name(), &Look::screen);
    if (look == std::end(looks)) return;
    auto& theme = screen.service<Theme>();
    const Theme& plain = screen.service<PlainTheme>().theme;
    const auto put_on = [&theme, &plain, look] {
        theme = look->material != nullptr ? made_of(*look->material, plain) : plain;
    };
    if (std::ranges::count(screen.services().scenes(), &screen) > 0) put_on();  // Between steps it enters at once.
    screen.on<Entered>(put_on);
    screen.on<Uncovered>(put_on);
    screen.on<Left>([&theme, &plain] { theme = plain; });

    if (look->backdrop != nullptr) {
        screen.set_below(Below::hidden);
        screen.spawn<MenuBackdrop>(look->backdrop);
        // From one tab to the next, the tabs must stand still.
        const std::vector<Scene*> scenes = screen.services().scenes();
        const bool turns =
            !scenes.empty() && scenes.back() != &screen && scenes.back()->first<MenuBackdrop>() != nullptr;
        if (!turns) screen.fade_in(page_slide_steps, {.kind = fx::TransitionKind::slide, .color = plain.well});
    }
    if (look->trim != nullptr) look->trim(screen);
    add_page_tabs(screen);
}

}  // namespace isle
