#pragma once

#include <butai/kit/enemy.hpp>
#include <optional>

#include "combat/load.hpp"
#include "combat/squash.hpp"
#include "combat/voice.hpp"
#include "combat/warning.hpp"
#include "hero/hero.hpp"

namespace isle {

/// An attack on an area. Its timing is that of the kind's `Lunge`, whose `speed` is the most that it may have.
struct Pounce {
    Zone area{};
    Vec2 spot{};       ///< Where it goes, to strike from.
    float height = 0;  ///< Of its leap there. With 0 it runs.
    int blows = 1;
    Name sound{};   ///< Of each blow.
    Name effect{};  ///< The sheet that each blow shows.
};

/// The kit's enemy, which can also be hooked, hurled and dazed, and paints its attacks on the floor. A subclass adds
/// `think`. A load takes of its life what `Load::damage` says, and so does being hurled: one less, if that was not at
/// full charge and hit nothing.
class Enemy : public kit::Enemy, public Target {
public:
    /// Its sheet needs the tags `dazed`, `held` and `flying` too.
    Enemy(Vec2 feet, EnemyKind kind, Group group = {});
    /// At the object's point, in the group of its `signal` and `flag`.
    Enemy(const MapObject& object, EnemyKind kind);

    void update(Step& step) override;
    void after_move(Step& step) override;
    void render(Canvas& canvas) const override;

    Answer answer(Vec2 heading) const override;
    Load* hooked() override { return &load_; }
    void parry(Vec2 heading) override;
    Outcome take(const Blow& blow) override;

    /// Breaks off its attack and has it see stars: it does nothing, and can be hooked.
    void daze(int steps);
    bool dazed() const { return !daze_.ready(); }
    /// Whether its warning shows, and the attack has yet to come.
    bool winding_up() const { return warning_ && warning_->steps_left() > 0; }
    /// Whether it has seen her of late, or was called by one who has. It then knows where she is from much further.
    bool roused() const override { return !roused_.ready(); }
    /// Itself, as a load.
    Load& carried() { return load_; }
    const Load& carried() const { return load_; }

protected:
    /// Set it in the constructor.
    Voice voice;  // NOLINT(misc-non-private-member-variables-in-classes)
    /// How long a lunge that misses leaves it dazed.
    int stumble_steps = 60;  // NOLINT(misc-non-private-member-variables-in-classes)

    /// Whether it would parry an anchor that it sees coming.
    virtual bool on_guard() const { return false; }
    /// Whether it has just got off the chain unharmed, and will not be caught the same way again for a while.
    bool wary() const { return !wary_.ready(); }
    /// Paints its next attack. That is called off if it is hurt, hooked, dazed or out of view.
    Warning& warn(WarningOptions options);
    /// Its warning, for as long as that lasts; or null.
    Warning* warning() const { return warning_.get(); }

    /// Begins `pounce` whenever `lunge_at` would begin a lunge. True if it did.
    bool pounce_at(const Hero& hero, const Pounce& pounce);
    /// Whether it joins a fight that it only sees from afar, or hears of.
    virtual bool keen() const { return true; }
    /// Whether another has just been caught. It begins no attack meanwhile.
    bool gapes() const;
    /// Whether so many others are winding up that one more warning could not be read.
    bool must_wait() const;
    /// Waits its turn for a step: it circles `hero` at `radius`, round to the side where the others are not, and now
    /// and then it taunts her.
    void prowl(const Hero& hero, float radius);
    /// Plays a pose that is only for show, if its sheet has it.
    void act_out(const Name& pose);
    bool startled() const { return !startled_.ready(); }
    /// Draws the small anchor over its head which says that its guard is down.
    void draw_opening(Canvas& canvas) const;
    /// For one that comes out of another: it stays where it is put, and is not startled to see her.
    void join_the_fight();
    /// The way out of a crowd of other enemies: the longer, the nearer they stand. Add it to a walk.
    Vec2 elbow_room() const;

    // As the kit's `lunge_at`, `hold_back`, `shove` and `wound`, but they also mind the warning and the daze.
    bool lunge_at(const Hero& hero);
    void break_off();
    void knock(Vec2 velocity);
    void injure(int damage);

    /// The nearest hero within sight who can be attacked, or null.
    Hero* prey() const override;
    /// Whether it is one of a group and was hurled over water, a gap or a ledge. That downs it, or a gate might wait
    /// for one whom nobody can reach.
    bool marooned() const { return marooned_; }

    float height() const override;

private:
    void land(const Landed& landed);
    void watch_lunge();
    void stumble();
    void slide();
    void draw_sign(Canvas& canvas, const Sprite& sign) const;
    void draw_life(Canvas& canvas, Vec2 feet) const;

    // pack.cpp
    void keep_clear();
    void look_out();
    void rouse();
    void keep_apart();
    float way_round(const Hero& hero) const;

    // pounce.cpp
    void go_on_pouncing(const Pounce& pounce);
    void coil(const Pounce& pounce, float share);
    void land_blow(const Pounce& pounce, bool first);

    Load load_{*this, {.hold_steps = 190}};
    Handle<Warning> warning_;
    std::optional<Pounce> pounce_;
    int pounced_steps_ = 0;
    Squash squash_;
    Cooldown lunge_;
    Cooldown daze_;
    Cooldown wary_;
    Cooldown steady_;  // Until it ends, no toss staggers it.
    Cooldown life_shown_;
    Cooldown roused_;
    Cooldown startled_;
    int prowled_steps_ = 0;
    float circling_ = 1;  // Or -1.
    bool spent_ = false;  // Its daze is from its own miss.
    bool arrived_ = false;
    Vec2 slide_;  // What is left of its latest shove.
    bool marooned_ = false;
};

}  // namespace isle
