#pragma once

#include <butai/kit/content.hpp>
#include <butai/kit/gear.hpp>
#include <butai/rpg/inventory.hpp>
#include <string>
#include <utility>
#include <vector>

#include "charms/charms.hpp"
#include "enemies/enemy.hpp"
#include "playing.hpp"
#include "things/rock.hpp"

namespace isle {

/// An enemy that only stands there.
class Scarecrow : public Enemy {
public:
    static constexpr int full_life = 20;
    explicit Scarecrow(Vec2 feet) : Enemy(feet, {.sheet = "sprites/goblin.json", .life = full_life}) {}
    int wounds() const { return full_life - life().value(); }

protected:
    void think(Step& /*step*/) override {}
};

using Ids = std::vector<std::string>;

/// A field in which Mina has these items, and wears those that are charms.
class Trial : public Field {
public:
    explicit Trial(const Ids& ids = {}) {
        fit_charms(hero, anchor);
        for (const std::string& id : ids) {
            const Item& item = items_of(game()).at(id);
            game().state<Inventory>().add(item);
            if (!effects_of(game(), item).slot.empty()) equip(game(), item);
        }
        step();
    }

    template <class T>
    T& put(Vec2 offset) {
        return scene().spawn<T>(middle + offset);
    }
    /// The steps until `done`, or `limit`.
    int steps_until(const std::function<bool()>& done, int limit = 600) {
        int steps = 0;
        for (; steps < limit && !done(); ++steps) step();
        return steps;
    }
    template <class T = Rock>
    void hook_one() {
        put<T>({72, 0});
        step();
        tap("anchor");
        step_until("she holds it", [&] { return anchor.held() != nullptr; }, 30);
    }
    /// Leads the load round her for a step.
    void whirl() {
        tilt("move", Vec2::from_angle(anchor.angle()).perpendicular());
        step();
        tilt("move", {});
    }
    void hurl_right(float charge) {
        anchor.set_charge(charge);
        hold("right");
        tap("anchor");
        let_go("right");
        step(60);
    }
    int wounds() const { return hero.life().maximum() - hero.life().value(); }
};

template <class Play>
auto without_and_with(const std::string& item, Play play, Ids both_have = {}) {
    Trial bare(both_have);
    both_have.push_back(item);
    Trial fitted(both_have);
    const auto without = play(bare);
    return std::pair{without, play(fitted)};
}

}  // namespace isle
