#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "butai/core/fields.hpp"
#include "butai/rpg/items.hpp"

namespace butai {

/// All that the player holds of one item.
struct ItemStack {
    std::string id{};  ///< The item's.
    int count = 0;     ///< At least 1 in an `Inventory`.

    /// Lists its members for saving.
    void fields(Fields& field);
    /// The same item and count.
    friend bool operator==(const ItemStack&, const ItemStack&) = default;
};

/// What the player carries: `state<Inventory>()`. A negative count throws.
class Inventory {
public:
    /// Its name in saves.
    static constexpr auto key = "butai.inventory";

    /// Adds as many of `count` as the item's limit allows, and gives that number.
    int add(const Item& item, int count = 1);
    /// Adds all of `count`, even past the item's limit: for a gift or a prize, which must not be lost.
    void grant(const Item& item, int count = 1);
    /// Removes `count` and gives true; or, if there are fewer, removes none and gives false.
    bool remove(std::string_view id, int count = 1);
    /// How many it holds.
    int count(std::string_view id) const;
    /// Whether it holds at least `count`.
    bool has(std::string_view id, int count = 1) const;
    /// How many more would fit.
    int room_for(const Item& item) const;
    /// What it holds, in the order of getting it.
    const std::vector<ItemStack>& all() const { return stacks_; }

    /// Lists its members for saving.
    void fields(Fields& field);

private:
    std::vector<ItemStack> stacks_;
};

}  // namespace butai
