#pragma once

#include <butai/scene/actor.hpp>

#include "combat/zone.hpp"

namespace isle {

struct WarningOptions {
    Zone area{};
    int steps = 36;   ///< Until the attack comes. A fair one gives 24 or more.
    int linger = 10;  ///< The steps for which the attack then lasts.
    int damage = 0;   ///< What it does meanwhile to a hero whose feet it covers. With 0, that is the attacker's job.
    Actor* source = nullptr;  ///< The attacker, if any. The warning goes when that does.
};

/// Paint on the floor where an attack is about to land. It fills up as the attack nears. Release it to call that off.
class Warning : public Actor {
public:
    explicit Warning(const WarningOptions& options);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;

    bool covers(Vec2 point, float margin = 0) const { return area_.covers(point, margin); }
    /// The steps for which it has shown.
    int age() const { return age_; }
    /// Until the attack comes; 0 while that lasts.
    int steps_left() const { return age_ < steps_ ? steps_ - age_ : 0; }
    Actor* source() const { return source_.get(); }
    /// For an attack that has passed over a part of it.
    void set_area(const Zone& area) { area_ = area; }

private:
    Zone area_;
    int steps_;
    int linger_;
    int damage_;
    Handle<Actor> source_;
    bool has_source_;
    int age_ = 0;
};

}  // namespace isle
