// What the anchor looks like: itself, its chain, its charge, and the mark on its target.
#include <algorithm>
#include <butai/graphics/canvas.hpp>
#include <butai/graphics/sheet.hpp>
#include <butai/kit/effects.hpp>
#include <butai/kit/figure.hpp>
#include <butai/scene/scene.hpp>
#include <cmath>
#include <limits>

#include "anchor/anchor.hpp"
#include "hero/hero.hpp"
#include "terrain/terrain.hpp"

namespace isle {

namespace {

const Name anchor_sheet = "sprites/anchor.json";
const Name chain_sheet = "sprites/chain.json";
const Name mark_sheet = "sprites/target.json";

constexpr float link_length = 8;
constexpr float ring_offset = 11;  // From the middle of the anchor to its ring.
constexpr float hand_offset = 9;
constexpr Vec2 hand_drop{0, 5};  // Her hands are lower than the anchor.
constexpr float tuck_speed = 0.25F;
constexpr float arms_length = 18;
constexpr float bite = 18;
constexpr float rest_drop = 8;
constexpr int steps_a_bob = 15;
constexpr Vec2 shoulder{17, -17};      // From her feet.
constexpr float carried_swing = 0.3F;  // Radians.
constexpr float mark_range = 80;
constexpr float slack_sag = 11;
constexpr Color mark_glow = Color::hex(0x605840);
constexpr int steps_a_mark_frame = 10;
constexpr Color guarded_tint = Color::hex(0x6A6A8C);

constexpr struct {
    int pieces = 24;
    Vec2 radii{30, 22};
    Color rim = Color::hex(0x1B1528);
    Color empty = Color::hex(0xC9CAD6);
    Color toss = Color::hex(0xFBEEC8);
    Color swung = Color::hex(0xF9B93F);
    Color full = Color::hex(0x6FD2D6);
    Color glint = Color::hex(0xFDFAF0);
} ring_look;

void draw_centered(Canvas& canvas, const Sprite& sprite, Vec2 center) {
    canvas.draw(sprite, center - measure(canvas.assets(), sprite).half());
}

// Each link sorts by the ground below it, so the chain passes behind and in front of what it should.
void draw_chain(Canvas& canvas, Vec2 ring, Vec2 hand, float sag, float drop, bool brass) {
    const int links = std::max(1, static_cast<int>(std::lround(distance(ring, hand) / link_length)));
    const float angle = (ring - hand - hand_drop).angle();
    for (int link = links; link > 0; --link) {
        const float share = static_cast<float>(link) / static_cast<float>(links);
        const Vec2 ground = lerp(ring, hand, share);
        canvas.set_depth({0, ground.y + 6});
        draw_centered(canvas, {.image = chain_sheet, .frame = link % 2 + (brass ? 2 : 0), .rotation = angle},
                      ground + waist_height + hand_drop * share + Vec2{0, hop(link, links, sag) + drop * (1 - share)});
    }
}

// Four small corners round the target. They lie under everyone, so they cover neither it nor a face.
void draw_mark(Canvas& canvas, const Actor& target, bool guarded) {
    constexpr float quarter = 24;
    const auto frames = std::ssize(canvas.assets().get<Sheet>(mark_sheet).frames());
    const auto frame = static_cast<int>(target.scene().steps() / steps_a_mark_frame % frames);
    const Sprite mark{.image = mark_sheet,
                      .frame = guarded ? 0 : frame,
                      .tint = guarded ? guarded_tint : colors::white,
                      .opacity = guarded ? 0.55F : 1};
    const Vec2 middle = target.drawn_position(canvas) + target.hit_area().center() + target.as<Target>()->mark_offset();
    const float apart = std::clamp(target.bounds().width / 2 - 8, tough(target) ? 9.0F : 2.0F, 40.0F);
    canvas.set_depth({0, std::numeric_limits<float>::lowest()});
    for (const Vec2 side : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{1, 1}}) {
        const Vec2 at = middle + side * apart;
        canvas.set_clip(Rect{at + (side - Vec2{1, 1}) * (quarter / 2), Size{quarter, quarter}});
        draw_centered(canvas, mark, at);
    }
    canvas.set_clip(std::nullopt);
    canvas.light(middle, {.radius = 48 + apart, .color = mark_glow});
}

// A foe or a post is marked from afar. The mark on anything else would give a puzzle away, so she must be near that
// or point at it.
bool shows_mark(const Actor& target, Answer answer, const Hero& hero) {
    const Device device = hero.scene().input().device();
    return tough(target) || answer == Answer::post || device == Device::mouse || device == Device::touch ||
           distance(target.center(), hero.center()) <= mark_range;
}

}  // namespace

// It is put away while she rolls, falls, pushes or plays a scene.
void Anchor::tuck() {
    const bool in_the_way =
        !hero_->standing() || (aids && (!hero_->active() || hero_->dodging() || hero_->faces_a_crate(arms_length)));
    shown_ = state_ != State::standby ? 1 : std::clamp(shown_ + (in_the_way ? -tuck_speed : tuck_speed), 0.0F, 1.0F);
}

// A ring round her feet. A glint runs round it, to show the way to fill it.
void Anchor::draw_charge(Canvas& canvas, Vec2 feet) const {
    const Color lit = force() == Force::full    ? ring_look.full
                      : force() == Force::swung ? ring_look.swung
                                                : ring_look.toss;
    const auto glint = scene().steps() / (force() == Force::full ? 1 : 2) % ring_look.pieces;
    const auto share = [](int piece) { return static_cast<float>(piece) / static_cast<float>(ring_look.pieces); };
    const auto point = [&](int piece) {
        const Vec2 out = Vec2::from_angle(2 * math::pi * (share(piece) - 0.25F));
        return feet + Vec2{out.x * ring_look.radii.x, out.y * ring_look.radii.y};
    };
    canvas.set_depth({0, feet.y - ring_look.radii.y});
    for (int piece = 0; piece < ring_look.pieces; ++piece) {
        const bool filled = charge_ >= share(piece + 1);
        canvas.line(point(piece), point(piece + 1), ring_look.rim.faded(filled ? 1 : 0.3F), filled ? 6 : 4);
    }
    for (int piece = 0; piece < ring_look.pieces; ++piece) {
        const bool filled = charge_ >= share(piece + 1);
        const Color color = filled ? lit : ring_look.empty;
        canvas.line(point(piece), point(piece + 1), piece == glint ? ring_look.glint : color, filled ? 4 : 2);
    }
    canvas.light(feet, {.radius = 56, .color = lit, .intensity = charge_ / 2});
}

// It is taut in a throw or a pull, and tightens as a load is whirled. Otherwise it hangs.
float Anchor::chain_sag() const {
    if (state_ == State::winch) return winch_sag();
    if (state_ == State::standby || !drag_.ready()) return slack_sag - 3 * lift_;
    if (state_ == State::grab) return slack_sag * std::max(0.0F, 1 - 3 * charge_);
    return state_ == State::returning ? slack_sag : 0;
}

void Anchor::load(Assets& assets) {
    for (const Name& sheet : {anchor_sheet, chain_sheet, mark_sheet}) assets.get<Sheet>(sheet);
}

// It hangs from her shoulder, stands beside her or drags behind her, and is never drawn over her face.
void Anchor::draw_carried(Canvas& canvas, Vec2 feet) const {
    const float side = shoulder_side();
    const bool moves = hero_->movement() != Vec2{};
    const float bob = moves ? hop(static_cast<int>(scene().steps() % steps_a_bob), steps_a_bob, 1) : 0;
    const Vec2 ground = feet + shown_offset();
    const Vec2 at = lerp(ground - Vec2{0, 4 * (1 - trailing_)}, feet + Vec2{shoulder.x * side, shoulder.y}, lift_) -
                    Vec2{0, 3 * bob};
    // Upright, its pixels stay crisp. It swings back a little as she walks.
    const float upright = math::pi / 2 - side * carried_swing * bob;
    const float angle = upright + math::angle_between(upright, shown_offset().angle()) * trailing_;
    if (trailing_ > 0.5F) {
        const Vec2 out = shown_offset().normalized();
        draw_chain(canvas, ground - out * ring_offset, feet + out * hand_offset, 2, rest_drop, look.brass_links);
    }
    canvas.set_depth({0, trailing_ > 0.5F ? ground.y + 6 : feet.y - 1});
    if (trailing_ <= 0.5F) {  // The link by which it hangs.
        const Sprite link{.image = chain_sheet, .frame = look.brass_links ? 2 : 0, .opacity = shown_};
        draw_centered(canvas, link, at - Vec2::from_angle(angle) * ring_offset - Vec2{side * 6, 0});
    }
    draw_shadow(canvas, ground + Vec2{0, 6}, 24, shown_ * (1 - lift_));
    draw_centered(canvas,
                  {.image = anchor_sheet, .frame = static_cast<int>(look.metal), .rotation = angle, .opacity = shown_},
                  at);
}

void Anchor::render(Canvas& canvas) const {
    if (!hero_) return;
    if (mark_ && state_ != State::thrown && (state_ != State::standby || !hero_->faces_a_crate(arms_length))) {
        const Answer answer = answer_of(*mark_, (mark_->center() - hero_->center()).normalized());
        if (shows_mark(*mark_, answer, *hero_))
            draw_mark(canvas, *mark_, answer == Answer::guarded && state_ != State::grab);
    }
    if (shown_ == 0) return;

    const Vec2 feet = hero_->drawn_position(canvas) + hero_->hit_area().center();
    if (aids && (state_ == State::grab || charge_ > 0)) draw_charge(canvas, feet);
    draw_aim(canvas, feet);
    if (aids && state_ == State::standby) return draw_carried(canvas, feet);
    const Vec2 out = Vec2::from_angle(angle_);
    const Vec2 place = drawn_position(canvas);
    const float drop = (1 - lift_) * rest_drop;
    // It bites into the near side of what it holds, and leaves that in sight.
    const bool biting = state_ == State::grab || state_ == State::pull;
    const Vec2 at = lerp(feet, place, shown_) - out * (biting || state_ == State::winch ? bite : 0);

    if (distance(at, feet) > ring_offset + hand_offset) {
        draw_chain(canvas, at - out * ring_offset, feet + out * hand_offset, chain_sag(), drop, look.brass_links);
    }
    if (state_ == State::winch) draw_winch(canvas, feet + out * hand_offset);
    canvas.set_depth({state_ == State::winch ? 1 : 0, biting ? std::min(at.y, position().y) : at.y + 6});
    draw_shadow(canvas, at + Vec2{0, 6}, 24, shown_);
    const Sprite iron{
        .image = anchor_sheet, .frame = static_cast<int>(look.metal), .rotation = angle_, .opacity = shown_};
    draw_centered(canvas, iron, at + waist_height + Vec2{0, drop});
}

}  // namespace isle
