#include "scenes/handover.hpp"

#include <butai/graphics/canvas.hpp>
#include <butai/scene/act.hpp>
#include <utility>

namespace isle {

namespace {
constexpr int held_out_steps = 14;
constexpr int handover_steps = 22;
constexpr float held_height = 30;
constexpr float handover_arc = 18;
}  // namespace

Handover::Handover(Sprite icon, Vec2 from, Vec2 to, std::function<void()> arrived)
    : icon_(std::move(icon)), from_(from), to_(to) {
    set_layer(1);
    run(act::sequence(act::wait(held_out_steps), act::tween(handover_steps, [this](float share) { share_ = share; }),
                      act::call(std::move(arrived)), act::call([this] { release(); })));
}

void Handover::render(Canvas& canvas) const {
    const float height = held_height + 4 * handover_arc * share_ * (1 - share_);
    canvas.draw(icon_, lerp(from_, to_, share_) - Vec2{0, height} - measure(canvas.assets(), icon_).half());
}

}  // namespace isle
