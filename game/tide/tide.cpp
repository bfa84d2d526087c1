#include "tide/tide.hpp"

#include <algorithm>
#include <butai/core/assets.hpp>
#include <butai/dialogue/variables.hpp>
#include <butai/graphics/canvas.hpp>
#include <butai/graphics/sheet.hpp>
#include <butai/kit/effects.hpp>
#include <butai/kit/hint.hpp>
#include <butai/kit/hud.hpp>
#include <butai/kit/lettering.hpp>
#include <butai/kit/objects.hpp>
#include <cmath>
#include <limits>
#include <vector>

#include "combat/footway.hpp"
#include "combat/load.hpp"
#include "terrain/terrain.hpp"
#include "tide/pontoon.hpp"
#include "world/place.hpp"

namespace isle {

namespace {

constexpr char tide_flag[] = "tide_in";
constexpr char tide_layer[] = "tide";
const Name foam_sheet = "sprites/foam.json";
const Name gauge_sheet = "sprites/tide_gauge.json";

constexpr struct {
    int rings = 4;  ///< Of cells, from the shore inward. The innermost floods first.
    int steps_a_ring = 12;
    int raggedness = 7;  ///< The most steps by which the cells of a ring differ.
    int steps = 60;
    int surge_steps = 11;
    int surge_frames = 6;
    int froth_steps = 8;
    int froth_frames = 4;
    int gauge_frames = 10;
    Rect gauge{612, 4, 24, 60};
    float menu_button_height = 50;
    float veiled = 0.3F;  ///< The gauge's opacity while somebody is behind it.
    float carry_speed = 8;
    int lip = 48;           ///< So near dry ground, the hero is nudged onto that,
    float nudge_speed = 4;  ///< at this speed.
    float footing = 20;     ///< How far from the water that leaves her.
    Color blue = Color::hex(0x4C74B4);
    float blueness = 0.4F;  ///< Of the ambient color, at high water.
} tide;

}  // namespace

Tide::Tide(const MapObject& object) : signal_(text_of(object, "signal")) {
    on<Spawned>([this] {
        tiles_ = &Place::of(scene()).tiles();
        survey();
        ambient_ = scene().ambient();
        height_ = in() ? tide.steps : 0;
        show_height();
    });
}

Tide& Tide::of(Scene& scene) {
    auto* found = scene.first<Tide>();
    if (found == nullptr) throw Error("a map with a Sluice or a Pontoon needs an object of the class Tide");
    return *found;
}

void Tide::load(Assets& assets) {
    for (const Name& sheet : {foam_sheet, gauge_sheet}) assets.get<Sheet>(sheet);
}

bool Tide::in() const { return scene().state<Variables>().flag(tide_flag); }

float Tide::level() const { return static_cast<float>(height_) / tide.steps; }

bool Tide::reaches(Vec2 point) const { return cells_.contains(tiles_->cell_at(point)); }

bool Tide::shows_gauges(const Scene& scene) {
    const auto* hud = scene.first<kit::Hud>();
    return hud != nullptr && hud->visible();
}

Rect Tide::gauge_area(const Scene& scene) {
    const Device device = scene.input().device();
    return tide.gauge.moved({0, device == Device::mouse || device == Device::touch ? tide.menu_button_height : 0});
}

void Tide::turn(Vec2 dry_ground) {
    dry_ground_ = dry_ground;
    scene().state<Variables>().set(tide_flag, !in());
}

void Tide::survey() {
    const Tiles& tiles = *tiles_;
    const auto floods_all_round = [&](Cell cell, int reach) {
        for (int y = cell.y - reach; y <= cell.y + reach; ++y) {
            for (int x = cell.x - reach; x <= cell.x + reach; ++x) {
                if (!tiles.get(tide_layer, {x, y})) return false;
            }
        }
        return true;
    };
    for (Cell cell; tiles.contains(cell); cell = {0, cell.y + 1}) {
        for (; tiles.contains(cell); ++cell.x) {
            const std::optional<Tile> tile = tiles.get(tide_layer, cell);
            if (!tile) continue;
            int ring = 0;
            while (ring + 1 < tide.rings && floods_all_round(cell, ring + 1)) ++ring;
            const bool open = !in_wall(scene(), tiles.area_of(cell).center());
            const int ragged = (cell.x * 5 + cell.y * 3) % tide.raggedness;
            cells_[cell] = {*tile, open, (tide.rings - ring) * tide.steps_a_ring + ragged};
        }
    }
}

void Tide::show_height() {
    Tiles& tiles = *tiles_;
    for (const auto& [cell, water] : cells_) {
        const bool wet = height_ >= water.from;
        if (wet == tiles.get(tide_layer, cell).has_value()) continue;
        tiles.set(tide_layer, cell, wet ? std::optional(water.tile) : std::nullopt);
    }
    for (Pontoon& pontoon : scene().all<Pontoon>()) pontoon.float_at(level());
    scene().set_ambient(lerp(ambient_, tide.blue, level() * tide.blueness));
    Switches::of(scene()).set_signal(signal_, height_ == 0);
}

void Tide::update(Step& /*step*/) {
    if (turning()) {
        if (height_ == 0 || height_ == tide.steps) {
            scene().audio().play(in() ? Name("sounds/tide_in.wav") : Name("sounds/tide_out.wav"));
            Effects::of(scene()).shake(1.5F, tide.steps);
        }
        height_ += in() ? 1 : -1;
        show_height();
    }
    if (height_ > 0) wash();  // Not only while it turns: a pull to a post may end later.
}

std::optional<Vec2> Tide::bank_beside(const SpriteActor& hero) const {
    for (int far = 4; far <= tide.lip; far += 4) {
        for (const float degrees : {0, 90, 180, 270, 45, 135, 225, 315}) {
            const Vec2 way = Vec2::from_angle(math::radians(degrees)) * far;
            const Vec2 spot = hero.center() + way;
            const bool will_flood = reaches(spot) && !tiles_->get(tide_layer, tiles_->cell_at(spot));
            if (will_flood || ground_at(scene(), spot, tide.footing) != Ground::firm ||
                !hero.fits_at(hero.position() + way))
                continue;
            if (!wall_between(scene(), hero.center(), spot) && !ledge_between(scene(), hero.center(), spot))
                return spot;
        }
    }
    return std::nullopt;
}

void Tide::wash() {
    Place& place = Place::of(scene());
    std::vector<Handle<SpriteActor>> caught;
    for (SpriteActor& thing : place.all<SpriteActor>()) {
        if (reaches(thing.center()) && thing.hittable() && ground_at(place, thing.center(), 4) != Ground::firm)
            caught.emplace_back(thing);
    }
    const Vec2 ashore = dry_ground_.value_or(place.arrival());
    for (const Handle<SpriteActor>& thing : caught) {
        if (!thing || thing->has_tag("floats")) continue;
        Effects::of(place).show("sprites/splash.json", thing->center() + waist_height);
        play_sound(*thing, "sounds/splash.wav");
        if (thing.get() == &place.hero()) {
            const std::optional<Vec2> bank = bank_beside(*thing);
            place.hero().fly_to(bank.value_or(ashore), bank ? tide.nudge_speed : tide.carry_speed);
            if (!bank) place.emit(Setback{});
        } else if (thing->has_tag("spirit")) {
            thing->set_position(ashore - thing->hit_area().center());
        } else {
            thing->emit(Landed{ground_at(place, thing->center(), 4)});
        }
    }
}

// A wave runs over a cell just before it floods, from the side that floods first, and leaves froth. The ebb undoes
// that.
void Tide::draw_surf(Canvas& canvas, Cell cell, int floods_at) const {
    const int age = height_ - floods_at + tide.surge_steps;
    if (age < 0 || age >= tide.surge_steps + tide.froth_steps) return;
    Vec2 way{0, 1};
    int earliest = floods_at;
    for (const Cell side : {Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}, Cell{0, -1}}) {
        const auto next = cells_.find({cell.x - side.x, cell.y - side.y});
        if (next == cells_.end() || next->second.from >= earliest) continue;
        earliest = next->second.from;
        way = {static_cast<float>(side.x), static_cast<float>(side.y)};
    }
    const int frame = age < tide.surge_steps
                          ? age * tide.surge_frames / tide.surge_steps
                          : tide.surge_frames + (age - tide.surge_steps) * tide.froth_frames / tide.froth_steps;
    const Sprite surf{.image = foam_sheet, .frame = frame};
    Sprite turned = surf;
    turned.rotation = way.angle();
    canvas.draw(turned, tiles_->area_of(cell).center() - measure(canvas.assets(), surf).half());
}

void Tide::render(Canvas& canvas) const {
    canvas.set_depth({-1, std::numeric_limits<float>::lowest()});
    if (turning()) {
        for (const auto& [cell, water] : cells_) {
            if (water.open) draw_surf(canvas, cell, water.from);
        }
    }
    if (!shows_gauges(scene())) return;
    canvas.set_pass(Pass::screen);
    const Rect area = gauge_area(scene());
    canvas.draw({.image = gauge_sheet,
                 .frame = height_ * (tide.gauge_frames - 1) / tide.steps,
                 .opacity = hidden_by(scene(), area) > 0 ? tide.veiled : 1},
                area.top_left());
}

}  // namespace isle
