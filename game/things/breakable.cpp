#include "things/breakable.hpp"

#include <butai/kit/effects.hpp>

namespace isle {

namespace {
constexpr int bounce_steps = 22;
constexpr float bounce_height = 20;
}  // namespace

Breakable::Breakable(Vec2 foot, const Name& sheet, Tags tags) : Figure(foot, sheet, {24, 16}, std::move(tags)) {
    on<Landed>([this](const Landed& landed) {
        if (landed.ground != Ground::firm) vanish();
    });
    on<PoseEnded>([this] { vanish(); });
}

void Breakable::update(Step& /*step*/) {
    bounce_.step();
    load_.update();
}

Outcome Breakable::take(const Blow& blow) {
    if (blow.kind == Blow::Kind::pound) bounce_.start(bounce_steps);
    return Outcome::ignored;
}

float Breakable::height() const { return load_.height() + hop(bounce_.steps_left(), bounce_steps, bounce_height); }

void Breakable::shatter(const Name& sound) {
    if (!std::exchange(whole_, false)) return;
    load_.drop();
    set_hittable(false);
    set_shadow(0);
    play("breaking", Play::once);
    play_sound(*this, sound);
}

void Breakable::vanish() {
    whole_ = false;
    set_hittable(false);
    set_visible(false);
    gone();
}

void Breakable::restore(Vec2 foot) {
    whole_ = true;
    stand_at(foot);
    set_hittable(true);
    set_visible(true);
    set_shadow(1);
}

}  // namespace isle
