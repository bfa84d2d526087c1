#include "winch/block.hpp"

#include <algorithm>
#include <butai/graphics/canvas.hpp>
#include <butai/kit/effects.hpp>
#include <butai/kit/figure.hpp>
#include <butai/kit/notices.hpp>
#include <butai/kit/switches.hpp>
#include <butai/scene/scene.hpp>
#include <cmath>
#include <string>
#include <utility>

#include "anchor/anchor.hpp"
#include "hero/hero.hpp"
#include "terrain/terrain.hpp"
#include "winch/socket.hpp"
#include "world/place.hpp"

namespace isle {

namespace {

constexpr struct {
    float clearance = 4;  ///< It squeezes past what overlaps it by less.
    float speed = 1.25F;
    float shoved_speed = 3;
    float nearest = 38;  ///< To the hero, from its middle.
    float hoist_speed = 4;
    float hoist_arc = 30;
    int damage = 2;
    int steps_between_dust = 10;
    Vec2 picture{-32, -52};
    float ghost_opacity = 0.3F;
    float arrow_spacing = 24;
} block_tuning;

Rect block_at(Vec2 middle) { return Rect{middle, Size{}}.grown(Block::half); }

Vec2 nearest_axis(Vec2 way) {
    return (std::abs(way.x) > std::abs(way.y) ? Vec2{way.x, 0} : Vec2{0, way.y}).normalized();
}

}  // namespace

Block::Block(const MapObject& object)
    : Actor(object.position(), block_at({}), {"wall", "weight"}), object_(object), decking_(object, "") {
    home_ = decking_.possible() ? nearest_corner(object.position()) : object.position();
    on<Spawned>([this] {
        Place& place = Place::of(scene());
        decking_.check(scene());
        if (const std::string yard = object_.get("yard", ""); !yard.empty()) yard_ = place.object(yard).bounds();
        wedged_ = decking_.possible() && object_.recall("wedged", false);
        // One that does not stay is back at home for whoever comes in by a door, but not in a loaded game.
        const Vec2 moved = object_.recall("moved", Vec2{});
        const bool stays = wedged_ || object_.get("stays", true) || place.continued();
        if (!stays && moved != Vec2{}) object_.remember("moved", Vec2{});
        goal_ = stays ? home_ + moved : home_;
        set_position(goal_);
        set_hittable(!wedged_);
        if (wedged_) decking_.lay(scene(), block_at(goal_));
    });
}

Vec2 Block::ring(Vec2 from) const { return center() + nearest_axis(from - center()) * (half - 8); }

Vec2 Block::way_to(const Hero& hero) const { return nearest_axis(hero.center() - center()); }

bool Block::take_strain() { return std::exchange(hauled_at_, scene().steps()) + 1 < scene().steps(); }

bool Block::haul(Hero& hero) {
    const bool begins = take_strain();
    if (sliding()) return true;
    if (wedged_ || (!begins && catches_at(center()))) return false;
    const std::optional<Vec2> next = next_tile(center(), begins ? way_to(hero) : way_, hero);
    if (!next) {
        explain_stop(begins ? way_to(hero) : way_);
        if (begins) hoist(hero);
        return false;
    }
    set_off(*next);
    if (ground_at(scene(), *next) == Ground::firm) return true;
    wedged_ = true;
    set_hittable(false);
    object_.remember("wedged", true);
    return true;
}

void Block::explain_stop(Vec2 way) {
    const Vec2 next = center() + way * tile_size;
    const auto open = [this](Vec2 point) { return ground_at(scene(), point) != Ground::firm; };
    if (!decking_.possible() || !open(next) || !open(next + way * tile_size)) return;
    Notices::of(scene()).think("winch.too_wide");
}

std::optional<Vec2> Block::next_tile(Vec2 from, Vec2 way, const Hero& hero) const {
    const Vec2 next = from + way * tile_size;
    if (way == Vec2{} || !has_room_at(next)) return std::nullopt;
    const bool goes = ground_at(scene(), next) == Ground::firm
                          ? dot(hero.center() - next, way) >= block_tuning.nearest
                          : decking_.possible() && ground_at(scene(), next + way * tile_size) == Ground::firm;
    return goes ? std::optional(next) : std::nullopt;
}

Vec2 Block::end_of_pull(const Hero& hero) const {
    const Vec2 way = sliding() ? way_ : way_to(hero);
    Vec2 end = goal_;
    if (sliding() && catches_at(end)) return end;
    while (const std::optional<Vec2> next = next_tile(end, way, hero)) {
        end = *next;
        if (catches_at(end) || ground_at(scene(), end) != Ground::firm) break;
    }
    return end;
}

bool Block::catches_at(Vec2 point) const {
    return std::ranges::any_of(scene().all<Socket>(), [&](const Socket& it) { return it.fits(*this, point); });
}

void Block::shove(Vec2 way) {
    const Vec2 next = center() + way * tile_size;
    if (sliding() || wedged_ || !has_room_at(next) || ground_at(scene(), next) != Ground::firm) return;
    if (std::ranges::any_of(scene().actors_in(block_at(next)), [](const Actor& it) { return it.has_tag("player"); })) {
        return;
    }
    shoved_ = true;
    set_off(next);
}

void Block::set_off(Vec2 goal) {
    way_ = nearest_axis(goal - center());
    goal_ = goal;
    object_.remember("moved", goal_ - home_);
    play_sound(*this, "sounds/block_grind.wav");
}

bool Block::has_room_at(Vec2 point) const {
    if (yard_ && !yard_->grown(1 - half).contains(point)) return false;
    const Hero& hero = *scene().first<Hero>();
    const Rect area = block_at(point).grown(-block_tuning.clearance);
    return std::ranges::none_of(scene().actors_in(area), [&](const Actor& it) {
        const bool gives_way = it.has_tag("water") || it.has_tag("gap") || it.as<Figure>() != nullptr;
        return &it != this && !gives_way && it.as<Hero>() == nullptr && hero.is_stopped_by(it);
    });
}

// She may have walled herself in with it. When it is right against her, the chain lifts her over it instead.
void Block::hoist(Hero& hero) const {
    const Vec2 way = way_to(hero);
    const Vec2 beyond = center() - way * (half + 14);
    const bool against_her = dot(hero.center() - center(), way) < block_tuning.nearest + tile_size;
    const bool room = ground_at(scene(), beyond, 6) == Ground::firm && hero.fits_at(beyond - hero.hit_area().center());
    if (goal_ != home_ && against_her && room) hero.fly_to(beyond, block_tuning.hoist_speed, block_tuning.hoist_arc);
}

float Block::speed() { return shoved_ ? block_tuning.shoved_speed : block_tuning.speed * winch_pace(scene()); }

void Block::update(Step& /*step*/) {
    if (!sliding()) return;
    const float pace = speed();
    const bool last = distance(center(), goal_) <= pace;
    set_position(last ? goal_ : center() + way_ * pace, Arrival::smooth);
    for (Actor& other : scene().actors_in(bounds().moved(way_ * 2))) {
        if (other.has_tag("enemy")) deal(other, {Blow::Kind::blast, block_tuning.damage, way_, this});
    }
    if (scene().steps() % block_tuning.steps_between_dust == 0) {
        const float side = scene().steps() / block_tuning.steps_between_dust % 2 == 0 ? -0.8F : 0.8F;
        Effects::of(scene()).show("sprites/dust_puff.json", center() + (way_.perpendicular() * side - way_) * half);
    }
    if (last) arrive();
}

void Block::arrive() {
    shoved_ = false;
    if (!wedged_) return;
    Effects& effects = Effects::of(scene());
    const bool wet = ground_at(scene(), center()) == Ground::water;
    for (const float side : {-1.0F, 1.0F}) {
        const Vec2 corner = center() + (way_.perpendicular() * side - way_) * half;
        effects.show(wet ? Name("sprites/splash.json") : Name("sprites/dust_puff.json"), corner);
    }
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
    canvas.draw(picture(), at + block_tuning.picture + offset);
    draw_ring(canvas, scene(), at + Vec2{0, -20} + offset);
    if (!wedged_) draw_preview(canvas);
}

// While she aims at it or hauls it, arrows run along the ground to a ghost of it.
void Block::draw_preview(Canvas& canvas) const {
    const Anchor* anchor = scene().first<Anchor>();
    if (anchor == nullptr || !anchor->has_winch) return;
    if (anchor->mark() != this && scene().steps() > hauled_at_ + 1) return;
    const Vec2 end = end_of_pull(*scene().first<Hero>());
    if (end == center()) return;

    canvas.set_depth({-1, scene().scroller().view().bottom() + 2 * tile_size});
    const Vec2 way = (end - center()).normalized();
    const int arrows = static_cast<int>((distance(end, center()) - half) / block_tuning.arrow_spacing);
    const auto crawl = static_cast<float>(scene().steps() / 2 % 12 * 2);
    for (int arrow = 0; arrow < arrows; ++arrow) {
        const float back = half + block_tuning.arrow_spacing * static_cast<float>(arrow + 1) - crawl;
        canvas.draw({.image = "sprites/pull_arrow.json", .rotation = way.angle()}, end - way * back - Vec2{10, 10});
    }
    Sprite ghost = picture();
    ghost.opacity = block_tuning.ghost_opacity;
    ghost.flash = 0.4F;
    canvas.draw(ghost, end + block_tuning.picture);
    canvas.draw({.image = "sprites/pull_end.json", .frame = static_cast<int>(scene().steps() / 10 % 2)},
                end - Vec2{tile_size, tile_size});
}

}  // namespace isle
