#include "anchor/anchor.hpp"

#include <algorithm>
#include <butai/kit/effects.hpp>
#include <butai/scene/scene.hpp>
#include <cmath>

#include "anchor/scuffs.hpp"
#include "combat/lesson.hpp"
#include "combat/load.hpp"
#include "hero/hero.hpp"

namespace isle {

namespace {
constexpr int catch_stop = 2;
constexpr int parry_stop = 4;
// How long Mina's poses show.
constexpr struct {
    int toss = 17;
    int hurl = 22;
    int dredge = 30;
    int take_back = 10;
} gesture_steps;
}  // namespace

Anchor::Anchor(Hero& hero) : hero_(hero), angle_(hero.facing().angle()) {
    if (hero.rules() == Rules::adventure) aids.emplace();
    set_position(hero.center() + hero.facing() * tuning.standby_distance);
    listen<Wounded>(hero, [this] { flinch(); });
}

void Anchor::flinch() {
    if (state_ == State::winch) enter(State::returning);
    if (state_ != State::grab || (aids && hero_->last_wound() <= aids->light_wound)) return;
    const float charge = charge_;
    let_go();
    if (aids) set_charge(charge * aids->charge_after_wound);
}

Actor* Anchor::held() const { return load_owner_ && load_->held() ? load_owner_.get() : nullptr; }

Load* Anchor::surrender() {
    if (held() == nullptr) return nullptr;
    load_owner_ = {};
    enter(State::returning);
    return load_;
}

void Anchor::after_move(Step& step) {
    if (!hero_) {
        if (held() != nullptr) load_->drop();
        return release();
    }
    tuck();
    show_weight();
    Orders orders = read(step);
    if (aids) keep_early_press(step, orders);
    switch (state_) {
        case State::standby: return stand_by(orders);
        case State::thrown: return fly(orders);
        case State::grab: return swing(orders);
        case State::winch: return winch(orders);
        case State::returning: return come_back();
        case State::pull:
            if (!hero_->flying()) enter(State::standby);
    }
}

Anchor::Orders Anchor::read(const Step& step) const {
    if (!visible() || !hero_->active() || !hero_->standing()) return {};
    const PlayerInput& input = step.input().player(hero_->controls.slot);
    Orders orders{input.direction(), input.pressed("anchor"), input.held("anchor"), input.held("aim")};
    if (hero_->settling()) orders.direction = hero_->facing();
    const Pointer& pointer = step.input().pointer();
    const bool pointing = input.device() == Device::mouse || input.device() == Device::touch;
    if (pointing && (pointer.present || pointer.pressed())) {
        orders.pointer = pointer.world - waist_height;
        orders.pointer_pressed = pointer.pressed();
    }
    return orders;
}

void Anchor::enter(State state) {
    if (state_ == State::grab) charge_ = 0;
    state_ = state;
    hero_->inertia().burdened = state == State::thrown || state == State::grab;
    hero_->set_carrying(state == State::grab);
    hero_->set_swing({});
    if (state != State::thrown) mark_ = {};
    switch (state) {
        case State::standby: return play_sound(*this, "sounds/anchor_catch.wav");
        case State::thrown: return play_sound(*this, "sounds/anchor_throw.wav");
        case State::winch:
        case State::grab: return play_sound(*this, "sounds/anchor_grab.wav");
        case State::pull: return play_sound(*this, "sounds/anchor_pull.wav");
        case State::returning: return play_sound(*this, "sounds/anchor_return.wav");
    }
}

void Anchor::go_to(Vec2 point) {
    set_position(point, Arrival::smooth);
    const Vec2 away = point - hero_->center();
    angle_ = (away == Vec2{} ? hero_->facing() : away).angle();
}

void Anchor::stand_by(const Orders& orders) {
    // With the aids it also follows a walk that the pointer leads.
    const Vec2 toward = aids && orders.direction == Vec2{} ? hero_->facing() : orders.direction;
    if (toward != Vec2{} && !orders.aiming) {
        angle_ = math::wrap_angle(angle_ + math::angle_between(angle_, toward.angle()) * tuning.turn_share);
    }
    const Vec2 out = Vec2::from_angle(angle_);
    set_position(hero_->center() + out * tuning.standby_distance, Arrival::smooth);
    velocity_ = {};
    if (!visible()) return;

    for (Actor& other : scene().actors_in(Circle{position(), tuning.radius})) {
        // In the adventure she carries it on her back, where it keeps no enemy off.
        if (!aids || !other.has_tag("enemy")) deal(other, {Blow::Kind::brush, 0, out, this});
    }
    if (aids) return aid_throw(orders);
    if (orders.pressed) launch(out);
}

void Anchor::launch(Vec2 direction) {
    velocity_ = direction * tuning.throw_speed;
    hero_->inertia().recoil = velocity_ * -recoil_share();
    hero_->face(direction);
    hero_->play("attack");
    hero_->gesture("attack", gesture_steps.toss, Gesture::whole);
    enter(State::thrown);
}

void Anchor::fly(const Orders& orders) {
    if (!aids && !orders.held) return enter(State::returning);
    const Vec2 steered = mark_ ? mark_->center() - position() : velocity_ + orders.direction * tuning.throw_steer;
    if (steered != Vec2{}) velocity_ = steered.normalized() * tuning.throw_speed;
    if (sweep(position(), position() + velocity_)) return;
    if (distance(position(), hero_->center()) <= tuning.chain) return;
    if (aids) come_down(position());
    enter(State::returning);
}

// Goes from `from` to `to`, unless something on the way ends the throw: then it is true.
bool Anchor::sweep(Vec2 from, Vec2 to) {
    std::optional<Vec2> wall = wall_between(scene(), from, to);
    // A throw at nothing clanks on what she sees, and does not slip behind a tower.
    const bool free = aids && !mark_ && !wall;
    if (free && behind_prop(scene(), to) && !behind_prop(scene(), hero_->center())) wall = lerp(from, to, 0.5F);
    const Vec2 end = wall.value_or(to);
    const int parts = std::max(1, static_cast<int>(std::ceil(distance(from, end) / tuning.radius)));
    for (int part = 1; part <= parts; ++part) {
        go_to(lerp(from, end, static_cast<float>(part) / static_cast<float>(parts)));
        for (Actor& other : scene().actors_in(Circle{position(), tuning.radius})) {
            if (touch(other)) return true;
        }
    }
    if (!wall) return false;
    play_sound(*this, "sounds/anchor_strike.wav");
    Effects::of(scene()).sparks(position());
    if (aids) {
        Effects::of(scene()).shake(1.5F, 6);
        Scuffs::of(scene()).dent(position() - velocity_.normalized() * tuning.radius);
        drag_.start(aids->parried_steps / 3);
    }
    enter(State::returning);
    return true;
}

bool Anchor::touch(Actor& other) {
    const Vec2 direction = velocity_.normalized();
    const Answer answer = answer_to_throw(other, direction);
    if (answer == Answer::none) return false;
    // On its way to a highlighted target, only an enemy can get in between.
    if (aids && (mark_ ? &other != mark_.get() && !other.has_tag("enemy") : !wants(other))) return false;

    const bool fished = answer == Answer::deep || answer == Answer::light;
    if (fished && !tough(other) && ground_at(scene(), other.center()) == Ground::water) {
        hero_->gesture("dredge", gesture_steps.dredge, Gesture::whole);
    }
    if (answer == Answer::guarded) {
        glance_off(other);
    } else if (Load* load = answer == Answer::light ? other.as<Target>()->hooked() : nullptr) {
        load_ = load;
        load_owner_ = load->owner();
        hook(other);
    } else if (answer == Answer::ring) {
        bite_ring(other);
    } else if (const auto landing =
                   answer == Answer::post && hero_->standing() ? hero_->landing_by(other) : std::nullopt) {
        go_to(other.center());
        hero_->fly_to(*landing, tuning.pull_speed);
        other.as<Target>()->grappled();
        enter(State::pull);
    } else {
        if (answer != Answer::deep) play_sound(*this, "sounds/anchor_strike.wav");
        enter(State::returning);
        deal(other, {Blow::Kind::strike, tuning.strike_damage, direction, this});
    }
    return true;
}

void Anchor::hook(Actor& other) {
    // Before she holds it, or the hurt would make her let go.
    const int sting = aids && aids->spine_proof ? 0 : other.as<Target>()->sting();
    if (sting > 0 && hero_->hurt(sting, other)) {
        for (const float share : {0.25F, 0.5F, 0.75F})
            Effects::of(scene()).sparks(lerp(hero_->center(), other.center(), share));
        teach(other, "sting");
    }
    go_to(load_->owner().center());
    slack_ = distance(position(), hero_->center());
    if (aids) {
        velocity_ = led_ = {};
        turned_ = 0;
        load_->bonus_damage = aids->bonus_damage;
        load_->bonus_swing_damage = aids->bonus_swing_damage;
        charge_kept_.start(aids->charge_kept_steps);
        if (tough(other)) scene().hit_stop(catch_stop);
    }
    enter(State::grab);
    Effects::of(scene()).sparks(position());
    load_->grab();
}

void Anchor::glance_off(Actor& other) {
    play_sound(*this, "sounds/parry.wav");
    Effects::of(scene()).show("sprites/parry.json", lerp(position(), other.center(), 0.5F) + waist_height);
    Effects::of(scene()).show("sprites/guard.json", other.center() + waist_height * 5);
    scene().hit_stop(parry_stop);
    if (aids) drag_.start(aids->parried_steps);
    enter(State::returning);
    other.as<Target>()->parry(velocity_.normalized());
}

void Anchor::swing(const Orders& orders) {
    if (held() == nullptr) return enter(State::returning);
    if (!hero_->standing() || (!aids && !orders.held)) return let_go();
    if (load_->struggle() >= 1) {
        play_sound(*this, "sounds/wriggle.wav");
        return let_go();
    }

    const Vec2 push = aids ? aid_swing(orders) : orders.direction.normalized();
    velocity_ += push * (orders.aiming ? tuning.aimed_push : tuning.swing_push);
    velocity_ *= orders.aiming ? tuning.aimed_kept : tuning.swing_kept;

    Vec2 away = position() + velocity_ - hero_->center();
    if (away.length() < tuning.nearest) {
        away = (away == Vec2{} ? hero_->facing() : away.normalized()) * tuning.nearest;
        velocity_ *= tuning.nearest_kept;
    }
    slack_ = aids ? std::max(aids->swing_radius, slack_ - aids->reel_speed) : tuning.chain;
    const float before = angle_;
    go_to(hero_->center() + away.limited(std::min(slack_, tuning.chain)));
    if (!aids) return load_->carry(position());
    const float turn = math::angle_between(before, angle_);
    hero_->set_swing(std::abs(turn) >= aids->least_turn ? std::optional(angle_) : std::nullopt);
    wind(turn);
    charge_ >= aids->harmful_charge ? load_->carry(position()) : load_->trail(position());
    if (held() != nullptr) aid_hurl(orders);
}

Vec2 Anchor::hurl_velocity() const {
    return velocity_ * tuning.hurl_share + Vec2::from_angle(angle_) * tuning.hurl_speed;
}

void Anchor::let_go() {
    if (held() == nullptr) return enter(State::returning);
    aids ? set_down() : hurl(hurl_velocity(), load_->tuning.flight_steps, Force::swung);
}

void Anchor::hurl(Vec2 velocity, int steps, Force force) {
    load_->hurl(velocity, hero_->center(), steps, mark_.get(), force);
    load_owner_ = {};
    const bool heaves = aids && force != Force::toss;
    hero_->play(heaves ? Name("hurl") : Name("attack"));
    hero_->gesture(heaves ? Name("hurl") : Name("attack"), heaves ? gesture_steps.hurl : gesture_steps.toss,
                   Gesture::whole);
    if (heaves) play_sound(*hero_, "sounds/fights/mina_heave.wav");
    const float pitch = force == Force::toss ? 1.4F : force == Force::full ? 0.8F : 1;
    static const SoundVariants takes{{"sounds/hurl.wav", "sounds/hurl_2.wav", "sounds/hurl_3.wav"}, 0};
    scene().audio().play(takes, {.at = position(), .pitch = pitch});
    if (force == Force::full) Effects::of(scene()).shake(2, 8);
    enter(State::returning);
}

void Anchor::come_back() {
    const Vec2 way = hero_->center() - position();
    if (aids && !drag_.ready()) {
        drag_.step();
        Scuffs::of(scene()).scrape(position());
        if (way.length() > tuning.catch_distance) go_to(position() + way.limited(aids->drag_speed));
        return;
    }
    const float speed = aids ? aids->return_speed : tuning.return_speed;
    velocity_ = (way == Vec2{} ? -hero_->facing() : way.normalized()) * speed;
    // It stops short of her, so that its angle stays what it was.
    go_to(way.length() > speed ? position() + velocity_ : position());
    if (distance(position(), hero_->center()) > tuning.catch_distance) return;
    hero_->inertia().recoil = velocity_ * recoil_share();
    hero_->gesture("catch", gesture_steps.take_back);
    enter(State::standby);
}

}  // namespace isle
