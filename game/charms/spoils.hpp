#pragma once

#include <butai/core/color.hpp>
#include <butai/scene/actor.hpp>
#include <butai/scene/cooldown.hpp>
#include <cstddef>
#include <vector>

#include "prelude.hpp"

namespace isle {

/// To the scene, when an enemy has fallen.
struct Downed {
    Vec2 at;
    int at_a_stroke = 1;  ///< It and those who fell just before it.
    bool by_a_full_hurl = false;
};

/// To the scene, to have `Takings` pay her.
struct Earned {
    int coins = 0;
    Vec2 at{};
    const char* reason = "";  ///< The key of a text.
};

/// What fighting and exploring earn. It shows the damage that each enemy takes, gives salt for each that falls and for
/// each find or puzzle, and has the coins fly to Mina once no enemy is left in view.
class Spoils : public Actor {
public:
    explicit Spoils(Hero& hero);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;

    /// Whether an enemy is near her, or a boss in view.
    bool fighting() const { return fighting_; }

private:
    struct Watched {
        Handle<Enemy> enemy;
        int life = 0;
    };
    struct Number {
        int value = 0;
        Vec2 at;
        int age = 0;
    };
    struct Grain {
        Vec2 at;
        Vec2 velocity;
        int age = 0;
    };

    void watch_enemies();
    void count_defeat(const Enemy& enemy);
    void earn(int salt, Vec2 from);
    void move_grains();
    void gather_drops();

    Hero& hero_;
    std::ptrdiff_t flags_known_;
    std::vector<Watched> watched_;
    std::vector<Number> numbers_;
    std::vector<Grain> grains_;
    bool fighting_ = false;
    bool found_ = false;  // In this step.
    Cooldown streak_;     // Another who falls meanwhile gives double.
    int at_a_stroke_ = 0;
    Cooldown full_hurl_;  // Whoever falls meanwhile is put down to it.
    Cooldown gathering_;
};

}  // namespace isle
