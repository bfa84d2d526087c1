#include "interface/trimmings.hpp"

#include <algorithm>
#include <butai/core/files.hpp>
#include <butai/core/math.hpp>
#include <butai/kit/journey.hpp>
#include <butai/kit/lettering.hpp>
#include <butai/kit/place.hpp>
#include <butai/kit/villager.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/ui/menu.hpp>
#include <butai/ui/theme.hpp>
#include <functional>
#include <utility>

#include "interface/looks.hpp"
#include "interface/marks.hpp"
#include "interface/seascape.hpp"
#include "interface/tally.hpp"

namespace isle {

namespace {

// Where the backdrops leave room.
constexpr Vec2 left_porthole{76, 156};
constexpr Vec2 right_porthole{564, 156};
constexpr Vec2 seller_corner{32, 96};
constexpr Vec2 ware_stand{576, 232};

class Trimming : public Actor {
public:
    using Draw = std::function<void(Canvas&, const Menu&)>;

    explicit Trimming(Draw draw) : draw_(std::move(draw)) { set_layer(backdrop_layer + 1); }
    void render(Canvas& canvas) const override {
        const Menu* menu = scene().first<Menu>();
        if (menu == nullptr || !menu->visible()) return;
        canvas.set_pass(Pass::screen);
        draw_(canvas, *menu);
    }

private:
    Draw draw_;
};

void draw_large(Canvas& canvas, Sprite icon, Vec2 center) {
    if (icon.image.empty()) return;
    icon.scale = {2, 2};
    canvas.draw(icon, center - measure(canvas.assets(), icon).half());
}

void draw_selected(Canvas& canvas, const Menu& menu, Vec2 center) {
    const auto* button = menu.selected() < 0 ? nullptr : dynamic_cast<ui::Button*>(&menu.widget(menu.selected()));
    if (button != nullptr) draw_large(canvas, button->icon, center - Vec2{0, menu.scene().steps() / 30 % 2 * 2});
}

// A villager's portrait has the name of their sheet.
Sprite nearest_face(const kit::Place& place) {
    Sprite face;
    float nearest = place.services().view_size().width;
    for (const Villager& villager : place.all<Villager>()) {
        const std::string image = "portraits/" + files::stem_of(villager.sprite().image.str()) + ".png";
        const float away = distance(villager.center(), place.hero().center());
        if (away >= nearest || !place.assets().has(image)) continue;
        nearest = away;
        face.image = image;
    }
    return face;
}

}  // namespace

void hang_signboard(Scene& title) {
    title.spawn<Trimming>([](Canvas& canvas, const Menu& menu) {
        const Sprite chains{.image = "ui/sign_chains.png"};
        const Size size = measure(canvas.assets(), chains);
        canvas.draw(chains, {menu.area().center().x - size.width / 2, menu.area().y + 6 - size.height});
    });
}

void lap_with_waves(Scene& pause) {
    pause.spawn<Trimming>([](Canvas& canvas, const Menu& menu) {
        const auto time = static_cast<float>(menu.scene().steps());
        const float to_rise = std::max(0.F, 1 - time / 12);
        const float top = 310 + 50 * to_rise * to_rise;
        draw_drifting(canvas, "ui/swell_far.png", time * 0.15F, top + 2 * math::sin(time / 40));
        draw_drifting(canvas, "ui/swell_near.png", -time * 0.3F, top + 16 + 2 * math::sin(time / 30));
    });
    add_button_guide(pause);
}

void trim_satchel(Scene& items) {
    add_button_guide(items);
    items.spawn<Trimming>([&game = items.services()](Canvas& canvas, const Menu& menu) {
        draw_selected(canvas, menu, left_porthole);
        draw_large(canvas, {.image = "sprites/coin.json"}, right_porthole);
        const int coins = game.state<Inventory>().count("coin");
        canvas.text(game.service<Strings>().styled("guide.coins", {coins}), right_porthole + Vec2{0, 62},
                    caption_style(game));
    });
}

void trim_stall(Scene& shop) {
    shop.spawn<Trimming>([face = nearest_face(kit::Place::current(shop.services()))](Canvas& canvas, const Menu& menu) {
        canvas.draw(face, seller_corner);
        draw_selected(canvas, menu, ware_stand);
    });
}

void trim_map(Scene& map) {
    const Services& game = map.services();
    const Collection here = treasures_in(game, game.state<Journey>().place());
    const auto draw = [&game, here](Canvas& canvas, const Menu& menu) {
        const Rect sheet = menu.area_of(0);
        canvas.draw(Sprite{.image = "ui/compass_rose.png"}, {sheet.right() - 62, sheet.y + 6});
        if (here.total == 0) return;
        TextStyle style = game.service<Theme>().text;
        style.align = Align::right;
        const Vec2 end{sheet.right() - 26, sheet.bottom() - 20};
        canvas.text(game.service<Strings>().styled("tally.here", {here.found, here.total}), end, style);
        draw_mark(canvas, here.found == here.total ? "star" : "gem", end + Vec2{4, -2});
    };
    map.spawn<Trimming>(draw).set_layer(map.first<Menu>()->layer() + 1);
}

void show_the_sea(Scene& screen) {
    screen.set_below(Below::hidden);
    screen.spawn<Seascape>();
    add_button_guide(screen);
}

void add_button_guide(Scene& screen) {
    screen.spawn<Trimming>([&game = screen.services()](Canvas& canvas, const Menu& /*menu*/) {
        if (game.input().device() == Device::mouse || game.input().device() == Device::touch) return;
        const StyledText words = game.service<Strings>().styled("guide.menu");
        const TextStyle& style = game.service<Theme>().text;
        const Size size = measure(canvas.assets(), words, style);
        const Vec2 corner{canvas.size().width - 12 - size.width, canvas.size().height - 7 - size.height};
        draw_label_plate(canvas, {corner - Vec2{8, 6}, {size.width + 24, size.height + 18}});
        canvas.text(words, corner, style);
    });
}

}  // namespace isle
