#include "tide/updraft.hpp"

#include <butai/kit/effects.hpp>
#include <butai/kit/figure.hpp>
#include <butai/scene/scene.hpp>

#include "terrain/terrain.hpp"

namespace isle {

Updraft::Updraft(Breakable& load, Vec2 to)
    : load_(load), from_(load.center()), to_(to), steps_(static_cast<int>(distance(from_, to) / speed) + 1) {
    set_position(from_);
    load.hooked()->grab();
    load.set_shadow(0);
}

void Updraft::update(Step& /*step*/) {
    if (!load_) return release();
    set_position(lerp(from_, to_, static_cast<float>(++age_) / static_cast<float>(steps_)), Arrival::smooth);
    load_->hooked()->trail(position() - Vec2{0, hop(age_, steps_, height)});
    if (age_ < steps_) return;
    load_->hooked()->drop();
    load_->set_shadow(1);
    Effects::of(scene()).show("sprites/thud.json", to_);
    play_sound(*this, "sounds/stone_bounce.wav");
    load_->emit(Landed{ground_at(scene(), to_)});
    release();
}

void Updraft::render(Canvas& canvas) const { draw_shadow(canvas, drawn_position(canvas), 28); }

}  // namespace isle
