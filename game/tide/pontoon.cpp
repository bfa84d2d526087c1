#include "tide/pontoon.hpp"

#include <butai/core/assets.hpp>
#include <butai/core/math.hpp>
#include <butai/graphics/canvas.hpp>
#include <butai/graphics/sheet.hpp>
#include <butai/map/map_object.hpp>
#include <butai/scene/scene.hpp>
#include <cmath>
#include <limits>

#include "tide/tide.hpp"

namespace isle {

namespace {
const Name pontoon_sheet = "sprites/pontoon.json";

constexpr struct {
    float length = 32;  ///< Of one raft.
    float depth = 28;   ///< How much lower it is drawn at the bottom,
    float shrink = 0.35F;
    Color gloom = Color::hex(0x505484);  ///< and how dark.
} pontoon;
}  // namespace

Pontoon::Pontoon(const MapObject& object) : Actor(object.position(), object.hit_area(), {"gap"}) {
    if (bounds().height != 64) object.fail("a Pontoon runs east and west, and must be 64 pixels from north to south");
    on<Spawned>([this] { float_at(Tide::of(scene()).level()); });
}

void Pontoon::load(Assets& assets) { assets.get<Sheet>(pontoon_sheet); }

void Pontoon::float_at(float level) {
    level_ = level;
    set_hittable(level_ < 1);
}

void Pontoon::render(Canvas& canvas) const {
    canvas.set_depth({-1, std::numeric_limits<float>::lowest()});
    const Rect area = bounds();
    const float scale = 1 - pontoon.shrink * (1 - level_);
    const auto rafts = static_cast<int>(std::lround(area.width / pontoon.length));
    for (int raft = 0; raft < rafts; ++raft) {
        const auto along = static_cast<float>(raft);
        const float bob = level_ * std::round(math::sin(static_cast<float>(scene().steps()) / 24 + along));
        canvas.draw({.image = pontoon_sheet,
                     .frame = level_ > 0.5F ? 1 : 0,
                     .scale = {scale, scale},
                     .tint = lerp(pontoon.gloom, colors::white, level_)},
                    area.top_left() + Vec2{along * pontoon.length, bob + pontoon.depth * (1 - level_)});
    }
}

}  // namespace isle
