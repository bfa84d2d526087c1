#include "butai/rpg/interact_prompt.hpp"

#include <algorithm>

#include "butai/graphics/sheet.hpp"
#include "butai/rpg/player.hpp"
#include "butai/scene/scene.hpp"
#include "ui/drawing.hpp"

namespace butai {

namespace {

Sprite played(Assets& assets, Sprite sprite, std::int64_t steps) {
    if (!sprite.image.text().ends_with(".json")) return sprite;
    const auto& sheet = assets.get<Sheet>(sprite.image);
    const auto frames = sheet.frames().first(static_cast<std::size_t>(sheet.tag({}).to) + 1);
    std::int64_t total = 0;
    for (const Sheet::Frame& frame : frames) total += frame.milliseconds;
    std::int64_t time = steps * 1000 / steps_per_second % std::max<std::int64_t>(total, 1);
    for (sprite.frame = 0; total > 0 && time >= frames[sprite.frame].milliseconds; ++sprite.frame) {
        time -= frames[sprite.frame].milliseconds;
    }
    return sprite;
}

Vec2 top_of(const Actor& actor, const Canvas& canvas) {
    const Vec2 at = actor.drawn_position(canvas);
    const Rect area = actor.hit_area().bounds();
    return {at.x + area.center().x, at.y + (actor.as<SpriteActor>() != nullptr ? std::min(area.y, 0.F) : area.y)};
}

// Whoever plays by the mouse clicks the thing itself, and needs no key.
ButtonLabel label_for(const Player& player) {
    const PlayerInput& input = player.scene().input().player(player.controls.slot);
    const ButtonLabel label = input.label("action");
    const bool clicks = player.controls.pointer && input.device() == Device::mouse;
    return clicks && label.id.starts_with("key:") ? ButtonLabel{} : label;
}

// The button stands beside the theme's picture, or else on an arrow.
void draw_prompt(Canvas& canvas, const Scene& scene, const ButtonLabel& label, Vec2 foot) {
    const detail::UiPainter painter(scene.services());
    const Theme& theme = painter.theme;
    if (theme.prompt.image.empty()) {
        foot.y -= 2 + detail::bob(scene.steps());
        detail::draw_arrow(canvas, foot + Vec2{0, 1}, {0, 1}, theme.well);
        detail::draw_arrow(canvas, foot, {0, 1}, theme.accent);
        return theme.draw_button(canvas, label, foot - Vec2{0, painter.line_height() / 2 + 8});
    }
    const Sprite picture = played(canvas.assets(), theme.prompt, scene.steps());
    const Size size = measure(canvas.assets(), picture);
    canvas.draw(picture, foot - Vec2{size.width / 2, size.height});
    const float reach = (size.width + painter.measure(Phrase::plain(label.name)).width) / 2 + 6;
    theme.draw_button(canvas, label, foot + Vec2{reach, -size.height / 2 - 2});
}

}  // namespace

InteractPrompt::InteractPrompt() { set_layer(detail::interface_layer); }

void InteractPrompt::render(Canvas& canvas) const {
    if (&scene().services().scene() != &scene()) return;
    canvas.set_pass(Pass::unlit);
    for (const Player& player : scene().all<Player>()) {
        const Actor* target = player.active() && player.controls.interact ? player.interactable() : nullptr;
        if (target == nullptr) continue;
        // Over the player's head if that is higher, so that the prompt never hides the player.
        Vec2 foot = top_of(*target, canvas);
        foot.y = std::min(foot.y, top_of(player, canvas).y);
        draw_prompt(canvas, scene(), label_for(player), foot);
    }
}

}  // namespace butai
