#include "enemies/enemy.hpp"

#include <algorithm>
#include <butai/graphics/canvas.hpp>
#include <butai/graphics/sheet.hpp>
#include <butai/graphics/silhouette.hpp>
#include <butai/kit/effects.hpp>
#include <string>

#include "combat/daze.hpp"
#include "combat/footway.hpp"
#include "hero/hero.hpp"
#include "world/place.hpp"

namespace isle {

namespace {
constexpr struct {
    float brush_speed = 3;
    float sidestep_speed = 2.5F;
    float behind = 0.3F;  ///< The cosine of the angle within which it does not see an anchor coming.
    int wary_steps = 200;
    int daze_steps = 100;      ///< After a hurl,
    int shaken_steps = 70;     ///< and after a pound.
    int staggered_steps = 20;  ///< After a toss.
    int steady_steps = 300;    ///< For which it then shrugs off the next.
    float slide_kept = 0.85F;
    float lane_margin = 14;  ///< What the hero's own width adds to a lunge's lane.
    float wriggle = 0.7F;    ///< Radians, just before it gets free.
    int vanish_steps = 20;
    float last_knock = 1.5F;     ///< Times the usual, of the blow that downs it.
    float bowling_speed = 3.2F;  ///< Sliding faster, it knocks over whoever is in its way.
    int bowled_steps = 60;
    int victory_stop = 8;
    float flinch = -0.3F;  ///< Its squash, when it is hurt or lands.
} enemy_tuning;

constexpr struct {
    int steps = 150;  ///< For which its life shows after a wound.
    int most_pips = 8;
    Size pip{6, 4};
    Color rim = Color::hex(0x1B1528);
    Color full = Color::hex(0xD8503F);
    Color lost = Color::hex(0x474468);
} life_look;
constexpr Color in_the_dark = Color::hex(0x706058);  ///< The light on one that is after her.
constexpr fx::Silhouette behind_scenery{.color = {107, 32, 64, 150}, .outline = {255, 150, 130, 230}};

}  // namespace

Enemy::Enemy(const MapObject& object, EnemyKind kind) : Enemy(object.position(), std::move(kind), Group::of(object)) {}

Enemy::Enemy(Vec2 feet, EnemyKind kind, Group group) : kit::Enemy(feet, std::move(kind), std::move(group)) {
    on<Grabbed>([this] {
        knock({});
        daze_.start(0);
        reset_pose();
        squash_.set(-enemy_tuning.flinch);
        break_off();
        interrupt();
    });
    on<Landed>([this](const Landed& landed) { land(landed); });
}

void Enemy::update(Step& step) {
    if (!arrived_) keep_clear();
    if (load_.flying() && !group().empty()) {
        marooned_ = marooned_ || ground_at(scene(), center()) != Ground::firm ||
                    ledge_between(scene(), center() - load_.velocity(), center());
    }
    const float struggle = load_.struggle();
    if (struggle > 0.6F)
        sprite().rotation = enemy_tuning.wriggle * (struggle - 0.5F) * (step.number() / 3 % 2 == 0 ? 2 : -2);
    if (load_.update()) return play(load_.flying() ? Name("flying") : Name("held"));

    wary_.step();
    steady_.step();
    life_shown_.step();
    startled_.step();
    look_out();
    slide_ *= enemy_tuning.slide_kept;
    if (dazed() && !life().dead()) {
        daze_.step();
        play("dazed");
        if (spent_) act_out("recover");
        kit::Enemy::shove({});
        return slide();
    }
    if (const std::optional<Pounce> pounce = pounce_) {  // A copy, since it may end in this step.
        go_on_pouncing(*pounce);
    } else if (startled_.ready() || life().dead()) {
        kit::Enemy::update(step);
        keep_apart();
    }
    watch_lunge();
}

void Enemy::slide() {
    move_by(slide_);
    if (slide_.length() < enemy_tuning.bowling_speed) return;
    for (Actor& other : scene().actors_in(bounds().moved(slide_))) {
        auto* pin = &other != this && other.has_tag("enemy") && is_stopped_by(other) ? other.as<Enemy>() : nullptr;
        if (pin == nullptr || pin->dazed() || pin->sting() > 0 || pin->answer(slide_) == Answer::post) continue;
        pin->knock(slide_);
        pin->daze(enemy_tuning.bowled_steps);
        play_sound(*pin, "sounds/bonk.wav");
        Effects::of(scene()).sparks(lerp(center(), pin->center(), 0.5F));
    }
}

void Enemy::after_move(Step& step) {
    kit::Enemy::after_move(step);
    squash_.step(sprite());
    voice.follow(*this);
    // One that is after her shows through the trees.
    set_silhouette(roused() && !life().dead() ? std::optional(behind_scenery) : std::nullopt);
}

void Enemy::watch_lunge() {
    const Hero* hero = scene().first<Hero>();
    if (hero != nullptr && !hero->active()) {
        if (warning_) interrupt();
        return break_off();
    }
    if (winding_up() && !on_screen()) {
        interrupt();
        break_off();
    }
    if (lunge_.ready()) return;
    if (lunge_.steps_left() > kind().lunge.steps + 1) play("wind_up");
    if (lunge_.steps_left() == kind().lunge.steps) {
        Effects::of(scene()).show("sprites/dust_puff.json", center() - facing() * 10);
        squash_.set(enemy_tuning.flinch);
    }
    lunge_.step();
    if (lunge_.ready() && stumble_steps > 0 && hero != nullptr && !hero->life().guarded()) stumble();
}

void Enemy::stumble() {
    daze(stumble_steps);
    spent_ = true;
}

void Enemy::render(Canvas& canvas) const {
    kit::Enemy::render(canvas);
    if (life().dead()) return;
    const Vec2 feet = drawn_position(canvas) + hit_area().center();
    if (roused()) canvas.light(feet, {.radius = 48, .color = in_the_dark});
    if (dazed()) draw_stars(canvas, feet - Vec2{0, size().height * 0.6F}, scene().steps());
    if (wary() && hittable() && answer(-facing()) == Answer::guarded)
        draw_sign(canvas, {.image = "sprites/guard.json", .frame = 1});
    if (!life_shown_.ready() && life().maximum() <= life_look.most_pips && hittable()) draw_life(canvas, feet);
}

void Enemy::draw_life(Canvas& canvas, Vec2 feet) const {
    const float pitch = life_look.pip.width + 2;
    const float width = pitch * static_cast<float>(life().maximum()) + 2;
    const Vec2 corner = feet + Vec2{-width / 2, 12};
    canvas.set_pass(Pass::unlit);
    canvas.fill(Rect{corner, Size{width, life_look.pip.height + 4}}, life_look.rim);
    for (int pip = 0; pip < life().maximum(); ++pip) {
        canvas.fill(Rect{corner + Vec2{2 + pitch * static_cast<float>(pip), 2}, life_look.pip},
                    pip < life().value() ? life_look.full : life_look.lost);
    }
    canvas.set_pass(Pass::world);
}

void Enemy::draw_opening(Canvas& canvas) const {
    draw_sign(canvas, {.image = "sprites/opening.json", .frame = static_cast<int>(scene().steps() / 6 % 2)});
}

void Enemy::draw_sign(Canvas& canvas, const Sprite& sign) const {
    const Vec2 head = drawn_position(canvas) + Vec2{size().width / 2, -height() - 12};
    canvas.set_pass(Pass::unlit);
    canvas.draw(sign, head - measure(canvas.assets(), sign).half());
    canvas.set_pass(Pass::world);
}

void Enemy::act_out(const Name& pose) {
    const Sheet& sheet = scene().assets().get<Sheet>(sprite().image);
    if (sheet.has_tag(pose) || sheet.has_tag(Name(std::string(pose.str()) + "_down"))) play(pose);
}

Answer Enemy::answer(Vec2 heading) const {
    if (life().dead()) return Answer::none;
    const bool open = dazed() || dot(heading, facing()) > enemy_tuning.behind;
    return !open && (wary() || on_guard()) ? Answer::guarded : Answer::light;
}

void Enemy::parry(Vec2 heading) {
    if (warning_) return;
    face(-heading);
    squash_.set(enemy_tuning.flinch / 2);
    knock(heading.perpendicular() * (scene().random().chance(0.5F) ? 1 : -1) * enemy_tuning.sidestep_speed);
}

Outcome Enemy::take(const Blow& blow) {
    if (life().dead()) return Outcome::ignored;
    if (blow.kind == Blow::Kind::toss) {
        if (steady_.ready()) {
            daze(enemy_tuning.staggered_steps);
            knock(blow.direction * kind().knockback);
        }
        steady_.start(enemy_tuning.steady_steps);
        squash_.set(enemy_tuning.flinch);
        return Outcome::blocked;
    }
    if (blow.kind == Blow::Kind::brush) {
        if (!warning_) knock(blow.direction * std::min(enemy_tuning.brush_speed, kind().knockback));
        return Outcome::ignored;
    }
    knock(blow.direction * kind().knockback);
    injure(blow.damage);
    if (life().dead()) knock(blow.direction * kind().knockback * enemy_tuning.last_knock);
    if (blow.kind == Blow::Kind::hurl) daze(enemy_tuning.daze_steps);
    if (blow.kind == Blow::Kind::pound) daze(enemy_tuning.shaken_steps);
    return Outcome::landed;
}

void Enemy::daze(int steps) {
    if (life().dead()) return;
    break_off();
    interrupt();
    const Hero* hero = scene().first<Hero>();
    const auto scaled = static_cast<int>(static_cast<float>(steps) * (hero != nullptr ? hero->tuning.daze_scale : 1));
    spent_ = false;
    if (!dazed()) play_sound(*this, "sounds/dazed.wav");
    daze_.start(std::max(daze_.steps_left(), scaled));
    play("hurt");
}

Warning& Enemy::warn(WarningOptions options) {
    if (warning_) warning_->release();
    options.source = this;
    warning_ = scene().spawn<Warning>(options);
    return *warning_;
}

bool Enemy::lunge_at(const Hero& hero) {
    if (gapes() || must_wait() || !kit::Enemy::lunge_at(hero)) return false;
    const Lunge& lunge = kind().lunge;
    const Vec2 end = center() + facing() * lunge.speed * lunge.steps;
    const float width = kind().footprint.width + 2 * lunge.reach + enemy_tuning.lane_margin;
    const Zone lane = Zone::lane(center(), wall_between(scene(), center(), end).value_or(end), width);
    warn({.area = lane, .steps = lunge.wind_up, .linger = lunge.steps});
    voice.say(*this, "wind_up");
    lunge_.start(lunge.wind_up + lunge.steps + 1);
    return true;
}

void Enemy::break_off() {
    kit::Enemy::hold_back();
    lunge_.start(0);
    if (pounce_) sprite().rotation = 0;
    pounce_.reset();
    if (warning_) warning_->release();
}

void Enemy::knock(Vec2 velocity) {
    kit::Enemy::shove(velocity);
    slide_ = velocity;
}

void Enemy::injure(int damage) {
    break_off();
    startled_.start(0);
    if (damage > 0) life_shown_.start(life_look.steps);
    const bool was_a_foe = has_tag("enemy");
    kit::Enemy::wound(damage);
    if (!life().dead()) return squash_.set(enemy_tuning.flinch);
    const auto fights_on = [](const Enemy& other) { return other.roused() && !other.life().dead(); };
    const bool split = !hittable();
    if (!was_a_foe || split || !roused() || std::ranges::any_of(scene().all<Enemy>("enemy"), fights_on)) return;
    // The blow that ends a fight.
    scene().hit_stop(enemy_tuning.victory_stop);
    Effects::of(scene()).shake(4, 14);
}

void Enemy::land(const Landed& landed) {
    sprite().rotation = 0;
    if (landed.ground != Ground::firm) {
        run(act::parallel(act::scale_to({0, 0}, enemy_tuning.vanish_steps),
                          act::fade_to(0, enemy_tuning.vanish_steps)));
        return injure(life().value());
    }
    squash_.set(enemy_tuning.flinch);
    if (load_.force() == Force::toss) {
        marooned_ = false;
        daze_.start(0);
        wary_.start(enemy_tuning.wary_steps);
        if (const Hero* hero = scene().first<Hero>()) face_toward(hero->center());
        return;
    }
    if (landed.crashed && !landed.bumped) {
        play_sound(*this, "sounds/hit.wav");
        Effects::of(scene()).impact(center(), load_.damage());
        wallop(*this, center());
    }
    knock(load_.velocity().limited(enemy_tuning.brush_speed) * (landed.crashed ? -1 : 1));
    if (marooned_ || (!group().empty() && in_wall(scene(), center()))) return injure(life().value());
    const bool hard = landed.crashed || landed.bumped || load_.force() == Force::full;
    injure(load_.damage() - (hard ? 0 : 1));
    daze(enemy_tuning.daze_steps);
}

}  // namespace isle
