#include "hero/hero.hpp"

#include <algorithm>
#include <butai/kit/effects.hpp>
#include <butai/kit/elevation.hpp>
#include <butai/scene/scene.hpp>
#include <utility>

#include "combat/target.hpp"
#include "terrain/terrain.hpp"

namespace isle {

namespace {

constexpr float flight_height = 6;
constexpr Size body_size{32, 32};  // Her frames are larger, for when she leans and reaches.

kit::HeroOptions for_the_kit(const HeroOptions& options) {
    const bool arena = options.rules == Rules::arena;
    return {.sheet = options.slot == 0 ? Name("sprites/mina.json") : Name("sprites/second_player.json"),
            .life = arena ? arena_life : story_life,
            .keeps_life = !arena};
}

}  // namespace

Hero::Hero(Vec2 feet, HeroOptions options)
    : kit::Hero(feet, for_the_kit(options)), rules_(options.rules), safe_ground_(feet), last_foothold_(feet) {
    sprite().size = body_size;
    controls.slot = options.slot;
    if (rules_ == Rules::arena) {
        controls.dash = Dash::off;
        inertia().tuning = {};
    }
    pass("gap");
    on<HitBegin>([this](const HitBegin& hit) {
        if (hit.other.has_tag("ledge") && !hit.blocked) hop_down();
    });
}

void Hero::update(Step& step) {
    for (Cooldown* wait : {&hop_, &grace_, &settle_, &roll_, &roll_wait_, &roll_safety_, &gesturing_}) wait->step();
    ++mode_steps_;
    // A walk that the pointer leads goes round gaps. Keys and sticks can walk her into one.
    const bool led = step.input().pointer().pressed() || destination();
    if (standing() && led == passed_tags().has("gap")) led ? stop_passing("gap") : pass("gap");
    const PlayerInput& input = step.input().player(controls.slot);
    const Mode mode = mode_;
    const Vec2 faced = facing();
    if (rules_ == Rules::adventure) read_dash(input);
    turned_aside_ = active() && standing() && input.pressed("action") && turn_to_what_is_beside();
    kit::Hero::update(step);
    if (rules_ == Rules::adventure && mode == Mode::standing) steady_facing(input, faced);
    if (mode == Mode::flying) fly();
    if (mode == Mode::falling) fall();
}

// True if she faced nothing to use, and now does.
bool Hero::turn_to_what_is_beside() {
    if (const Actor* ahead = interactable(); ahead != nullptr && !ahead->has_tag("follower")) return false;
    const Actor* best = nullptr;
    for (const Actor& it : scene().actors_in(Circle{center(), tuning.beside})) {
        if (!it.has_handler<Interact>() || it.has_tag("follower") || !same_elevation(*this, it)) continue;
        const Vec2 way = it.center() - center();
        const bool behind = dot(way.normalized(), facing()) < -0.7F;
        if (behind || wall_between(scene(), center(), it.center(), &it)) continue;
        if (best == nullptr || way.length() < distance(best->center(), center())) best = &it;
    }
    if (best == nullptr) return false;
    const Rect area = best->bounds();
    const Vec2 nearest{std::clamp(center().x, area.x, area.right()), std::clamp(center().y, area.y, area.bottom())};
    face_toward(lerp(nearest, best->center(), 0.1F));
    return true;
}

Vec2 Hero::wish(const PlayerInput& input) { return turned_aside_ ? Vec2{} : kit::Hero::wish(input); }

// Nobody lets go of two keys in the same step, so the one that is left turns her only if it stays down.
void Hero::steady_facing(const PlayerInput& input, Vec2 before) {
    const Vec2 keys = input.analog("move") || !active() ? Vec2{} : input.direction();
    const bool one_key = (keys.x == 0) != (keys.y == 0);
    const bool of_the_two = one_key && before.x != 0 && before.y != 0 && dot(keys, before) > 0.5F;
    if (std::exchange(two_keys_, keys.x != 0 && keys.y != 0) && of_the_two)
        settle_.start(swing_angle_ ? tuning.swung_settle_steps : tuning.settle_steps);
    const bool tapped = input.pressed("left") || input.pressed("right") || input.pressed("up") || input.pressed("down");
    if (!of_the_two || tapped) settle_.start(0);
    if (settling()) face(before);
}

void Hero::after_move(Step& step) {
    if (standing()) watch_ground();
    kit::Hero::after_move(step);
    lean_against_the_load();
    if (!standing()) squash_.set(0);
    squash_.step(sprite());
    show_soreness();
}

float Hero::height() const {
    if (flying()) return flight_height + hop(mode_steps_, flight_steps_, flight_arc_);
    return hop(hop_.steps_left(), tuning.hop_steps, tuning.hop_height) + squash_.lift(size().height);
}

bool Hero::hurt(int amount, Actor& enemy) {
    if (!grace_.ready() || evades(enemy) || (ward && ward(enemy)) || !kit::Hero::hurt(amount, enemy)) return false;
    if (rules_ == Rules::arena) {
        deal(enemy, {.damage = tuning.arena_thorns, .direction = (enemy.center() - center()).normalized()});
    }
    return true;
}

Damage Hero::lose(int amount) {
    life_before_wound_ = life().value();
    const Damage damage = kit::Hero::lose(std::min(amount, tuning.most_damage));
    if (damage) squash_.set(-0.25F);
    if (damage) gesturing_.start(0);
    if (damage.fatal) set_mode(Mode::down);
    return damage;
}

void Hero::set_mode(Mode mode) {
    mode_ = mode;
    mode_steps_ = teetered_ = 0;
    roll_.start(0);
    gesturing_.start(0);
    set_hittable(standing());
    inertia().drive = inertia().recoil = stride_ = {};
    sprite().rotation = 0;
    sprite().scale = {1, 1};
    set_shadow(mode == Mode::falling ? 0 : 1);
    clear_destination();
}

}  // namespace isle
