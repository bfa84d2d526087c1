#include "charms/smithwork.hpp"

#include <butai/graphics/canvas.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/scene/scene.hpp>

#include "anchor/anchor.hpp"
#include "charms/burst.hpp"
#include "charms/charms.hpp"
#include "enemies/enemy.hpp"

namespace isle {

namespace {
constexpr struct {
    float keen_throw_speed = 21;
    float blast_reach = 60;
    int steps_a_burst = 30;
    float toll_reach = 80;
    int toll_daze_steps = 70;
    int overswing_steps = 30;
    float link_reach = 10;  ///< Of the long chain's cut.
    int swivel_steps = 360;
    float swivel_charge = 0.5F;  ///< For each grade.
    Color blast_color = Color::hex(0xF0843F);
    Color gold = Color::hex(0xFFE878);
} smithwork;
}  // namespace

Smithwork::Smithwork(Hero& hero, Anchor& anchor) : hero_(hero), anchor_(anchor) {
    set_layer(1);
    on<Spawned>([this] { fit(); });
    listen<Hurled>(anchor.scene(), [this](const Hurled& hurled) { on_hurl(hurled); });
    listen<LoadHit>(anchor.scene(), [this](const LoadHit& hit) { on_hit(hit); });
}

void Smithwork::update(Step& /*step*/) {
    fit();
    for (Cooldown* wait : {&burst_, &swivel_}) wait->step();
    if (hero_.active()) hurry_.step();
    follow_swing();
    if (build_.grade("long_chain") > 0 && holding_ && anchor_.force() != Force::toss) cut_with_the_chain();
}

void Smithwork::fit() {
    build_ = Build::of(scene().services());
    figures_ = build_.figures();
    anchor_.tuning.chain = build_.grade("long_chain") > 0 ? anchor_.tuning.long_chain : AnchorTuning{}.chain;
    anchor_.tuning.throw_speed =
        build_.grade("keen_flukes") > 0 ? smithwork.keen_throw_speed : AnchorTuning{}.throw_speed;
    anchor_.aids->charge_rate = static_cast<float>(figures_.wind_up) / 100;
    anchor_.aids->bonus_swing_damage = figures_.swing - LoadTuning{}.swing_damage;
    anchor_.aids->bonus_damage = figures_.hurl - figures_.overswing - LoadTuning{}.full_damage;
    if (scene().state<Inventory>().has("spare_cog")) anchor_.aids->charge_drain = 0;
    anchor_.look.brass_links = build_.fittings[0].work != nullptr;
    anchor_.look.metal = build_.fittings[2].work != nullptr   ? Anchor::Metal::bronze
                         : build_.fittings[1].work != nullptr ? Anchor::Metal::keen
                                                              : Anchor::Metal::iron;
}

bool Smithwork::overswung() const { return figures_.overswing > 0 && steps_at_full_ >= smithwork.overswing_steps; }

void Smithwork::follow_swing() {
    const bool just_hooked = !holding_ && anchor_.held() != nullptr;
    holding_ = anchor_.held() != nullptr;
    if (just_hooked && !hurry_.ready()) {
        anchor_.set_charge(1);
        show_token(hero_, "ginger_snap");
    } else if (just_hooked && !swivel_.ready()) {
        anchor_.set_charge(anchor_.charge() + smithwork.swivel_charge * static_cast<float>(build_.grade("swivel")));
        swivel_.start(0);
        show_token(hero_, "swivel");
    }
    steps_at_full_ = holding_ && anchor_.force() == Force::full ? steps_at_full_ + 1 : 0;
    if (!overswung() || steps_at_full_ > smithwork.overswing_steps) return;
    scene().audio().play("sounds/overswing.wav");
    show_token(hero_, "maul_flukes");
}

void Smithwork::cut_with_the_chain() {
    for (const float along : {0.3F, 0.55F}) {
        const Vec2 link = lerp(hero_.center(), anchor_.position(), along);
        for (Actor& other : scene().actors_in(Circle{link, smithwork.link_reach})) {
            if (other.has_tag("enemy"))
                deal(other, {Blow::Kind::swing, 1, (other.center() - hero_.center()).normalized(), this});
        }
    }
}

void Smithwork::on_hurl(const Hurled& hurled) {
    if (hurled.force != Force::full) return;
    if (overswung()) hurled.load.bonus_damage += figures_.overswing;
    steps_at_full_ = 0;
    if (build_.grade("swivel") > 0) swivel_.start(smithwork.swivel_steps);
}

void Smithwork::on_hit(const LoadHit& hit) {
    if (hit.blow.kind != Blow::Kind::hurl || !tough(hit.victim) || !burst_.ready()) return;
    burst_.start(smithwork.steps_a_burst);
    const Vec2 at = hit.victim.center();
    if (figures_.blast > 0) {
        play_sound(hit.victim, "sounds/blast.wav");
        scene().spawn<Burst>(Circle{at, smithwork.blast_reach},
                             BurstEffect{.color = smithwork.blast_color, .damage = figures_.blast});
    }
    if (build_.grade("bell_bronze") > 0 && hit.blow.piercing) {
        play_sound(hit.victim, "sounds/toll.wav");
        scene().spawn<Burst>(Circle{at, smithwork.toll_reach},
                             BurstEffect{.color = smithwork.gold, .daze_steps = smithwork.toll_daze_steps});
    }
}

void Smithwork::render(Canvas& canvas) const {
    if (!overswung()) return;
    const auto throb = static_cast<float>(scene().steps() / 3 % 3);
    canvas.set_pass(Pass::unlit);
    for (const float radius : {19.0F, 20.0F, 23.0F})
        canvas.outline(Circle{anchor_.position() + waist_height, radius + throb}, smithwork.gold);
}

}  // namespace isle
