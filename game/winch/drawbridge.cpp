#include "winch/drawbridge.hpp"

#include <algorithm>
#include <butai/core/math.hpp>
#include <butai/graphics/canvas.hpp>
#include <butai/kit/effects.hpp>
#include <butai/kit/switches.hpp>
#include <butai/scene/scene.hpp>
#include <utility>

#include "hero/hero.hpp"

namespace isle {

namespace {

constexpr struct {
    float raised = math::radians(76);
    float tipping = math::radians(46);  ///< From here it falls by itself.
    float haul_speed = math::radians(0.4F);
    float spring_speed = math::radians(1.5F);
    float gravity = math::radians(0.25F);
    float foreshortening = 0.75F;  ///< Of a height, as it is drawn.
    float width = 2 * tile_size;
    float plank = 8;
} bridge_tuning;

Vec2 way_from_hinge(const MapObject& object) {
    const std::string hinge = object.get("hinge", "up");
    if (hinge == "up") return {0, 1};
    if (hinge == "down") return {0, -1};
    if (hinge == "left") return {1, 0};
    if (hinge == "right") return {-1, 0};
    object.fail("a Drawbridge's \"hinge\" must be up, down, left or right");
}

}  // namespace

Drawbridge::Drawbridge(const MapObject& object)
    : Actor(object.position(), object.hit_area()),
      object_(object),
      decking_(object, "coast"),
      span_(object.bounds()),
      way_(way_from_hinge(object)),
      tilt_(bridge_tuning.raised) {
    const bool on_tiles = nearest_corner(span_.top_left()) == span_.top_left() && nearest_corner(tip()) == tip();
    if (!on_tiles || length() == 0 || (way_.x != 0 ? span_.height : span_.width) != bridge_tuning.width) {
        object.fail("a Drawbridge must be a rectangle of whole tiles, two wide");
    }
    // Its position is at the top of its picture, so that a press anywhere on that finds it.
    const Size foot = way_.x != 0 ? Size{16, bridge_tuning.width} : Size{bridge_tuning.width, 16};
    set_position({hinge().x, plank_at(length()).y - foot.height / 2});
    set_hit_area(Rect{hinge() - foot.half() - position(), foot});
    on<Spawned>([this] {
        decking_.check(scene());
        if (object_.recall("down", false)) lie_down();
    });
}

bool Drawbridge::falling() const { return tilt_ < bridge_tuning.tipping; }

Vec2 Drawbridge::plank_at(float along) const {
    return hinge() + (way_ * math::cos(tilt_) - Vec2{0, math::sin(tilt_) * bridge_tuning.foreshortening}) * along;
}

Vec2 Drawbridge::ring(Vec2 /*from*/) const { return plank_at(length() * 0.6F) - waist_height; }

bool Drawbridge::haul(Hero& hero) {
    if (falling() || dot(hero.center() - span_.center(), way_) < 0) return false;
    tilt_ -= bridge_tuning.haul_speed * winch_pace(scene());
    hauled_ = true;
    return true;
}

void Drawbridge::update(Step& /*step*/) {
    if (down()) return;
    if (!falling()) {
        if (!std::exchange(hauled_, false)) tilt_ = std::min(tilt_ + bridge_tuning.spring_speed, bridge_tuning.raised);
        return;
    }
    fall_speed_ += bridge_tuning.gravity;
    tilt_ -= fall_speed_;
    if (tilt_ > 0) return;

    lie_down();
    object_.remember("down", true);
    play_sound(*this, "sounds/bridge_fall.wav");
    Effects& effects = Effects::of(scene());
    effects.shake(5, 16);
    for (const float side : {-30.0F, 0.0F, 30.0F}) {
        effects.show("sprites/dust_puff.json", tip() + way_.perpendicular() * side);
    }
    Switches::of(scene()).raise(object_.get("flag", ""));
    scene().emit(Progressed{});
}

void Drawbridge::lie_down() {
    tilt_ = 0;
    set_hittable(false);
    decking_.lay(scene(), span_);
}

void Drawbridge::render(Canvas& canvas) const {
    const bool sideways = way_.x != 0;
    if (down()) canvas.set_depth({-1, span_.bottom()});
    Sprite plank{.image = sideways ? Name("sprites/bridge_side.json") : Name("sprites/bridge.json")};
    const Vec2 half = measure(canvas.assets(), plank).half();
    const int planks = static_cast<int>(length() / bridge_tuning.plank);
    for (int i = 0; i < planks; ++i) {
        plank.frame = i == 0 || i == planks - 1 ? 2 : i % 2;
        canvas.draw(plank, plank_at((static_cast<float>(i) + 0.5F) * bridge_tuning.plank) - half);
    }
    if (!falling()) draw_ring(canvas, scene(), ring({}) + waist_height);
}

}  // namespace isle
