#include "anchor/scuffs.hpp"

#include <algorithm>
#include <butai/graphics/canvas.hpp>
#include <butai/scene/scene.hpp>
#include <limits>

#include "terrain/terrain.hpp"

namespace isle {

namespace {
constexpr int scuff_steps = 240;
constexpr Color scuff_color = Color::hex(0x3F2535);
}  // namespace

Scuffs& Scuffs::of(Scene& scene) {
    auto* scuffs = scene.first<Scuffs>();
    return scuffs != nullptr ? *scuffs : scene.spawn<Scuffs>();
}

void Scuffs::add(Vec2 at, Size size) {
    if (ground_at(scene(), at, size.width) != Ground::firm) return;
    scuffs_.at(next_++ % scuffs_.size()) = {{at - size.half(), size}, scene().steps() + scuff_steps};
}

void Scuffs::render(Canvas& canvas) const {
    canvas.set_depth({layer(), std::numeric_limits<float>::lowest()});
    for (const Scuff& scuff : scuffs_) {
        const float left = static_cast<float>(scuff.gone_at - scene().steps()) / scuff_steps;
        if (left <= 0) continue;
        const Color color = scuff_color.faded(std::min(left, 0.5F) * 0.6F);
        const Rect& area = scuff.area;
        canvas.fill(Rect{area.x, area.center().y - 1, area.width, 2}, color);
        canvas.fill(Rect{area.x + area.width / 4, area.y, area.width / 2, area.height}, color);
    }
}

}  // namespace isle
