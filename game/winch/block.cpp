#include "winch/block.hpp"

#include <algorithm>
#include <butai/graphics/canvas.hpp>
#include <butai/kit/effects.hpp>
#include <butai/kit/figure.hpp>
#include <butai/kit/switches.hpp>
#include <butai/scene/scene.hpp>
#include <cmath>

#include "hero/hero.hpp"
#include "terrain/terrain.hpp"

namespace isle {

namespace {

constexpr struct {
    float half = 30;      ///< Of its side.
    float clearance = 4;  ///< It squeezes past what overlaps it by less.
    float speed = 1;
    float nearest = 38;  ///< To the hero, from its middle.
    float hoist_speed = 5;
    int damage = 2;
    Vec2 picture{-32, -52};
} block_tuning;

Rect block_at(Vec2 middle) { return Rect{middle, Size{}}.grown(block_tuning.half); }

Vec2 nearest_axis(Vec2 way) {
    return (std::abs(way.x) > std::abs(way.y) ? Vec2{way.x, 0} : Vec2{0, way.y}).normalized();
}

}  // namespace

Block::Block(const MapObject& object)
    : Actor(object.position(), block_at({}), {"wall", "weight"}), object_(object), decking_(object, "") {
    home_ = decking_.possible() ? nearest_corner(object.position()) : object.position();
    on<Spawned>([this] {
        decking_.check(scene());
        wedged_ = decking_.possible() && object_.recall("wedged", false);
        goal_ = home_ + (wedged_ || object_.get("stays", true) ? object_.recall("moved", Vec2{}) : Vec2{});
        set_position(goal_);
        set_hittable(!wedged_);
        if (wedged_) decking_.lay(scene(), block_at(goal_));
    });
}

Vec2 Block::ring(Vec2 from) const { return center() + nearest_axis(from - center()) * (block_tuning.half - 8); }

bool Block::haul(Hero& hero) {
    const bool begins = scene().steps() > hauled_at_ + 1;
    hauled_at_ = scene().steps();
    if (sliding()) return true;
    if (begins) way_ = nearest_axis(hero.center() - center());
    if (set_off(hero)) return true;
    if (begins) hoist(hero);
    return false;
}

bool Block::set_off(const Hero& hero) {
    const Vec2 next = center() + way_ * tile_size;
    if (wedged_ || !has_room_at(next, hero)) return false;
    if (ground_at(scene(), next) != Ground::firm) {
        if (!decking_.possible() || ground_at(scene(), next + way_ * tile_size) != Ground::firm) return false;
        wedged_ = true;
        set_hittable(false);
    } else if (dot(hero.center() - next, way_) < block_tuning.nearest) {
        return false;
    }
    goal_ = next;
    object_.remember("moved", goal_ - home_);
    if (wedged_) object_.remember("wedged", true);
    play_sound(*this, "sounds/block_grind.wav");
    return true;
}

bool Block::has_room_at(Vec2 point, const Hero& hero) const {
    const Rect area = block_at(point).grown(-block_tuning.clearance);
    return std::ranges::none_of(scene().actors_in(area), [&](const Actor& it) {
        const bool gives_way = it.has_tag("water") || it.has_tag("gap") || it.as<Figure>() != nullptr;
        return &it != this && !gives_way && it.as<Hero>() == nullptr && hero.is_stopped_by(it);
    });
}

// She may have walled herself in with it. When it is right against her, the chain lifts her over it instead.
void Block::hoist(Hero& hero) const {
    const Vec2 beyond = center() - way_ * (block_tuning.half + 14);
    const bool against_her = dot(hero.center() - center(), way_) < block_tuning.nearest + tile_size;
    const bool room = ground_at(scene(), beyond, 6) == Ground::firm && hero.fits_at(beyond - hero.hit_area().center());
    if (goal_ != home_ && against_her && room) hero.fly_to(beyond, block_tuning.hoist_speed);
}

void Block::update(Step& /*step*/) {
    if (!sliding()) return;
    const float speed = block_tuning.speed * winch_pace(scene());
    const bool last = distance(center(), goal_) <= speed;
    set_position(last ? goal_ : center() + way_ * speed, Arrival::smooth);
    for (Actor& other : scene().actors_in(bounds().moved(way_ * 2))) {
        if (other.has_tag("enemy")) deal(other, {Blow::Kind::blast, block_tuning.damage, way_, this});
    }
    if (last) arrive();
}

void Block::arrive() {
    Effects& effects = Effects::of(scene());
    const bool wet = ground_at(scene(), center()) == Ground::water;
    for (const float side : {-1.0F, 1.0F}) {
        const Vec2 corner = center() + (way_.perpendicular() * side - way_) * block_tuning.half;
        effects.show(wet ? Name("sprites/splash.json") : Name("sprites/dust_puff.json"), corner);
    }
    if (!wedged_) return;
    decking_.lay(scene(), block_at(center()));
    effects.shake(4, 14);
    play_sound(*this, wet ? Name("sounds/splash.wav") : Name("sounds/bridge_fall.wav"));
    Switches::of(scene()).raise(object_.get("flag", ""));
    scene().emit(Progressed{});
}

void Block::render(Canvas& canvas) const {
    const Vec2 at = drawn_position(canvas);
    if (wedged_ && !sliding()) {
        canvas.set_depth({-1, at.y});
        return canvas.draw({.image = "sprites/great_block.json", .frame = 1}, at + block_tuning.picture);
    }
    const float sunk = wedged_ ? 20 * (1 - distance(center(), goal_) / tile_size) : 0;
    const Vec2 offset{0, sunk + static_cast<float>(sliding() ? scene().steps() / 3 % 2 : 0)};
    canvas.draw({.image = "sprites/great_block.json"}, at + block_tuning.picture + offset);
    draw_ring(canvas, scene(), at + Vec2{0, -20} + offset);
}

}  // namespace isle
