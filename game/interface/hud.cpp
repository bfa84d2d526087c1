#include "interface/hud.hpp"

#include <butai/scene/scene.hpp>
#include <butai/story/inventory.hpp>
#include <butai/ui/theme.hpp>

#include "hero/hero.hpp"
#include "interface/item_screen.hpp"
#include "interface/journey.hpp"
#include "interface/lettering.hpp"

namespace isle {

namespace {

constexpr struct {
    Rect slot{6, 6, 44, 44};
    Vec2 hearts{54, 8};
    Vec2 purse{54, 28};
    float heart_width = 16;
    float digit_width = 12;
    float unowned = 0.4F;  ///< The opacity of the anchor, which fills an empty slot, until she has it.
    int low_life = 2;      ///< From here down, the last heart beats.
    int beat_steps = 20;
} hud;

Sprite hud_sprite(const Canvas& canvas, const Name& tag) {
    const Name sheet = "ui/hud.json";
    return {.image = sheet, .frame = canvas.assets().get<Sheet>(sheet).tag(tag).from};
}

/// Gives the place after its last digit.
Vec2 draw_number(Canvas& canvas, int number, Vec2 at) {
    for (const char digit : std::to_string(number)) {
        Sprite sprite = hud_sprite(canvas, "digit_0");
        sprite.frame += digit - '0';
        canvas.draw(sprite, at);
        at.x += hud.digit_width;
    }
    return at;
}

}  // namespace

Hud::Hud(const Hero& hero) : hero_(hero) {
    add_tag(interface_tag);
    set_layer(hud_layer);
}

void Hud::render(Canvas& canvas) const {
    canvas.set_pass(Pass::screen);
    const float width = static_cast<float>(hero_.life().maximum()) / 2 * hud.heart_width;
    const Rect backing{hud.hearts - Vec2{6, 0}, {width + 10, hud.heart_width + 2}};  // Red roofs would hide the hearts.
    canvas.fill(backing, scene().service<Theme>().well.faded(0.7F));
    draw_item(canvas);
    draw_hearts(canvas);
    draw_purse(canvas);
}

void Hud::draw_item(Canvas& canvas) const {
    const auto& theme = scene().service<Theme>();
    theme.panel.draw(canvas, hud.slot);
    const std::string& id = scene().state<Journey>().item;
    const int count = id.empty() ? 0 : scene().state<Inventory>().count(id);
    Sprite icon = item_icon(scene().services(), count == 0 ? "anchor" : id);
    if (count == 0 && !scene().state<Inventory>().has("anchor")) icon.opacity = hud.unowned;
    canvas.draw(icon, hud.slot.center() - measure(canvas.assets(), icon).half());
    if (count == 0) return;
    if (count > 1) {
        canvas.text(std::to_string(count), {hud.slot.right() - 8, hud.slot.y + 4}, caption_style(scene().services()));
    }
    const Device device = scene().input().device();
    if (device == Device::mouse || device == Device::touch) return;
    theme.draw_button(canvas, scene().input().label("item"), {hud.slot.center().x, hud.slot.bottom() + 2});
}

void Hud::draw_hearts(Canvas& canvas) const {
    const Life& life = hero_.life();
    const int with_tea = life.value() + scene().state<Journey>().tea;
    const bool beat = scene().steps() / hud.beat_steps % 2 == 0;
    const auto heart = [&](int halves) {
        return hud_sprite(canvas, halves >= 2 ? Name("heart_full") : halves == 1 ? Name("heart_half") : "heart_empty");
    };
    for (int i = 0; 2 * i < life.maximum(); ++i) {
        Vec2 at = hud.hearts + Vec2{static_cast<float>(i) * hud.heart_width, 0};
        if (i == 0 && beat && life.value() <= hud.low_life) at.y -= 2;
        canvas.draw(heart(life.value() - 2 * i), at);
        if (life.value() >= 2 * i + 2 || with_tea <= std::max(life.value(), 2 * i)) continue;
        Sprite coming = heart(with_tea - 2 * i);
        coming.opacity = beat ? 0.5F : 0.3F;
        canvas.draw(coming, at);
    }
}

void Hud::draw_purse(Canvas& canvas) const {
    const auto& bag = scene().state<Inventory>();
    canvas.draw(hud_sprite(canvas, "coin"), hud.purse);
    const Vec2 end = draw_number(canvas, bag.count("coin"), hud.purse + Vec2{hud.heart_width, 0});
    if (!bag.has("small_key")) return;
    canvas.draw(item_icon(scene().services(), "small_key"), end + Vec2{8, -6});
    draw_number(canvas, bag.count("small_key"), end + Vec2{36, 0});
}

}  // namespace isle
