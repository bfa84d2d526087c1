#include "world/grass.hpp"

#include <butai/collision/overlaps.hpp>
#include <butai/kit/drop.hpp>
#include <butai/kit/effects.hpp>
#include <string>

#include "anchor/anchor.hpp"
#include "hero/hero.hpp"
#include "world/place.hpp"

namespace isle {

namespace {
constexpr struct {
    const char* layer = "tall_grass";
    float blade = 6;        ///< The radius that the bare anchor cuts,
    float load_blade = 12;  ///< and that a load does.
    float least_swing = 5;  ///< Pixels a step.
    float loot_chance = 0.05F;
    int between_sounds = 4;
} grass_tuning;
}  // namespace

Grass::Grass(Place& place) : place_(place) {
    listen<Hurled>(place, [this](const Hurled& hurled) { hurled_ = hurled.load.owner(); });
}

void Grass::cut(Scene& scene, const Circle& area) {
    if (auto* grass = scene.first<Grass>()) grass->mow(area);
}

bool Grass::stands_in(Cell cell) const {
    return place_.tiles().flag(cell, "cuttable") && place_.tiles().get(grass_tuning.layer, cell).has_value();
}

void Grass::update(Step& /*step*/) {
    const Anchor& anchor = place_.anchor();
    if (anchor.state() == Anchor::State::thrown) mow({anchor.position(), grass_tuning.blade});
    if (anchor.held() != nullptr && anchor.velocity().length() > grass_tuning.least_swing) {
        mow({anchor.position(), grass_tuning.load_blade});
    }
    if (hurled_ && hurled_->hittable()) hurled_ = {};
    if (hurled_) mow({hurled_->center(), grass_tuning.load_blade});

    const Cell underfoot = place_.tiles().cell_at(place_.hero().center());
    if (underfoot == waded_) return;
    waded_ = underfoot;
    if (!place_.hero().standing() || !stands_in(underfoot)) return;
    Effects::of(scene()).show("sprites/leaf.json", place_.hero().center() + waist_height);
    play_sound(place_.hero(), "sounds/grass_rustle.wav");
}

void Grass::mow(const Circle& area) {
    Tiles& tiles = place_.tiles();
    const Cell first = tiles.cell_at(area.center - Vec2{area.radius, area.radius});
    const Cell last = tiles.cell_at(area.center + Vec2{area.radius, area.radius});
    for (Cell cell = first; cell.y <= last.y; ++cell.y) {
        for (cell.x = first.x; cell.x <= last.x; ++cell.x) {
            if (!stands_in(cell) || !overlaps(area, tiles.area_of(cell).grown(-4))) continue;
            const Vec2 middle = tiles.area_of(cell).center();
            const auto cuttings = tiles.properties(grass_tuning.layer, cell).get<std::string>("cuttings");
            Tile stubble = *tiles.get(grass_tuning.layer, cell);
            ++stubble.id;
            tiles.set(grass_tuning.layer, cell, stubble);
            Effects::of(scene()).show(Name(cuttings), middle + waist_height);
            if (ground_at(scene(), middle) == Ground::firm && !in_wall(scene(), middle)) {
                drop_loot(scene(), middle, grass_tuning.loot_chance);
            }
            if (scene().steps() < quiet_until_) continue;
            quiet_until_ = scene().steps() + grass_tuning.between_sounds;
            scene().audio().play("sounds/grass_cut.wav", {.at = middle});
        }
    }
}

}  // namespace isle
