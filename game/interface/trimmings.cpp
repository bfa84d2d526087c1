#include "interface/trimmings.hpp"

#include <algorithm>
#include <butai/core/files.hpp>
#include <butai/core/math.hpp>
#include <butai/kit/content.hpp>
#include <butai/kit/gear.hpp>
#include <butai/kit/journey.hpp>
#include <butai/kit/lettering.hpp>
#include <butai/kit/place.hpp>
#include <butai/kit/villager.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/save/saves.hpp>
#include <butai/save/settings.hpp>
#include <butai/ui/menu.hpp>
#include <butai/ui/slot_screens.hpp>
#include <butai/ui/theme.hpp>
#include <cmath>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "growth/panels.hpp"
#include "interface/chart_screen.hpp"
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
constexpr Vec2 ware_card{576, 166};
constexpr Rect seller_speech{8, 40, 116, 44};
constexpr Rect slot_postcard{20, 116, 108, 88};

constexpr struct {
    std::string_view setting;
    const char* name;
    Vec2 hub;
    float needle;
} dials[] = {{setting::volume, "butai.options.volume", {560, 84}, 30},
             {setting::music_volume, "butai.options.music", {560, 192}, 19},
             {setting::sound_volume, "butai.options.sounds", {560, 280}, 14}};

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

void add_guide(Scene& screen, const char* key) {
    screen.spawn<Trimming>([&game = screen.services(), key](Canvas& canvas, const Menu& menu) {
        if (game.input().device() == Device::mouse || game.input().device() == Device::touch) return;
        if (&game.scene() != &menu.scene()) return;
        const StyledText words = game.service<Strings>().styled(key);
        const TextStyle& style = game.service<Theme>().text;
        const Size size = drawn_size(canvas.assets(), words, style);
        const Vec2 corner{canvas.size().width - 9 - size.width, canvas.size().height - 6 - size.height};
        canvas.set_depth({menu.layer() + 1, 0});
        const Rect plate{corner - Vec2{9, 5}, {size.width + 24, size.height + 18}};
        const bool in_ink = !style.shadow;
        in_ink ? game.service<Theme>().plate.draw(canvas, plate) : draw_label_plate(canvas, plate);
        canvas.text(words, corner, style);
    });
}

void draw_hearts(Canvas& canvas, const Life& life, Vec2 middle) {
    const int hearts = (life.maximum() + 1) / 2;
    const float pitch = std::min(15.F, std::floor(124 / static_cast<float>(hearts)));
    Vec2 at = middle - Vec2{(pitch * static_cast<float>(hearts - 1) + 16) / 2, 0};
    for (int left = life.value(), heart = 0; heart < hearts; ++heart, left -= 2, at.x += pitch) {
        const char* tag = left >= 2 ? "heart_full" : left == 1 ? "heart_half" : "heart_empty";
        canvas.draw(Sprite{.image = "ui/hud.json", .frame = canvas.assets().get<Sheet>("ui/hud.json").tag(tag).from},
                    at);
    }
}

// What the selected ware would do for her: to her figures, or as a meal to her hearts.
void draw_ware_preview(Canvas& canvas, const Services& game, const Menu& menu) {
    if (menu.selected() < 0) return;
    const auto& strings = game.service<Strings>();
    const std::string name = menu.widget(menu.selected()).label.in(strings).text;
    for (const Item& item : items_of(game).all()) {
        if (item.price == 0 || item_name(game, item) != name) continue;
        draw_changes(canvas, game, Build::of(game).owning(game, item), ware_card);
        const int healed = effects_of(game, item).heals + effects_of(game, item).mends;
        if (healed == 0) return;
        const int hearts = std::min(healed, kit::Place::current(game).hero().life().maximum()) / 2;
        draw_label_plate(canvas, {ware_card - Vec2{56, 24}, Size{112, 48}});
        TextStyle style = game.service<Theme>().text;
        style.align = Align::center;
        canvas.text(strings.styled("stall.heals", {hearts}), ware_card - Vec2{0, 17}, style);
    }
}

/// What the seller says: a greeting, or a word about the last deal, which also makes her hop.
class Patter : public Actor {
public:
    Patter(Sprite face, int coins) : face_(std::move(face)), coins_(coins) { set_layer(backdrop_layer + 1); }

    void update(Step& /*step*/) override {
        ++age_;
        const int coins = scene().state<Inventory>().count("coin");
        if (coins == coins_) return;
        key_ = coins < std::exchange(coins_, coins) ? "stall.thanks" : "stall.sold";
        age_ = 0;
    }
    void render(Canvas& canvas) const override {
        canvas.set_pass(Pass::screen);
        canvas.draw(face_, seller_corner - Vec2{0, age_ < 24 && age_ / 6 % 2 == 0 ? 2 : 0});
        if (std::string_view(key_) == "stall.thanks" && age_ < cheer_steps) draw_cheer(canvas);
        const StyledText words = scene().service<Strings>().styled(key_);
        const TextStyle style{.color = ink, .width = seller_speech.width - 24, .align = Align::center, .reveal = age_};
        const Vec2 tail{seller_speech.center().x, seller_speech.bottom()};
        Panel{.fill = cream, .border = cream}.draw(canvas, seller_speech);
        for (int row = 0; row < 9; ++row) canvas.fill(Rect{tail + Vec2{0, row - 3}, {9 - row, 1}}, cream);
        const float height = measure(canvas.assets(), words, style).height;
        canvas.text(words, {seller_speech.x + 12, seller_speech.center().y - height / 2}, style);
    }

private:
    // Stars fly from the ware that she has bought.
    void draw_cheer(Canvas& canvas) const {
        const float time = static_cast<float>(age_) / cheer_steps;
        Sprite star = mark_sprite(canvas.assets(), "star");
        star.opacity = std::min(3 * (1 - time), 1.F);
        for (int ray = 0; ray < 8; ++ray) {
            const Vec2 way = Vec2::from_angle(0.785F * static_cast<float>(ray) + time);
            canvas.draw(star, ware_stand + way * (16 + 36 * time * (2 - time)) - Vec2{9, 9});
        }
    }

    static constexpr int cheer_steps = 50;
    static constexpr Color ink = Color::hex(0x3F2535);
    static constexpr Color cream = Color::hex(0xFFF6D6);

    Sprite face_;
    int coins_;
    const char* key_ = "stall.hello";
    int age_ = 0;
};

/// The region of each row of a save or load screen; empty for a slot with no game in it.
std::vector<std::string> regions_of_slots(const Scene& screen, int rows) {
    const auto& saves = screen.service<Saves>();
    const bool autosave_first = screen.name() == "load" && saves.slot(Saves::autosave).status != SaveStatus::empty;
    std::vector<std::string> found;
    for (int number = autosave_first ? 0 : 1; std::ssize(found) < rows; ++number) {
        const SaveSlot slot = saves.slot(number == 0 ? std::string(Saves::autosave) : std::to_string(number));
        const std::string& place = slot.summary.place;
        found.push_back(slot.loadable() ? region_of(place.substr(place.find('.') + 1)) : "");
    }
    return found;
}

}  // namespace

void hang_signboard(Scene& title) {
    add_guide(title, "guide.choose");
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
        draw_hearts(canvas, kit::Place::current(game).hero().life(), left_porthole + Vec2{0, 62});
        draw_large(canvas, {.image = "sprites/coin.json"}, right_porthole);
        const int coins = game.state<Inventory>().count("coin");
        canvas.text(game.service<Strings>().styled("guide.coins", {coins}), right_porthole + Vec2{0, 62},
                    caption_style(game));
    });
}

void trim_stall(Scene& shop) {
    add_button_guide(shop);
    shop.spawn<Patter>(nearest_face(kit::Place::current(shop.services())), shop.state<Inventory>().count("coin"));
    shop.spawn<Trimming>([&game = shop.services()](Canvas& canvas, const Menu& menu) {
        draw_selected(canvas, menu, ware_stand);
        draw_ware_preview(canvas, game, menu);
    });
}

void trim_helm(Scene& options) {
    add_button_guide(options);
    options.spawn<Trimming>([&game = options.services()](Canvas& canvas, const Menu& /*menu*/) {
        for (const auto& dial : dials) {
            const float tremble = 0.03F * math::sin(static_cast<float>(game.steps()) / 5 + dial.needle);
            const float angle = 2.4F + 4.6F * game.service<Settings>().get<float>(dial.setting) + tremble;
            canvas.line(dial.hub, dial.hub + Vec2::from_angle(angle) * dial.needle, Color::hex(0xA53043), 3);
            canvas.fill(Circle{dial.hub, 4}, Color::hex(0x3F2535));
            canvas.text(Phrase(dial.name).in(game.service<Strings>()), dial.hub + Vec2{0, dial.needle + 17},
                        caption_style(game));
        }
    });
}

void trim_map(Scene& map) {
    add_back_guide(map);
    const Services& game = map.services();
    const Collection here = treasures_in(game, game.state<Journey>().place());
    const auto draw = [&game, here](Canvas& canvas, const Menu& menu) {
        const Rect sheet = menu.area_of(0);
        canvas.draw(Sprite{.image = "ui/compass_rose.png"}, {sheet.right() - 62, sheet.y + 6});
        if (here.total == 0) return;
        TextStyle style = game.service<Theme>().text;
        style.align = Align::right;
        const Vec2 end{sheet.right() - 26, sheet.bottom() - 21};
        canvas.text(game.service<Strings>().styled("tally.here", {here.found, here.total}), end, style);
        draw_mark(canvas, here.found == here.total ? "star" : "gem", end + Vec2{4, -2});
    };
    map.spawn<Trimming>(draw).set_layer(map.first<Menu>()->layer() + 1);
}

void trim_slots(Scene& screen) {
    screen.set_below(Below::hidden);
    screen.spawn<Seascape>();
    add_button_guide(screen);
    const auto regions = std::make_shared<std::vector<std::string>>();
    screen.on<Saved>([regions] { regions->clear(); });
    screen.spawn<Trimming>([regions](Canvas& canvas, const Menu& menu) {
        if (regions->empty()) *regions = regions_of_slots(menu.scene(), menu.count());
        if (menu.selected() < 0 || menu.selected() >= std::ssize(*regions)) return;
        const std::string& region = (*regions)[static_cast<std::size_t>(menu.selected())];
        draw_postcard(canvas, menu.scene().services(), slot_postcard, region, "sprites/hero.json");
    });
}

void add_button_guide(Scene& screen) { add_guide(screen, "guide.menu"); }

void add_back_guide(Scene& screen) { add_guide(screen, "guide.back"); }

}  // namespace isle
