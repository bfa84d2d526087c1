#include "hero/gear.hpp"

#include "anchor/anchor.hpp"
#include "hero/hero.hpp"

namespace isle {

namespace {

constexpr struct {
    int life_a_charm = 2;
    float dash = 4;
    float dash_in_boots = 5.5F;
    float long_chain = 260;
} gear;

}  // namespace

int full_life(const Inventory& bag) {
    return LifeTuning::adventure().maximum + gear.life_a_charm * bag.count("heart_charm");
}

void fit_gear(Hero& hero, Anchor& anchor, const Inventory& bag) {
    hero.set_most_life(full_life(bag));
    hero.set_dash_speed(bag.has("boots") ? gear.dash_in_boots : gear.dash);
    anchor.set_stowed(!bag.has("anchor"));
    anchor.tuning.chain = bag.has("long_chain") ? gear.long_chain : AnchorTuning{}.chain;
}

}  // namespace isle
