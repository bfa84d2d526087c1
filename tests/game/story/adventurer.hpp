#pragma once

#include <butai/navigation/paths.hpp>
#include <butai/rpg/dialogue_box.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/testing/rehearsal.hpp>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "hands.hpp"
#include "world/place.hpp"

namespace isle {

/// How far the scripted player falls short of a machine in a fight.
struct Reactions {
    int late = 0;         ///< The steps before she sees a warning, and between wanting to strike and doing it.
    float aim_error = 0;  ///< The most by which she then misses the way to where her target was, in radians.
};

/// A scripted player. It looks at the scene and works one device; it changes nothing in the game by any other way.
///
/// Its skills take the names of a map's objects, and skip what is done already. Meanwhile it reads what is said,
/// fights what comes close, and eats when it is hurt. A goal that it cannot reach throws an `Error`.
class Adventurer {
public:
    using Names = std::initializer_list<std::string_view>;

    /// Thrown out of any skill when the place is left: by a door, a defeat, a restart or the ending.
    struct Elsewhere {};

    /// At the title. `GameOptions::map` starts it in a place instead.
    Adventurer(GameOptions options, RehearsalOptions how, Device device = Device::gamepad);

    /// Is told of each goal that took her a step or more, as in "smash den_1". It may throw `Elsewhere`.
    std::function<void(const std::string& goal)> on_reaching;
    /// Is called after each of her steps.
    std::function<void()> on_step;

    Reactions reactions;

    Rehearsal& play() { return *play_; }
    Hands& hands() { return *hands_; }
    /// Whether she plays by pointer, and so presses things where others face them.
    bool points() const { return device_ == Device::mouse; }
    Game& game() { return play_->game(); }
    /// The name of the map that she is on, as in "village", or else of the scene.
    std::string whereabouts();
    int count(std::string_view item);
    /// Whether flags and signals hold, as a map's `when` lists them.
    bool holds(const std::string& condition);
    /// Whether a gate, a locked door, a cracked wall or a sunk post bars the way.
    bool shut(std::string_view name);
    int defeats() const { return defeats_; }
    /// Whether she is in `lose_a_fight`.
    bool surrendering() const { return surrendering_; }
    int meals() const { return meals_; }
    /// The steps that went by in talks and acted scenes.
    int watched_steps() const { return watched_steps_; }
    /// The other steps in which she only waited: she worked no button, walked nowhere and wound no winch.
    int idle_steps() const { return idle_steps_; }

    // adventurer.cpp: menus and waiting.
    void begin_new_game();
    /// Gets her bearings after `Elsewhere`: waits until she is in a place, or the credits roll.
    void come_to();
    /// Saves in a slot, quits the program, starts it again and continues.
    /// Gives her bag as she saved it.
    std::vector<ItemStack> save_quit_and_continue();
    /// Stands still until the game takes her elsewhere.
    [[noreturn]] void wait_to_be_taken();

    // errands.cpp
    void go_to(std::string_view name);
    [[noreturn]] void leave_by(std::string_view door);
    /// Talks to someone or reads something. `answers` are parts of the options to choose; after them it takes the
    /// first that it can.
    void talk_to(std::string_view name, Names answers = {});
    void open(std::string_view chest);
    void pick_up(std::string_view name);
    void unlock(std::string_view door);
    /// Pushes east or west, and then north or south.
    void push(std::string_view crate, std::string_view plate);
    void stand_on(std::string_view plate, std::string_view gate);
    /// Fetches lost goblins in this order, and leads them to a refuge.
    void lead(Names goblins, std::string_view refuge);
    /// Walks to a lost goblin, until it follows.
    void fetch(std::string_view goblin);

    // anchor_skills.cpp
    /// Walks to the first post, and pulls herself to each of the others.
    void cross(Names posts);
    void light(Names torches);
    /// Downs enemies, the nearest first, until `condition` holds. They are those with that `signal` or `flag`,
    /// and the waves before them, whose signals are `CONDITION_1` and so on.
    void clear(const std::string& condition);
    /// Hurls loads at a den or a cracked wall until it is no target any more.
    void smash(std::string_view name);
    /// Hurls a rock onto a plate, unless the gate or post that this is for has given way.
    void weigh_down(std::string_view plate, std::string_view rock, std::string_view gate_or_post);
    /// Tugs a crate toward the side where `landmark` is, until it is level with a plate.
    void tug(std::string_view crate, std::string_view plate, std::string_view landmark);
    /// Walks up to enemies, and does not defend herself.
    [[noreturn]] void lose_a_fight();

    // cave_skills.cpp
    /// Sends a crate gliding over a wet floor to each of `stops` in turn: things in its way, and at last a plate.
    void glide(std::string_view crate, Names stops);
    /// Lights drip torches in this order, and again if one goes out, until a gate is open.
    void race(Names torches, std::string_view gate);
    /// Leads lost goblins to a thing. With a `torch`, she keeps that alight on the way.
    void escort(Names goblins, std::string_view goal, std::string_view torch = {});

    // contests.cpp
    void beat_bellback();

    // What skills are made of. A skill that only one place needs is with that place's route.
    // adventurer.cpp
    void pursue(const std::string& goal, const std::function<bool()>& done, const std::function<void()>& act);
    void regain_control();
    void answer(const DialogueBox& box);
    void eat_if_hurt();
    void choose(std::string_view key);
    void press(const Name& action);
    void press_on(const Actor& target, const Name& action);
    void step();
    [[noreturn]] void fail(const std::string& what);

    Place& place() { return *place_; }
    Hero& hero() { return place_->hero(); }
    Anchor& anchor() { return place_->anchor(); }
    Actor& actor(std::string_view name);
    float distance_to(const Actor& other);

    // errands.cpp
    void head_for(Vec2 point);
    void head_for(const Actor& target);
    void walk(Vec2 direction);
    void face(Vec2 direction);
    void shove(const Actor& box, Vec2 way);
    void use(std::string_view name, const std::function<bool()>& done);

    // anchor_skills.cpp
    void work(const std::string& goal, const std::function<bool()>& done, const std::function<void()>& act);
    bool in_reach(const Actor& target, float range);
    void throw_at(const Actor& target);
    void hurl_at(const Actor* target);
    void aim_at(const Actor& target);
    void pelt(const Actor& target, const Name& ammunition);
    const Actor* nearest(const std::function<bool(const Actor&)>& wanted);

    // fight_skills.cpp
    bool defend();
    void attack(const Actor& enemy);
    bool evade();
    void dodge(Vec2 direction);
    void whirl();
    bool can_hook(const Actor& target);

    // contests.cpp
    void play_pier_game();

private:
    static constexpr PathOptions far_and_wide{.limit = 1 << 16};

    struct LatePress {
        Name button;
        Vec2 aim;
        std::int64_t due = 0;
    };

    void react_late();
    bool has_lost_patience();
    Vec2 past_corners(Vec2 direction, const std::function<Path()>& find);

    GameOptions options_;
    RehearsalOptions how_;
    Device device_;
    std::optional<Rehearsal> play_;
    std::unique_ptr<Hands> hands_;
    Handle<Place> place_;
    PathFollower path_{far_and_wide};
    Vec2 last_way_;
    Vec2 passing_;  // The way past a corner of a path.
    std::int64_t passing_until_ = -1;
    std::deque<std::string> answers_;

    // What her hands do in the coming step.
    Vec2 stick_;
    std::optional<Vec2> goal_;
    Handle<const Actor> target_;
    Name button_;
    Name last_button_;
    bool running_ = false;  // She holds `dash`, from one step to the next.
    bool dodging_ = false;

    std::optional<LatePress> late_press_;
    int late_presses_ = 0;
    bool surrendering_ = false;
    int hungry_at_ = 2;  // Half hearts.
    Handle<const Actor> whirled_;
    Vec2 pinned_at_;
    int pinned_steps_ = 0;
    int aiming_steps_ = 0;
    int defeats_ = 0;
    int meals_ = 0;
    int watched_steps_ = 0;
    int idle_steps_ = 0;
};

}  // namespace isle
