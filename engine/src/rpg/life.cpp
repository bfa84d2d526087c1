#include "butai/rpg/life.hpp"

#include <algorithm>
#include <cstdint>

#include "butai/core/error.hpp"
#include "butai/core/fields.hpp"

namespace butai {

namespace {

void check(const char* what, int number, int least = 0) {
    if (number >= least) return;
    throw Error(std::string("life: ") + what + " is " + std::to_string(number) + "; it must be at least " +
                std::to_string(least));
}

}  // namespace

Life::Life(LifeTuning tuning) : tuning_(tuning), value_(tuning.maximum), guard_(tuning.guard_steps) {
    check("maximum", tuning.maximum, 1);
    check("regeneration", tuning.regeneration);
    check("guard_steps", tuning.guard_steps);
    check("guarded_percent", tuning.guarded_percent);
}

void Life::step() {
    heal(tuning_.regeneration);
    guard_.step();
}

Damage Life::hurt(int amount) {
    check("the damage", amount);
    if (amount == 0 || dead() || (guarded() && tuning_.guarded_percent == 0)) return {};
    const std::int64_t blow = guarded() ? std::int64_t{amount} * tuning_.guarded_percent / 100 : amount;
    const auto taken = static_cast<int>(std::clamp<std::int64_t>(blow, 1, value_));
    value_ -= taken;
    guard_.start();
    return {taken, dead()};
}

int Life::heal(int amount) {
    check("the healing", amount);
    const int gained = dead() ? 0 : std::min(amount, maximum() - value_);
    value_ += gained;
    return gained;
}

void Life::set_value(int value) {
    value_ = std::clamp(value, 0, maximum());
    guard_.start(0);
}

void Life::set_maximum(int maximum) {
    check("maximum", maximum, 1);
    tuning_.maximum = maximum;
    value_ = std::min(value_, maximum);
}

void Life::fields(Fields& field) {
    field("value", value_);
    field("maximum", tuning_.maximum);
    field("regeneration", tuning_.regeneration);
    field("guard_steps", tuning_.guard_steps);
    field("guarded_percent", tuning_.guarded_percent);
    field("guard", guard_);
    if (!field.reading()) return;
    const Life full(tuning_);  // Checks the tuning.
    value_ = std::clamp(value_, 0, full.value());
}

}  // namespace butai
