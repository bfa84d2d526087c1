// Which pose the hero shows. Nothing here changes the play.
#include <algorithm>
#include <butai/core/math.hpp>
#include <butai/graphics/canvas.hpp>
#include <butai/graphics/sheet.hpp>
#include <butai/kit/crate.hpp>
#include <butai/kit/effects.hpp>
#include <butai/rpg/dialogue_box.hpp>
#include <butai/scene/scene.hpp>
#include <cmath>
#include <limits>
#include <utility>

#include "hero/hero.hpp"
#include "hero/speech.hpp"

namespace isle {

namespace {

constexpr struct {
    float pushing_reach = 3;
    int run_before_a_skid = 18;
    float about_turn = -0.5F;  ///< The cosine of the least turn that is one.
    int turn_steps = 7;
    int steps_a_stride = 7;
    int steps_a_footfall = 16;
    int throb_steps = 16;
    Color sore = Color::hex(0xFFB8E0);
    int skid_steps = 12;
    int landing_steps = 12;
    int steps_to_fidget = 240;
    int fidget_steps = 243;
    int steps_to_yawn = 100;  ///< Into a fidget.
    float landing_squash = -0.3F;
    float gesture_stretch = 0.16F;
    float stride_stretch = 0.1F;  ///< As she sets off. She sinks as much when she stops.
    float in_the_thick = 84;      ///< How near a foe is when she gets her rim.
    float rim_fades_over = 28;
} acting;

}  // namespace

void Hero::gesture(const Name& pose, int steps, Gesture kind) {
    if (rules_ == Rules::arena || (kind == Gesture::slight && !gesturing_.ready())) return;
    if (gesturing_.ready() || gesture_ != pose) squash_.set(acting.gesture_stretch);
    gesture_ = pose;
    gesture_kind_ = kind;
    gesturing_.start(steps);
}

bool Hero::faces_a_crate(float reach) const {
    const auto ahead = scene().actors_in(bounds().moved(facing() * reach));
    return std::ranges::any_of(ahead, [](const Actor& it) { return it.as<kit::Crate>() != nullptr; });
}

bool Hero::running() const { return active() && movement().length() > walk_speed() + 1 && dashing() && !dodging(); }

void Hero::touch_down() {
    gesture("land", acting.landing_steps);
    squash_.set(acting.landing_squash);
    play_sound(*this, "sounds/fights/mina_land.wav");
    for (const float side : {-16.0F, 16.0F})
        Effects::of(scene()).show("sprites/step_dust.json", center() + Vec2{side, 4});
}

void Hero::animate(Vec2 direction) {
    if (rules_ == Rules::arena) return kit::Hero::animate(direction);
    const bool walks = direction != Vec2{};
    if (std::exchange(walked_, walks) != walks && !carrying_ && active())
        squash_.set(walks ? acting.stride_stretch : -acting.stride_stretch);
    const int ran = std::exchange(run_steps_, walks && running() ? run_steps_ + 1 : 0);
    if (ran >= acting.run_before_a_skid && !walks && active()) skid();
    if (walks && active() && !carrying_ && !dodging()) kick_up_dust(direction);
    if (hop_.steps_left() == 1) touch_down();
    if (!active() || dodging() || (walks && gesture_kind_ == Gesture::slight && gesture_ != Name("turn")))
        gesturing_.start(0);
    const int idled = std::exchange(idle_steps_, 0);

    if (dodging()) return play("roll");
    if (teetering()) return play("teeter");
    if (!hop_.ready()) return play("leap");
    if (!gesturing_.ready()) return play(gesture_);
    if (carrying_) return play(swing_angle_ ? Name("swing") : walks ? Name("carry") : Name("brace"));
    if (walks && faces_a_crate(acting.pushing_reach)) return play("push");
    if (walks) return play(run_steps_ > 0 ? Name("run") : Name("walk"));
    if (active()) return pass_the_time(idled + 1);
    if (movement() != Vec2{}) return;
    turn_to_the_speaker(*this);
    if (const Name part = conversation_pose(*this); !part.empty()) play(part);
}

// She leaves a puff at each stride. An about-turn leaves one too, and she leans into it.
void Hero::kick_up_dust(Vec2 direction) {
    const bool turns = dot(direction.normalized(), movement().normalized()) < acting.about_turn && gesturing_.ready();
    if (turns) {
        gesture("turn", acting.turn_steps);
        play_sound(*this, "sounds/fights/mina_turn.wav");
    }
    const bool treads =
        run_steps_ > 0 ? run_steps_ % acting.steps_a_stride == 1 : scene().steps() % acting.steps_a_footfall == 0;
    if (!turns && !treads) return;
    // Behind her feet or beside them, and never over her face.
    const Vec2 way = direction.normalized();
    const float foot = scene().steps() / acting.steps_a_footfall % 2 == 0 ? 1 : -1;
    const Vec2 heels = center() + Vec2{std::abs(way.x) > 0.5F ? -14 * way.x : 14 * foot, 8};
    Effects::of(scene()).show("sprites/step_dust.json", heels);
}

float Hero::gap_to_a_foe() const {
    float gap = acting.in_the_thick;
    for (const char* tag : {"boss", "enemy", "tough"}) {
        for (const Actor& foe : scene().all(Name(tag))) {
            if (foe.visible()) gap = std::min(gap, distance(center(), foe.center()) - foe.bounds().width / 2);
        }
    }
    return gap;
}

// In the thick of a fight she is drawn once more, with a rim, over all bodies, dust and sparks.
void Hero::render(Canvas& canvas) const {
    kit::Hero::render(canvas);
    if (rules_ == Rules::arena || !standing() || DialogueBox::in(scene()) != nullptr) return;
    const float nearness = std::min(1.0F, (acting.in_the_thick - gap_to_a_foe()) / acting.rim_fades_over);
    if (nearness <= 0) return;
    Sprite again = sprite();
    again.size = {};
    again.flash /= 2;
    const Vec2 at = drawn_position(canvas) + size().half() - measure(canvas.assets(), again).half() - Vec2{0, height()};
    Sprite rim = again;
    rim.tint = colors::white;
    rim.flash = 1;
    rim.opacity *= nearness;
    canvas.set_pass(Pass::unlit);
    canvas.set_depth({1, std::numeric_limits<float>::max()});
    for (const Vec2 side : {Vec2{-2, 0}, Vec2{2, 0}, Vec2{0, -2}, Vec2{0, 2}}) canvas.draw(rim, at + side);
    canvas.draw(again, at);
    canvas.set_pass(Pass::world);
}

// While she is safe after a hit she throbs pink, in place of the kit's blinking. The arena hits her too often for that.
void Hero::show_soreness() {
    const int left = rules_ == Rules::arena || !standing() ? 0 : life().guard_steps_left();
    sprite().opacity = 1;
    sprite().tint = left % acting.throb_steps >= acting.throb_steps / 2 ? acting.sore : colors::white;
}

void Hero::skid() {
    gesture("skid", acting.skid_steps);
    squash_.set(acting.landing_squash / 2);
    play_sound(*this, "sounds/fights/mina_skid.wav");
    Effects::of(scene()).show("sprites/dust_puff.json", center() + facing() * 20);
}

void Hero::pass_the_time(int steps) {
    const auto near = [this](const Actor& it) { return scene().scroller().view().contains(it.center()); };
    const bool at_ease = std::ranges::none_of(scene().all("enemy"), near) && scene().first("boss") == nullptr;
    idle_steps_ = at_ease ? steps % (acting.steps_to_fidget + acting.fidget_steps) : 0;
    if (idle_steps_ >= acting.steps_to_fidget) play("fidget");
    if (idle_steps_ == acting.steps_to_fidget + acting.steps_to_yawn) play_sound(*this, "sounds/fights/mina_yawn.wav");
}

// The frames of `swing` go once round her, so the load chooses among them and not the clock.
void Hero::lean_against_the_load() {
    if (!swing_angle_ || rules_ == Rules::arena) return;
    const Animation& swing = scene().assets().get<Sheet>(sprite().image).tag("swing");
    if (sprite().frame < swing.from || sprite().frame > swing.to) return;
    const int frames = swing.to - swing.from + 1;
    const auto turned = static_cast<int>(std::lround(*swing_angle_ / (2 * math::pi) * static_cast<float>(frames)));
    sprite().frame = swing.from + (turned + frames) % frames;
}

}  // namespace isle
