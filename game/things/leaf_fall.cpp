#include "things/leaf_fall.hpp"

#include <algorithm>
#include <butai/core/math.hpp>
#include <butai/graphics/canvas.hpp>
#include <butai/graphics/sheet.hpp>
#include <butai/map/map_object.hpp>
#include <butai/scene/scene.hpp>
#include <string>

namespace isle {

namespace {
const Name leaves_sheet = "sprites/falling_leaves.json";
constexpr struct {
    int spacing = 150;  ///< One leaf falls in each square of this side.
    int steps = 330;
    Vec2 drift{56, 96};
    float sway = 12;
    int frames = 4;
} leaf_fall;
}  // namespace

LeafFall::LeafFall(const MapObject& object) : area_(object.bounds()), tag_(object.get("tag", "green")) {}

void LeafFall::load(Assets& assets) { first_frame_ = assets.get<Sheet>(leaves_sheet).tag(tag_).from; }

// Each leaf's place follows from the time alone, so there is nothing to update or to save.
void LeafFall::render(Canvas& canvas) const {
    const Rect seen = scene().scroller().view().grown(leaf_fall.spacing);
    canvas.set_depth({1, 0});
    for (int y = 0; y < static_cast<int>(area_.height); y += leaf_fall.spacing) {
        for (int x = 0; x < static_cast<int>(area_.width); x += leaf_fall.spacing) {
            const Vec2 corner{area_.x + static_cast<float>(x), area_.y + static_cast<float>(y)};
            if (!seen.contains(corner)) continue;
            const std::int64_t time = scene().steps() + x * x / 7 + y * 13 + x * y / 11;
            const std::int64_t turn = time / leaf_fall.steps + x + y;
            const float share = static_cast<float>(time % leaf_fall.steps) / leaf_fall.steps;
            const Vec2 start = corner + Vec2{static_cast<float>(turn * 53 % 110), static_cast<float>(turn * 31 % 70)};
            const Sprite leaf{.image = leaves_sheet,
                              .frame = first_frame_ + static_cast<int>(time / 12 % leaf_fall.frames),
                              .opacity = std::min({1.0F, share * 8, (1 - share) * 8})};
            canvas.draw(leaf, start + leaf_fall.drift * share + Vec2{leaf_fall.sway * math::sin(share * 16), 0});
        }
    }
}

}  // namespace isle
