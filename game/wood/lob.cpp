#include "wood/lob.hpp"

#include <butai/graphics/canvas.hpp>
#include <butai/graphics/sheet.hpp>
#include <butai/kit/effects.hpp>
#include <butai/kit/figure.hpp>
#include <butai/scene/scene.hpp>
#include <utility>

#include "terrain/terrain.hpp"

namespace isle {

namespace {
constexpr float lob_arc = 70;
constexpr float lob_turns = 9;  // Radians, over its flight.
constexpr int lob_linger = 4;
}  // namespace

Lob::Lob(Actor& thrower, Vec2 end, LobOptions options)
    : Actor(thrower.center()),
      options_(std::move(options)),
      end_(end),
      warning_(thrower.scene().spawn<Warning>(
          WarningOptions{Zone::disc(end, options_.radius), options_.steps, lob_linger, 1, &thrower})) {
    play_sound(thrower, "sounds/fights/lob.wav");
}

void Lob::load(Assets& assets) { assets.get<Sheet>(options_.sheet); }

void Lob::update(Step& /*step*/) {
    if (++age_ < options_.steps) return;
    Effects::of(scene()).show(options_.burst, end_);
    scene().audio().play(options_.sound, {.at = end_});
    release();
}

void Lob::render(Canvas& canvas) const {
    const float share = static_cast<float>(age_) / static_cast<float>(options_.steps);
    const Vec2 ground = lerp(position(), end_, share);
    const Vec2 up{0, hop(age_, options_.steps, lob_arc) + options_.from_height * (1 - share)};
    const Sprite missile{.image = options_.sheet, .rotation = share * lob_turns};
    draw_shadow(canvas, ground, options_.radius * 0.7F);
    canvas.set_depth({1, 0});
    canvas.draw(missile, ground - up - measure(canvas.assets(), missile).half());
}

void Lob::call_off(Scene& scene) {
    for (Lob& lob : scene.all<Lob>()) {
        if (lob.warning_) lob.warning_->release();
        lob.release();
    }
}

}  // namespace isle
