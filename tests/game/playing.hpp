#pragma once

#include <gtest/gtest.h>

#include <butai/testing/rehearsal.hpp>
#include <functional>

#include "anchor/anchor.hpp"
#include "hero/hero.hpp"
#include "world/place.hpp"

namespace isle {

/// The whole game, as `--map` starts it.
class Playing : public Rehearsal {
public:
    explicit Playing(const std::string& map, const RehearsalOptions& how = {});

    Place& place() { return Place::of(*game().scenes().front()); }
    Hero& hero() { return place().hero(); }
    Anchor& anchor() { return place().anchor(); }

    /// Puts the hero's feet at `point`, and reads through whatever is said about that.
    void put_hero(Vec2 point);
    /// Steps until `done`, for at most `limit` steps. False if it never was.
    bool until(const std::function<bool()>& done, int limit = 600);
    /// Reads every conversation to its end, taking the first choice that is open, and gives its lines.
    std::string read_on();
};

/// An empty field with a hero, who faces right, and her anchor.
class Field : public Rehearsal {
public:
    static constexpr Vec2 middle{1000, 1000};

    explicit Field(HeroOptions options = {});

    /// From the hero to the anchor.
    Vec2 chain() const { return anchor.position() - hero.center(); }

    /// Turns the stick on the spot until the load has `charge`, and gives the steps that it took.
    int swing(float charge = 1);

    Hero& hero;
    Anchor& anchor;
};

/// How often `sounds/NAME.wav` was played, in any of its takes.
int heard(Rehearsal& play, const std::string& name);

}  // namespace isle

#define EXPECT_AT(point, expected) \
    EXPECT_LT(butai::distance(point, expected), 0.01F) << (point) << " is not " << (expected)
