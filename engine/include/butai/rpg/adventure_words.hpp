#pragma once

namespace butai {

class ItemTable;
class StateStore;
class Vocabulary;

/// Lets dialogue use the `Inventory` and the `Quests` in `state`. `state` and `items` must outlive `words`.
///
/// Commands: `give ITEM [COUNT]`, `take ITEM [COUNT]`, `quest QUEST STAGE`, `finish QUEST`.
/// Functions: `has(item[, count])`, `count(item)`, `room(item)`, `price(item)`, `quest(id)`, `started(id)`,
/// `finished(id)`. An item that `items` lacks throws, and so does taking more than the player has.
/// `give` goes past an item's limit. `finish` throws for a quest that is neither started, nor in a `quest` command of
/// the script, nor in the string tables.
void add_adventure_words(Vocabulary& words, StateStore& state, const ItemTable& items);

}  // namespace butai
