#include "wood/foreman.hpp"

#include <butai/kit/effects.hpp>
#include <butai/scene/act.hpp>
#include <butai/scene/scene.hpp>

namespace isle {

namespace {
constexpr struct {
    Vec2 seat{0, 1};  ///< From the den's middle, so that he is drawn in front of it.
    float roof = 52;
    int flight_steps = 48;
    float flight_height = 70;
    float landing = 76;  ///< From the den, toward the middle of the view.
    int surrender_steps = 420;
} foreman_tuning;
}  // namespace

Foreman::Foreman(const Actor& den, const Name& sheet)
    : Figure(den.center(), sheet, {20, 10}), den_(den), height_(foreman_tuning.roof) {
    set_hittable(false);
    set_confined(false);
    set_shadow(0);
    play("pop");
}

void Foreman::update(Step& /*step*/) {
    const Name shown = held_pose_.empty() ? acting_.pose_in_scene() : held_pose_;
    if (!shown.empty()) play(shown, Play::loop);
}

void Foreman::after_move(Step& step) {
    if (den_) {
        const Vec2 foot{den_->center().x, den_->bounds().bottom()};
        set_position(foot + foreman_tuning.seat - hit_area().center(), Arrival::smooth);
    }
    Figure::after_move(step);
    voice_.follow(*this);
    acting_.spring();
}

void Foreman::ride(float hop) { height_ = foreman_tuning.roof + hop; }

void Foreman::take_cover(bool inside) {
    if (!inside && !visible()) play("pop");
    set_visible(!inside);
}

void Foreman::blow_out(int steps) {
    set_visible(true);
    held_pose_ = "panic";
    const auto take_off = [this] {
        den_ = {};
        held_pose_ = "flying";
    };
    const Vec2 way = (scene().scroller().view().center() + Vec2{90, 0} - center()).limited(foreman_tuning.landing);
    const auto fly = [this, from = center(), way](float share) {
        set_position(from + way * share - hit_area().center(), Arrival::smooth);
        height_ = (foreman_tuning.roof + 4 * foreman_tuning.flight_height * share) * (1 - share);
    };
    const auto land = [this] {
        held_pose_ = "surrender";
        set_shadow(1);
        Effects::of(scene()).show("sprites/thud.json", center());
    };
    const auto bolt = [this] {
        Effects::of(scene()).show("sprites/cuttings.json", center() + waist_height);
        Effects::of(scene()).show("sprites/dust_puff.json", center());
        release();
    };
    run(act::sequence(act::wait(steps), act::call(take_off), act::tween(foreman_tuning.flight_steps, fly),
                      act::call(land), act::wait(foreman_tuning.surrender_steps), act::call(bolt)));
}

}  // namespace isle
