#include "village/seabird.hpp"

#include <algorithm>
#include <butai/graphics/canvas.hpp>
#include <butai/graphics/sheet.hpp>
#include <butai/kit/effects.hpp>
#include <butai/kit/figure.hpp>
#include <butai/map/map_object.hpp>
#include <butai/scene/scene.hpp>

#include "anchor/anchor.hpp"
#include "hero/hero.hpp"

namespace isle {

namespace {
constexpr struct {
    float shy = 58;    ///< It takes off when they are this near,
    float safe = 130;  ///< and comes back when they are this far.
    Vec2 escape{380, -150};
    float climb = 190;
    int flight_steps = 130;
    int least_absence = 360;
} seabird;
}  // namespace

Seabird::Seabird(const MapObject& object) : Actor(object.position()) {
    // Each starts at another point of its pecking, so that a flock is never in step.
    on<Spawned>([this] {
        const int offset = static_cast<int>(position().x * 7 + position().y * 3) % 150;
        show("idle");
        for (int i = 0; i < offset; ++i) animator_.step();
        sprite_.flip_x = offset % 2 == 1;
    });
}

void Seabird::show(const Name& tag) { animator_.play(scene().assets().get<Sheet>(sprite_.image), tag); }

float Seabird::room() const {
    const Anchor& anchor = *scene().first<Anchor>();
    const float to_mina = distance(scene().first<Hero>()->center(), position());
    return anchor.visible() ? std::min(to_mina, distance(anchor.position(), position())) : to_mina;
}

void Seabird::update(Step& /*step*/) {
    if (room() < seabird.shy && stays_away_ == 0) {
        if (perched()) {
            const bool east = position().x >= scene().first<Hero>()->center().x;
            escape_ = {east ? seabird.escape.x : -seabird.escape.x, seabird.escape.y};
            show("fly");
            play_sound(*this, "sounds/gull.wav");
        }
        stays_away_ = seabird.least_absence;
    }
    if (stays_away_ > 0) {
        gone_ = std::min(gone_ + 1, seabird.flight_steps);
        if (stays_away_ > 1 || room() >= seabird.safe) --stays_away_;
        sprite_.flip_x = escape_.x > 0;
    } else if (!perched()) {
        sprite_.flip_x = escape_.x < 0;
        if (--gone_ == 0) show("idle");
    }
    animator_.step();
    sprite_.frame = animator_.frame();
}

void Seabird::render(Canvas& canvas) const {
    if (gone_ == seabird.flight_steps) return;
    const float share = static_cast<float>(gone_) / static_cast<float>(seabird.flight_steps);
    const Vec2 ground = position() + escape_ * share * (0.4F + 0.6F * share);
    const Size size = measure(canvas.assets(), sprite_);
    draw_shadow(canvas, ground - Vec2{0, 2}, 16, 1 - share);
    canvas.set_depth({perched() ? 0 : 2, ground.y});
    canvas.draw(sprite_, ground - Vec2{size.width / 2, size.height + seabird.climb * share});
}

}  // namespace isle
