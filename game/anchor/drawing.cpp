// What the anchor looks like: itself, its chain, and the mark on its target.
#include <algorithm>
#include <butai/graphics/canvas.hpp>
#include <butai/graphics/sheet.hpp>
#include <butai/scene/scene.hpp>
#include <cmath>

#include "anchor/anchor.hpp"
#include "combat/effects.hpp"
#include "hero/hero.hpp"
#include "world/figure.hpp"
#include "world/terrain.hpp"

namespace isle {

namespace {

const Name anchor_sheet = "sprites/anchor.json";
const Name chain_sheet = "sprites/chain.json";
const Name mark_sheet = "sprites/target.json";

constexpr float link_length = 7;
constexpr float ring_offset = 11;  // From the middle of the anchor to its ring.
constexpr float hand_offset = 8;
constexpr int steps_a_mark_frame = 10;

void draw_centered(Canvas& canvas, const Sprite& sprite, Vec2 center) {
    canvas.draw(sprite, center - measure(canvas.assets(), sprite).half());
}

// Each link sorts by the ground below it, so the chain passes behind and in front of what it should.
void draw_chain(Canvas& canvas, Vec2 ring, Vec2 hand, float sag) {
    const int links = std::max(1, static_cast<int>(distance(ring, hand) / link_length + 0.5F));
    const float angle = (ring - hand).angle();
    for (int link = links; link > 0; --link) {
        const Vec2 ground = lerp(ring, hand, static_cast<float>(link) / static_cast<float>(links));
        canvas.set_depth({0, ground.y + 6});
        draw_centered(canvas, {.image = chain_sheet, .frame = link % 2, .rotation = angle},
                      ground + waist_height + Vec2{0, hop(link, links, sag)});
    }
}

}  // namespace

void Anchor::load(Assets& assets) {
    for (const Name& sheet : {anchor_sheet, chain_sheet, mark_sheet}) assets.get<Sheet>(sheet);
}

void Anchor::render(Canvas& canvas) const {
    if (!hero_ || (state_ == State::standby && !hero_->standing())) return;
    const Vec2 hand = hero_->drawn_position(canvas) + hero_->hit_area().center();
    const Vec2 out = Vec2::from_angle(angle_);
    // It bites into the near side of what it holds, and leaves that in sight.
    const bool biting = state_ == State::grab || state_ == State::pull;
    const Vec2 at = drawn_position(canvas) - out * (biting ? 16 : 0);

    draw_chain(canvas, at - out * ring_offset, hand + out * hand_offset, state_ == State::standby ? 3 : 0);
    canvas.set_depth({0, at.y + 6});
    draw_shadow(canvas, at + Vec2{0, 6}, 24);
    draw_centered(canvas, {.image = anchor_sheet, .rotation = angle_}, at + waist_height);

    if (!mark_ || state_ == State::thrown) return;
    canvas.set_pass(Pass::unlit);
    const auto frames = std::ssize(canvas.assets().get<Sheet>(mark_sheet).frames());
    draw_centered(canvas,
                  {.image = mark_sheet, .frame = static_cast<int>(scene().steps() / steps_a_mark_frame % frames)},
                  mark_->drawn_position(canvas) + mark_->hit_area().center() + waist_height);
}

}  // namespace isle
