#include "charms/fender.hpp"

#include <algorithm>
#include <butai/core/math.hpp>
#include <butai/graphics/canvas.hpp>
#include <butai/kit/effects.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/scene/scene.hpp>

#include "charms/burst.hpp"
#include "charms/charms.hpp"
#include "growth/build.hpp"
#include "hero/hero.hpp"

namespace isle {

namespace {
constexpr struct {
    int regrow_steps = 12 * steps_per_second;
    int steps_a_turn = 110;
    Vec2 orbit{20, 8};
    float riposte_reach = 120;  ///< Whoever attacks from further away is safe.
    float riposte_radius = 26;
    int riposte_daze_steps = 70;
    float buoy_reach = 90;
    int buoy_daze_steps = 80;
    Color glass = Color::hex(0x6FD2D6);
} fender;
}  // namespace

Fender::Fender(Hero& hero) : hero_(hero) {
    hero.ward = [this](Actor& attacker) { return stop(attacker); };
    listen<Dodged>(hero, [this](const Dodged& dodged) { strike_back(dodged.attacker); });
    listen<Wounded>(hero, [this] {
        regrow_.start(fender.regrow_steps);
        if (Build::of(scene().services()).grade("lifebuoy") == 0) return;
        show_token(hero_, "lifebuoy");
        scene().spawn<Burst>(Circle{hero_.center(), fender.buoy_reach},
                             BurstEffect{.color = fender.glass, .daze_steps = fender.buoy_daze_steps});
    });
}

int Fender::floats() const { return std::max(guard_ - lost_, 0) + spares_; }

void Fender::update(Step& /*step*/) {
    guard_ = Build::of(scene().services()).figures().guard;
    if (!has_dish_ && scene().state<Inventory>().has("pie_dish")) {
        has_dish_ = true;
        ++spares_;
    }
    safe_.step();
    regrow_.step();
    if (lost_ == 0 || !regrow_.ready()) return;
    --lost_;
    regrow_.start(fender.regrow_steps);
    play_sound(hero_, "sounds/fender_grow.wav");
    show_token(hero_, "fender");
}

bool Fender::stop(Actor& attacker) {
    if (!safe_.ready()) return true;
    if (floats() == 0 || !hero_.standing() || !hero_.active() || hero_.life().guarded()) return false;
    lost_ < guard_ ? ++lost_ : --spares_;
    safe_.start(story_life.guard_steps);
    regrow_.start(fender.regrow_steps);
    play_sound(hero_, "sounds/fender_pop.wav");
    scene().hit_stop(4);
    scene().spawn<Burst>(Circle{hero_.center() + waist_height, 32}, BurstEffect{.color = fender.glass});
    strike_back(attacker);
    return true;
}

void Fender::strike_back(Actor& attacker) {
    const int damage = Build::of(scene().services()).figures().riposte;
    if (damage == 0 || distance(attacker.center(), hero_.center()) > fender.riposte_reach) return;
    show_token(hero_, "barbed_flukes");
    scene().spawn<Burst>(Circle{attacker.center(), fender.riposte_radius},
                         BurstEffect{fender.glass, damage, fender.riposte_daze_steps});
}

void Fender::render(Canvas& canvas) const {
    if (!hero_.visible() || !hero_.active()) return;
    const Vec2 feet = hero_.drawn_position(canvas) + hero_.hit_area().center();
    const float turn = static_cast<float>(scene().steps() % fender.steps_a_turn) / fender.steps_a_turn;
    const Sprite glass{.image = "sprites/float.json"};
    for (int index = 0; index < floats(); ++index) {
        const Vec2 out = Vec2::from_angle(2 * math::pi * (turn + static_cast<float>(index) / floats()));
        const Vec2 at = feet + Vec2{out.x * fender.orbit.x, out.y * fender.orbit.y};
        canvas.set_depth({0, at.y + 6});
        canvas.draw(glass, at + waist_height - measure(canvas.assets(), glass).half());
    }
}

}  // namespace isle
