#pragma once

#include <butai/scene/actor.hpp>
#include <butai/scene/cooldown.hpp>
#include <optional>

#include "anchor/tuning.hpp"
#include "combat/load.hpp"

namespace isle {

/// A boat anchor on a chain. It knows other actors only as `Target`s and `Load`s.
/// Its position is the point on the ground below it. Spawn it after its hero.
class Anchor : public Actor {
public:
    enum class State : std::uint8_t { standby, thrown, grab, pull, winch, returning };

    /// Each is a frame of its sheet.
    enum class Metal : std::uint8_t { iron, keen, bronze };
    /// What the smith has made of it.
    struct Look {
        Metal metal = Metal::iron;
        bool brass_links = false;
    };

    Look look;
    AnchorTuning tuning;
    std::optional<AnchorAids> aids;  ///< Set unless the hero plays by the arena's rules.
    bool has_winch = false;          ///< Without it, the anchor slips off a ring.

    explicit Anchor(Hero& hero);

    /// It does all its work here, once the hero has moved.
    void after_move(Step& step) override;
    void render(Canvas& canvas) const override;

    State state() const { return state_; }
    /// Radians from the hero to it.
    float angle() const { return angle_; }
    /// Pixels a step.
    Vec2 velocity() const { return velocity_; }
    /// The actor that it holds, or null.
    Actor* held() const;
    /// The highlighted target, which a press would throw it or hurl its load at; or null.
    Actor* mark() const { return mark_.get(); }
    /// Where a hurl would end now, while it holds a load.
    std::optional<Vec2> aim() const { return held() != nullptr ? aim_ : std::nullopt; }
    /// From 0 to 1: how well its load has been swung.
    float charge() const { return charge_; }
    /// With no load, it is kept for the next.
    void set_charge(float charge);
    /// What a hurl would be now.
    Force force() const;
    /// By how much the Winch is quickened: more than 1 while the input goes round, as for a swing.
    float winch_pace() const;
    /// Whether `other` is in range and in sight, to be thrown at or, with a load, hurled at.
    bool can_reach(const Actor& other) const;
    /// Lets a thief have its load, which stays off the ground. Null if it holds none.
    Load* surrender();
    /// Stowed, it is not seen and does nothing.
    void set_stowed(bool stowed) { set_visible(!stowed); }

protected:
    void load(Assets& assets) override;

private:
    /// What the player asks of it in one step.
    struct Orders {
        Vec2 direction{};
        bool pressed = false;
        bool held = false;
        bool aiming = false;
        std::optional<Vec2> pointer{};  ///< On the ground, while a mouse or finger is what plays.
        bool pointer_pressed = false;
    };

    // anchor.cpp: the rules.
    Orders read(const Step& step) const;
    void enter(State state);
    void stand_by(const Orders& orders);
    void launch(Vec2 direction);
    void fly(const Orders& orders);
    bool sweep(Vec2 from, Vec2 to);
    bool touch(Actor& other);
    void hook(Actor& other);
    void flinch();
    void glance_off(Actor& other);
    void swing(const Orders& orders);
    void hurl(Vec2 velocity, int steps, Force force);
    void let_go();
    void come_back();
    void go_to(Vec2 point);
    Vec2 hurl_velocity() const;
    float recoil_share() const { return aids ? aids->recoil_share : tuning.recoil_share; }

    // aids.cpp: the adventure's help.
    void aid_throw(const Orders& orders);
    void aid_hurl(const Orders& orders);
    void keep_early_press(const Step& step, Orders& orders);
    void choose_mark(const Orders& orders);
    Vec2 heading(const Orders& orders) const;
    Answer answer_to_throw(const Actor& other, Vec2 direction) const;
    bool wants(const Actor& other) const;
    float bend_toward(const Actor& other) const;
    Actor* target_along(Vec2 direction) const;
    Actor* target_under(Vec2 pointer) const;

    // aim_line.cpp
    void draw_aim(Canvas& canvas, Vec2 feet) const;

    // charge.cpp
    Vec2 aid_swing(const Orders& orders);
    bool whirling() const;
    void follow_turning(Vec2 wanted);
    void wind(float turn);
    void set_down();

    // winch.cpp
    void bite_ring(Actor& thing);
    void winch(const Orders& orders);
    void slip();
    float chain_sag() const;
    float winch_sag() const;
    void draw_winch(Canvas& canvas, Vec2 hands) const;

    // weight.cpp
    void show_weight();
    void come_down(Vec2 at);
    Vec2 shown_offset() const;
    float shoulder_side() const;

    // drawing.cpp
    void tuck();
    void draw_carried(Canvas& canvas, Vec2 feet) const;
    void draw_charge(Canvas& canvas, Vec2 feet) const;

    Handle<Hero> hero_;
    State state_ = State::standby;
    float angle_ = 0;
    Vec2 velocity_;
    float slack_ = 0;                        // How much chain a load has.
    float shown_ = 1;                        // From 0, tucked away, to 1.
    float lift_ = 1;                         // From 0, on the ground, to 1, at her waist.
    float trailing_ = 0;                     // From 0, carried, to 1, dragged behind her.
    float reach_ = tuning.standby_distance;  // How far from her it is drawn on standby.
    int resting_steps_ = 0;
    Vec2 shown_at_;
    float charge_ = 0;
    float wound_ = 0;   // Radians swung since the last whoosh.
    Vec2 led_;          // The latest way that the input pointed.
    float turned_ = 0;  // Radians that it has turned, clockwise, without a pause.
    Cooldown turning_;
    Cooldown charge_kept_;
    Cooldown drag_;
    Load* load_ = nullptr;
    Handle<Actor> load_owner_;  // `load_` is valid only while this is.
    Handle<Actor> ring_;        // What it winches.
    int winched_steps_ = 0;
    bool straining_ = false;
    Handle<Actor> mark_;
    bool promised_ = false;  // The mark could be hooked when she threw.
    Vec2 marked_along_;      // Her heading when the mark was last chosen.
    std::optional<Vec2> aim_;
    Cooldown early_press_;
    Handle<Actor> pressed_;  // Pressed from too far away: it is thrown at once she has walked near enough.
};

}  // namespace isle
