#include "butai/scene/scroller.hpp"

#include <algorithm>
#include <cmath>

#include "butai/scene/sprite_actor.hpp"
#include "scene/actor_store.hpp"

namespace butai {

namespace {

unsigned teleports_of(const Actor& actor) { return detail::ActorAccess::body(actor).teleports; }

float approach(float from, float aim, float pace) {
    const float way = aim - from;
    if (std::abs(way) > pace + 1.0F / 64) return from + std::copysign(pace, way);
    return std::abs(way) > 1 ? from + std::copysign(1.0F, way) : aim;
}

// The offset nearest to `offset` from `low` to `high`; their middle if they have crossed.
float between(float offset, float low, float high) {
    return low > high ? (low + high) / 2 : std::clamp(offset, low, high);
}

void check(Vec2 place) {
    if (!place.finite()) throw Error("the scroller was given a place that is not finite");
}

}  // namespace

void Scroller::follow(const Actor& target, Follow mode) {
    targets_.assign(1, {target, target.position(), teleports_of(target)});
    mode_ = mode;
    goal_ = offset_;
    panned_to_.reset();
    glide_steps_ = 0;
    if (scene_.steps() == 0) placed_ = false;
    if (!placed_) snap();
}

void Scroller::also_follow(const Actor& target) {
    targets_.push_back({target, target.position(), teleports_of(target)});
    mode_ = Follow::margin;
    if (!placed_) snap();
}

void Scroller::stop_following() { targets_.clear(); }

void Scroller::snap() {
    std::erase_if(targets_, [](const Target& target) { return !target.actor; });
    jump_to(clamped(aim()));
}

void Scroller::set_offset(Vec2 offset) {
    check(offset);
    panned_to_.reset();
    placed_ = true;
    jump_to(offset);
}

void Scroller::jump_to(Vec2 offset) {
    previous_ = offset_ = goal_ = offset;
    glide_steps_ = 0;
    for (Target& target : targets_) {
        if (target.actor) target = {target.actor, target.actor->position(), teleports_of(*target.actor)};
    }
}

Size Scroller::view_size() const {
    const Services* services = scene_.services_;
    const Size screen = services != nullptr ? services->view_size() : Size{};
    return {screen.width / zoom_, screen.height / zoom_};
}

Rect Scroller::view() const { return {-offset_, view_size()}; }

void Scroller::set_zoom(float zoom) {
    if (!(zoom >= 1.0F / 64 && zoom <= 64)) throw Error("the zoom must be from 1/64 to 64");
    const Vec2 half_before = view_size().half();
    zoom_ = zoom;
    for (Vec2* offset : {&offset_, &previous_, &goal_, &glide_from_}) *offset += view_size().half() - half_before;
}

void Scroller::glide(int steps) {
    glide_from_ = offset_;
    glide_steps_ = steps;
    glide_gone_ = 0;
}

void Scroller::pan_to(Vec2 point, int steps) {
    check(point);
    panned_to_ = point;
    placed_ = true;
    glide(steps);
}

void Scroller::pan_back(int steps) {
    panned_to_.reset();
    std::erase_if(targets_, [](const Target& target) { return !target.actor; });
    goal_ = aim();
    glide(steps);
}

void Scroller::lock_to(const Rect& room, int steps) {
    if (!Shape(room).valid()) throw Error("the scroller was given a room that is not finite, or has a negative size");
    room_ = room;
    glide(steps);
    if (!placed_) snap();
}

void Scroller::unlock(int steps) {
    room_.reset();
    glide(steps);
}

void Scroller::shake(float pixels, int steps) {
    if (!(pixels >= shake_) || !std::isfinite(pixels) || steps <= 0) return;
    shake_ = pixels;
    shake_decay_ = pixels / static_cast<float>(steps);
}

Vec2 Scroller::aim() const {
    const Vec2 middle = view_size().half();
    if (panned_to_) return middle - *panned_to_;
    if (targets_.empty()) return goal_;
    const Actor& target = *targets_.front().actor;
    if (mode_ == Follow::margin) return within_margins(middle - target.center());
    const auto* walker = mode_ == Follow::look_ahead ? target.as<SpriteActor>() : nullptr;
    const Vec2 facing = walker != nullptr ? walker->facing() : Vec2{};
    const Vec2 ahead{tuning.look_ahead.x * std::round(facing.x), tuning.look_ahead.y * std::round(facing.y)};
    return middle - target.center() - ahead;
}

Vec2 Scroller::chased(const Target& target) const {
    const Vec2 kept = goal_ - (target.actor->position() - target.seen_at);
    const float speed = std::max(1.0F, detail::ActorAccess::body(*target.actor).walk_speed);
    const Vec2 wanted = aim();
    return {approach(kept.x, wanted.x, tuning.pace.x * speed), approach(kept.y, wanted.y, tuning.pace.y * speed)};
}

Vec2 Scroller::within_margins(Vec2 offset) const {
    const auto box_of = [](const Target& target) { return detail::Convex::of(target.actor->bounds()).box; };
    detail::Box all = box_of(targets_.front());
    for (const Target& target : targets_) all = all.joined(box_of(target));
    const Size view = view_size();
    const Vec2 margin{std::min(tuning.margin.x, view.width / 2), std::min(tuning.margin.y, view.height / 2)};
    return {between(offset.x, margin.x - all.x0, view.width - margin.x - all.x1),
            between(offset.y, margin.y - all.y0, view.height - margin.y - all.y1)};
}

Vec2 Scroller::clamped(Vec2 offset) const {
    const Rect room = room_.value_or(Rect{{}, scene_.size()});
    const Size view = view_size();
    return {between(offset.x, view.width - room.right(), 0 - room.x),
            between(offset.y, view.height - room.bottom(), 0 - room.y)};
}

void Scroller::step_shake() {
    shaken_ = shake_ > 0 ? shake_random_.direction() * shake_ : Vec2{};
    shake_ = std::max(0.0F, shake_ - shake_decay_);
}

void Scroller::step() {
    step_shake();
    std::erase_if(targets_, [](const Target& target) { return !target.actor; });
    const bool teleported = std::ranges::any_of(
        targets_, [](const Target& target) { return target.teleports != teleports_of(*target.actor); });
    if (!std::exchange(placed_, true) || (teleported && !panned_to_)) return snap();

    if (panned_to_ || targets_.empty()) {
        goal_ = clamped(aim());
    } else {
        goal_ = clamped(mode_ == Follow::margin ? within_margins(goal_) : chased(targets_.front()));
    }
    for (Target& target : targets_) target = {target.actor, target.actor->position(), teleports_of(*target.actor)};

    previous_ = std::exchange(offset_, goal_);
    if (!gliding()) return;
    const float share = static_cast<float>(++glide_gone_) / static_cast<float>(glide_steps_);
    offset_ = lerp(glide_from_, goal_, share * share * (3 - 2 * share));
}

void Scroller::hold() {
    if (!placed_) snap();
    previous_ = offset_;
    shaken_ = {};
}

// The canvas rounds positions and the offset apart, so that props keep their spacing. Under a moving camera the two
// roundings would make the target tremble by a pixel, so there the offset is chosen to round their sum instead.
Vec2 Scroller::drawn_offset(float interpolation) const {
    Vec2 offset = lerp(previous_, offset_, interpolation);
    if (!targets_.empty() && targets_.front().actor && !panned_to_) {
        const detail::Body& body = detail::ActorAccess::body(*targets_.front().actor);
        const Vec2 at = lerp(body.previous, body.position, interpolation);
        const auto steadied = [&](float place, float shift) {
            constexpr float bias = 1.0F / 32;  // Keeps a sum that rests on a half from flickering in its last bit.
            return (std::floor((place + shift) * zoom_ + 0.5F + bias) - std::floor(place * zoom_ + 0.5F)) / zoom_;
        };
        if (previous_.x != offset_.x) offset.x = steadied(at.x, offset.x);
        if (previous_.y != offset_.y) offset.y = steadied(at.y, offset.y);
    }
    return offset + shaken_;
}

}  // namespace butai
