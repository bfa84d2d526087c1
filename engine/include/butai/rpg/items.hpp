#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "butai/core/assets.hpp"

namespace butai {

/// One kind of thing that the player can carry: a row of an `ItemTable`.
struct Item {
    std::string id{};               ///< What scripts and saves call it.
    std::string name_key{};         ///< The string-table key of its name; `item.ID` unless the table gives one.
    std::string description_key{};  ///< That of its description; `item.ID.description` unless the table gives one.
    int icon = 0;                   ///< A frame of the game's icon sheet, from 0.
    int price = 0;                  ///< In the game's own money.
    int limit = 99;                 ///< The most that `Inventory::add` fills up to.
    std::map<std::string, std::string> columns{};  ///< Every cell of its row, by its header in lower case.
    Source source{};                               ///< Where its row is.

    /// Its cell in `column`. Throws, with a suggestion, if there is no such column.
    const std::string& text(std::string_view column) const;
    /// Its cell as a number; 0 if it is empty. Throws, naming the row, for other text.
    double number(std::string_view column) const;
    /// Its cell as `true`, `yes`, `x` or `1`; or as `false`, `no`, `0` or nothing. Throws for other text.
    bool flag(std::string_view column) const;
};

/// A game's items, from a CSV file with an `id` column: `assets.get<ItemTable>("items.csv")`.
class ItemTable {
public:
    /// Reads the file, of at most 4 MiB and 10,000 items.
    static ItemTable load(Assets& assets, const std::string& path);

    /// The item called `id`. Throws, with a suggestion, if there is none.
    const Item& at(std::string_view id) const;
    /// The item called `id`, or null. A save may hold items that the game no longer has.
    const Item* find(std::string_view id) const;
    /// Every item, in the file's order.
    const std::vector<Item>& all() const { return items_; }

private:
    std::string path_;
    std::vector<Item> items_;
    std::map<std::string, std::size_t, std::less<>> index_;
};

}  // namespace butai
