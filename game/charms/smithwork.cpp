#include "charms/smithwork.hpp"

#include <butai/graphics/canvas.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/scene/scene.hpp>

#include "anchor/anchor.hpp"
#include "enemies/enemy.hpp"

namespace isle {

namespace {
constexpr struct {
    float keen_throw_speed = 21;
    float toll_reach = 80;
    int toll_daze_steps = 70;
    int toll_steps = 16;
    Color toll_color = Color::hex(0xF9B93F);
} smithwork;
}  // namespace

Smithwork::Smithwork(Anchor& anchor) : anchor_(anchor) {
    on<Spawned>([this] { fit(); });
    listen<LoadHit>(anchor.scene(), [this](const LoadHit& hit) {
        const bool bronze = scene().state<Inventory>().has("bell_bronze");
        if (bronze && hit.blow.piercing && tough(hit.victim) && toll_.ready()) toll(hit.victim.center());
    });
}

void Smithwork::update(Step& /*step*/) {
    fit();
    toll_.step();
}

void Smithwork::fit() {
    const auto& bag = scene().state<Inventory>();
    const bool keen = bag.has("keen_flukes");
    const bool bronze = bag.has("bell_bronze");
    const bool long_chain = bag.has("long_chain");
    anchor_.tuning.chain = long_chain ? anchor_.tuning.long_chain : AnchorTuning{}.chain;
    anchor_.tuning.throw_speed = keen ? smithwork.keen_throw_speed : AnchorTuning{}.throw_speed;
    anchor_.aids->bonus_swing_damage = keen ? 1 : 0;
    anchor_.aids->bonus_damage = bronze ? 1 : 0;
    anchor_.look = {.metal = bronze ? Anchor::Metal::bronze
                             : keen ? Anchor::Metal::keen
                                    : Anchor::Metal::iron,
                    .brass_links = long_chain};
}

void Smithwork::toll(Vec2 at) {
    toll_.start(smithwork.toll_steps);
    tolled_at_ = at;
    scene().audio().play("sounds/bell.wav", {.volume = 0.5F, .at = at, .pitch = 2});
    for (Enemy& enemy : scene().all<Enemy>("enemy")) {
        if (enemy.hittable() && distance(enemy.center(), at) <= smithwork.toll_reach)
            enemy.daze(smithwork.toll_daze_steps);
    }
}

void Smithwork::render(Canvas& canvas) const {
    if (toll_.ready()) return;
    const float left = static_cast<float>(toll_.steps_left()) / smithwork.toll_steps;
    canvas.set_pass(Pass::unlit);
    for (const float inset : {0.0F, 1.0F, 2.0F, 8.0F}) {
        const float radius = smithwork.toll_reach * (1 - 0.8F * left * left) - inset;
        canvas.outline(Circle{tolled_at_, radius}, smithwork.toll_color.faded(0.3F + 0.7F * left));
    }
}

}  // namespace isle
