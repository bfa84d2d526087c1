#include "tide/plate.hpp"

#include <butai/scene/scene.hpp>

#include "anchor/anchor.hpp"
#include "things/rock.hpp"
#include "tide/pile.hpp"

namespace isle {

void Plate::update(Step& step) {
    kit::Plate::update(step);
    covered_ = ground_at(scene(), center()) == Ground::water;
    show_under_water(sprite(), covered_);
}

bool Plate::invites(const Actor& load) const { return load.as<Rock>() != nullptr; }

// Only a load on the chain has it for a target, so it never draws a throw away from an enemy or a crate.
Answer Plate::answer(Vec2 /*heading*/) const {
    const auto* anchor = scene().first<Anchor>();
    const Actor* held = anchor != nullptr ? anchor->held() : nullptr;
    return !down() && !covered_ && held != nullptr && invites(*held) ? Answer::heavy : Answer::none;
}

Outcome Plate::take(const Blow& blow) {
    auto* load = blow.source != nullptr ? blow.source->as<Breakable>() : nullptr;
    if (load == nullptr || load->hooked()->aim() != this) return Outcome::ignored;
    auto* rock = load->as<Rock>();
    if (rock == nullptr) return Outcome::blocked;
    rock->settle_on(center());
    return Outcome::ignored;
}

}  // namespace isle
