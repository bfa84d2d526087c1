#include "combat/boss_life.hpp"

#include <algorithm>

namespace isle {

bool BossLife::hurt(int damage) {
    ++hits_;
    lost_ += std::clamp(damage, least_damage, most_damage);
    if (lost_ < points_.at(static_cast<std::size_t>(phase_))) return false;
    begin_phase(phase_ + 1);
    return true;
}

void BossLife::begin_phase(int phase) {
    phase_ = phase;
    hits_ = 0;
    lost_ = 0;
}

float BossLife::share() const {
    if (phase_ == phases) return 0;
    const float done = static_cast<float>(lost_) / static_cast<float>(points_.at(static_cast<std::size_t>(phase_)));
    return 1 - (static_cast<float>(phase_) + done) / phases;
}

}  // namespace isle
