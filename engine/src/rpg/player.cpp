#include "butai/rpg/player.hpp"

#include <cmath>

#include "butai/scene/scene.hpp"
#include "map/elevation.hpp"
#include "rpg/dialogue_placement.hpp"
#include "rpg/grid_walk.hpp"
#include "rpg/pointer_walk.hpp"

namespace butai {

namespace {

constexpr int standing_column = 1;

int row_for(Vec2 facing) {
    if (std::abs(facing.x) >= std::abs(facing.y)) return facing.x < 0 ? 1 : 2;
    return facing.y < 0 ? 3 : 0;
}

int column_for(double distance, int last) {
    const double phase = std::fmod(distance, 128);
    if (phase > 96) return 0;
    if (phase > 32 && phase <= 64) return 2;
    return phase > 0 ? standing_column : last;
}

// With opposing keys, the last of these that is held wins.
Vec2 direction_of(const PlayerInput& input) {
    if (input.analog("move")) return input.stick("move");
    constexpr Vec2 choices[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
    Vec2 chosen;
    for (const Vec2 choice : choices) {
        const bool across = choice.x == 0 || (choice.x > 0 ? input.held("right") : input.held("left"));
        const bool along = choice.y == 0 || (choice.y > 0 ? input.held("down") : input.held("up"));
        if (across && along) chosen = choice;
    }
    return chosen.normalized();
}

}  // namespace

Player::Player(Vec2 at, Sprite sprite, const Shape& hit_area)
    : SpriteActor(at, std::move(sprite), hit_area, {"player"}), pointer_walk_(std::make_unique<detail::PointerWalk>()) {
    face({0, -1});
    set_nudges(true);
    Player::animate({});
}

Player::~Player() = default;

void Player::update(Step& step) {
    footsteps.step(*this);
    Vec2 direction;
    bool probing = false;
    bool pointing = false;
    Actor* reached = nullptr;
    detail::GridWalk* grid = detail::GridWalk::of(*this);
    if (active()) {
        const PlayerInput& input = step.input().player(controls.slot);
        if (controls.dash == Dash::toggle && input.pressed("dash")) set_dashing(!dashing());
        if (controls.dash == Dash::hold) set_dashing(input.held("dash"));
        pointing = controls.pointer && controls.slot == 0;
        if (pointing && step.input().pointer().pressed()) press(step.input().pointer().world);
        pointing = pointing && direction_of(input) == Vec2{} && !input.pressed("action");
        pointer_direction_ = pointing ? follow_pointer(step.input().pointer(), reached) : Vec2{};
        wish_asked_ = false;
        direction = wish(input);
        const bool overruled = !wish_asked_ || direction == Vec2{};
        if (pointer_direction_ != Vec2{} && overruled) pointing = false;
        if (grid != nullptr) direction = grid->heading(direction);
        if (!(controls.strafe && input.held("action"))) face(direction);
        if (grid != nullptr) direction = grid->stride(direction);
        probing = controls.interact && input.pressed("action");
    }
    if (!pointing) clear_destination();
    if (grid != nullptr && !active()) grid->interrupt();
    animate(direction);
    if (Actor* target = probing ? interactable() : reached) {
        detail::scene_data<detail::LastInteraction>(scene()) = {target, scene().steps()};
        target->emit(Interact{*this});
    }
    steer(active() ? direction : Vec2{});
}

void Player::press(Vec2 place) {
    clear_destination();
    for (const Handle<Actor>& actor : detail::actors_under(*this, place)) {
        if (actor && take_press(place, actor.get())) return;
        if (actor && actor->has_handler<Interact>()) return pointer_walk_->start(*this, place, actor.get());
    }
    if (!take_press(place, nullptr)) pointer_walk_->start(*this, place, nullptr);
}

Vec2 Player::follow_pointer(const Pointer& pointer, Actor*& reached) {
    const detail::PointerWalk::Order order = pointer_walk_->step(*this, pointer);
    reached = order.reached;
    if (reached != nullptr && detail::GridWalk::of(*this) == nullptr) face_toward(reached->center());
    return order.direction;
}

std::optional<Vec2> Player::destination() const { return pointer_walk_->destination(); }

void Player::clear_destination() { pointer_walk_->stop(); }

Vec2 Player::wish(const PlayerInput& input) {
    wish_asked_ = true;
    return pointer_direction_ != Vec2{} ? pointer_direction_ : direction_of(input);
}

void Player::animate(Vec2 direction) {
    sprite().row = row_for(facing());
    sprite().column = direction == Vec2{} ? standing_column : column_for(distance_walked(), sprite().column);
}

Actor* Player::interactable() const {
    if (const auto* grid = detail::GridWalk::of(*this)) return grid->interactable();
    for (Actor& actor : scene().actors_along({center(), center() + facing() * size().width})) {
        if (&actor != this && actor.has_handler<Interact>() && detail::share_elevation(*this, actor)) return &actor;
    }
    for (Actor& actor : scene().actors_in(Circle{center(), size().width})) {
        if (actor.has_tag("any_side") && actor.has_handler<Interact>() && detail::share_elevation(*this, actor)) {
            return &actor;
        }
    }
    return nullptr;
}

}  // namespace butai
