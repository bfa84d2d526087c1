#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "butai/core/fields.hpp"
#include "butai/rpg/items.hpp"
#include "butai/scene/services.hpp"

namespace butai::kit {

/// What the hero wears and has in hand: `state<Gear>()`. Those items stay in the `Inventory`.
struct Gear {
    static constexpr auto key = "butai.gear";                 ///< Its name in saves.
    std::string in_hand{};                                    ///< What the `item` button uses; it may be empty.
    int mending = 0;                                          ///< Half hearts that are still to come.
    std::map<std::string, std::string, std::less<>> slots{};  ///< The item in each slot. See `equip`.

    /// Lists its members for saving.
    void fields(Fields& field);
};

/// The hero's numbers, or what items add to them.
struct Stats {
    int life = 0;     ///< In half hearts.
    int attack = 0;   ///< The life that a blow takes.
    int defense = 0;  ///< Comes off each blow that is taken.
    float speed = 0;  ///< Of walking, in pixels a step.
    float dash = 0;   ///< What dashing adds to that.

    /// Adds `times` of `more`.
    void add(const Stats& more, int times = 1);
};

/// What a blow of `attack` takes from one with `defense`: at least 1, unless `attack` is 0.
int damage_of(int attack, int defense);

/// What a row of `items.csv` says that its item does.
struct ItemEffects {
    std::string slot{};     ///< Where it is worn, in lower case. Without one, its bonus is for owning it.
    Stats bonus{};          ///< From the columns of the same names.
    int heals = 0;          ///< Half hearts that using it gives at once.
    int mends = 0;          ///< Half hearts that using it gives over time.
    std::string node{};     ///< The Yarn node that using it runs.
    int pieces = 1;         ///< Without a slot, its bonus counts once for this many.
    bool unlisted = false;  ///< Whether it is left out of the bag, and of what a shop buys.
};

/// The effects of an item of `items_of(game)`. Throws, naming the row, if a cell of the table is wrong.
const ItemEffects& effects_of(const Services& game, const Item& item);
/// Whether any item of the game has a slot.
bool has_equipment(const Services& game);

/// How many items a slot holds: 1, unless the row `slots` of `game.csv` says more, as in "ring 2, charm 3".
/// An item in the bag whose `adds_slot` names it makes room for one more.
int slot_size(const Services& game, std::string_view slot);
/// What is worn in a slot, the longest worn first.
std::vector<const Item*> worn_in(const Services& game, const std::string& slot);
/// Puts an item in its slot; if that is full, in place of the longest worn. Throws if it has no slot, or the hero does
/// not own it.
void equip(Services& game, const Item& item);
/// Takes an item off, if it is on.
void unequip(Services& game, const Item& item);
/// Whether the hero owns and wears it.
bool is_equipped(const Services& game, const Item& item);

/// What the equipped items add.
Stats worn_bonus(const Services& game);
/// What the items that have no slot add, each as often as it is owned.
Stats owned_bonus(const Services& game);

}  // namespace butai::kit
