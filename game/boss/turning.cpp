// Old Bellback turns round, one view at a time. His sheet has a pose's other views as `walk_1` to `walk_4`, from nearly
// the front to the back; those to the left are mirrored.
#include <algorithm>
#include <array>
#include <butai/core/assets.hpp>
#include <butai/core/math.hpp>
#include <butai/graphics/sheet.hpp>
#include <butai/scene/scene.hpp>
#include <cmath>
#include <string>

#include "boss/bellback.hpp"
#include "hero/hero.hpp"

namespace isle {

namespace {

constexpr int headings = 8;
constexpr int steps_a_heading = 4;
/// The angles from straight down at which one view gives way to the next. He shows his face for as long as he can.
constexpr std::array<float, 4> view_limits{math::radians(22), math::radians(60), math::radians(118),
                                           math::radians(158)};

int heading_along(Vec2 way) {
    const float angle = std::abs(math::angle_between(Vec2{0, 1}.angle(), way.angle()));
    const auto view = static_cast<int>(std::ranges::count_if(view_limits, [&](float limit) { return angle > limit; }));
    return (way.x < 0 ? headings - view : view) % headings;
}

}  // namespace

void Bellback::turn() {
    const Sheet& sheet = scene().assets().get<Sheet>(sprite().image);
    const bool turns = sheet.has_tag(pose().str() + "_1");
    const Vec2 way = attack_ == Attack::charge ? facing() : hero().center() - center();
    // Whoever talks, talks to the audience.
    const int wanted = turns && hero().active() ? heading_along(way) : 0;
    if (wanted != heading_ && scene().steps() % (turns ? steps_a_heading : 2) == 0) {
        const bool onward = (wanted - heading_ + headings) % headings <= headings / 2;
        heading_ = (heading_ + (onward ? 1 : headings - 1)) % headings;
    }
    const int view = std::min(heading_, headings - heading_);
    sprite().flip_x = heading_ > headings / 2;
    if (view == 0) return;
    // A pose that has only a front begins with a spin to the front.
    const int frame = turns ? sprite().frame - sheet.tag(pose()).from : 0;
    sprite().frame = sheet.tag((turns ? pose().str() : "spin") + "_" + std::to_string(view)).from + frame;
}

}  // namespace isle
