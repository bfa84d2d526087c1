#include "butai/kit/figure.hpp"

#include <limits>
#include <string_view>
#include <utility>

#include "butai/graphics/canvas.hpp"
#include "butai/graphics/sheet.hpp"
#include "butai/kit/default_files.hpp"
#include "butai/kit/effects.hpp"
#include "kit/scenes/gestures.hpp"

namespace butai::kit {

Figure::Figure(Vec2 feet, const Name& sheet, Size footprint, Tags tags)
    : Character(feet, {.image = sheet}, Rect{-footprint.half(), footprint}, std::move(tags)) {}

void Figure::load(Assets& assets) {
    use_default_files(assets);
    if (sprite().size.empty() && std::string_view(sprite().image.text()).ends_with(".json")) {
        const Sheet& sheet = assets.get<Sheet>(sprite().image);
        if (sheet.has_tag("body")) sprite().size = sheet.frame(sheet.tag("body").from).source.size();
    }
    Character::load(assets);
    stand_on_feet(*this);
}

void Figure::after_move(Step& step) {
    Character::after_move(step);
    fade_flash(sprite());
}

void Figure::render(Canvas& canvas) const { draw_over_shadow(canvas, *this, height()); }

void stand_on_feet(SpriteActor& actor) {
    const Vec2 feet = actor.center();
    const Size frame = actor.size();
    const Size footprint = actor.hit_area().bounds().size();
    actor.set_hit_area(Rect{{(frame.width - footprint.width) / 2, frame.height - footprint.height}, footprint});
    actor.set_position(feet - actor.hit_area().center());
}

void draw_over_shadow(Canvas& canvas, const SpriteActor& actor, float height) {
    const Vec2 at = actor.drawn_position(canvas);
    const Rect feet = actor.hit_area().bounds().moved(at);
    draw_shadow(canvas, {feet.center().x, feet.bottom() - 3}, feet.width + 10, actor.shadow() * actor.sprite().opacity);
    // A sheet's frame that is larger than the sprite's `size` overhangs it equally on all sides.
    Sprite picture = actor.sprite();
    Vec2 overhang;
    if (!picture.size.empty() && std::string_view(picture.image.text()).ends_with(".json")) {
        const Size body = std::exchange(picture.size, {});
        overhang = measure(canvas.assets(), picture).half() - body.half();
    }
    canvas.draw(picture, at - overhang - Vec2{0, height + detail::hop_height(actor)});
}

void draw_shadow(Canvas& canvas, Vec2 center, float width, float strength) {
    const Size size{width, width / 2};
    const Depth depth = canvas.depth();
    canvas.set_depth({depth.layer, std::numeric_limits<float>::lowest()});
    canvas.shadow({center - size.half(), size}, strength);
    canvas.set_depth(depth);
}

}  // namespace butai::kit
