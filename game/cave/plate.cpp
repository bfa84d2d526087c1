#include "cave/plate.hpp"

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

// Only a rock on the chain has it for a target, so it never draws a throw away from an enemy or a crate.
Answer Plate::answer(Vec2 /*heading*/) const {
    const auto* anchor = scene().first<Anchor>();
    const Actor* held = anchor != nullptr ? anchor->held() : nullptr;
    return !down() && !covered_ && held != nullptr && held->as<Rock>() != nullptr ? Answer::heavy : Answer::none;
}

Outcome Plate::take(const Blow& blow) {
    Rock* rock = blow.source != nullptr ? blow.source->as<Rock>() : nullptr;
    if (rock != nullptr && rock->hooked()->aim() == this) rock->settle_on(center());
    return Outcome::ignored;
}

}  // namespace isle
