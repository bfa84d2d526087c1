#pragma once

#include <array>
#include <butai/kit/switches.hpp>
#include <butai/rpg/life.hpp>
#include <butai/scene/cooldown.hpp>
#include <string>

#include "wood/foreman.hpp"
#include "wood/lob.hpp"

namespace isle {

/// What the fights with the wood's three dens share. One is on while the object's `when` holds, and gives the signals
/// `first_hit` and `second_hit`. After the third hit the den collapses, its people run off, and only then is its `flag`
/// raised.
class Siege {
public:
    static constexpr int collapse_steps = 100;
    /// How far from a den its people count as its own.
    static constexpr float yard = 420;

    /// What tells one den from another.
    struct Cast {
        std::string title{};     ///< The key of its name.
        Name foreman{};          ///< His sheet.
        std::string entrance{};  ///< The node in which he jeers at her.
    };

    Siege(const MapObject& object, Actor& den, const Life& life, Cast cast);

    /// Call it in each step. True if the den may fight in this one.
    bool step();
    /// Call it after each hit that has counted.
    void note_hit();
    /// Call it after a blow that takes only `share` of a hit. True once those add up to a whole one.
    bool wear_down(float share);
    /// Has the foreman act a pose once, if he is out.
    void react(const Name& pose);
    /// Null before the fight, and once the den has fallen.
    Foreman* foreman() const { return life_.dead() ? nullptr : foreman_.get(); }
    /// Lobs at the hero now and then, and twice running once the den is hurt. True in the step in which it throws.
    bool bombard(const LobOptions& missile);

    int hits() const { return life_.maximum() - life_.value(); }
    bool collapsing() const { return fallen_steps_ > 0 && fallen_steps_ < collapse_steps; }

private:
    void wind_down();

    Actor& den_;
    const Life& life_;
    Cast cast_;
    Handle<Foreman> foreman_;
    float worn_ = 0;
    Condition when_;
    std::string flag_;
    std::array<std::string, 2> signals_;
    int fallen_steps_ = 0;  // Since the last hit, counted from 1.
    int reload_steps_ = 0;
};

}  // namespace isle
