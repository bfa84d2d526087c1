#include "cave/drip_torch.hpp"

#include <algorithm>
#include <butai/graphics/canvas.hpp>
#include <butai/kit/hint.hpp>
#include <butai/map/map_object.hpp>
#include <cmath>

#include "hero/hero.hpp"
#include "world/place.hpp"

namespace isle {

namespace {
constexpr struct {
    Vec2 bowl{-1, -26};  ///< From its foot.
    float height = 56;
    int fall_steps = 36;
    Color water = Color::hex(0x9FE4F0);
    Rect gauge{-14, 10, 28, 4};
    Color gauge_rim = Color::hex(0x1B1528);
    Color gauge_fill = Color::hex(0xFFC050);
} drip;
}  // namespace

DripTorch::DripTorch(const MapObject& object)
    : Torch(object), steps_(std::max(1, object.get("seconds", 6)) * steps_per_second), left_(steps_) {
    if (const std::string until = object.get("until", ""); !until.empty()) until_.emplace(until);
}

void DripTorch::update(Step& step) {
    Torch::update(step);
    Place& place = Place::of(scene());
    if (until_ && place.switches().holds(*until_)) dripping_ = false;
    // Time spent reading is free.
    if (!dripping_ || !lit() || !place.hero().active()) return;
    if (--left_ > 0) return;
    put_out();
    scene().emit(Setback{});
}

float DripTorch::strength() const { return dripping_ ? static_cast<float>(left_) / static_cast<float>(steps_) : 1; }

void DripTorch::render(Canvas& canvas) const {
    Torch::render(canvas);
    if (!dripping_) return;
    canvas.set_pass(Pass::unlit);
    const auto fallen = static_cast<float>((scene().steps() + static_cast<int>(center().x)) % drip.fall_steps);
    const float share = fallen / drip.fall_steps;
    canvas.fill(Rect{center() + drip.bowl - Vec2{0, drip.height * (1 - share * share)}, Size{2, 6}}, drip.water);
    if (!lit()) return;
    const Rect gauge = drip.gauge.moved(center());
    canvas.fill(gauge.grown(2), drip.gauge_rim);
    canvas.fill(Rect{gauge.x, gauge.y, 2 * std::ceil(gauge.width / 2 * strength()), gauge.height}, drip.gauge_fill);
}

}  // namespace isle
