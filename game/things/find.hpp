#pragma once

#include <butai/graphics/sprite.hpp>
#include <butai/rpg/items.hpp>

#include "prelude.hpp"

namespace butai {
class Actor;
}

namespace isle {

/// What a chest holds, or what lies on the ground: an object's `item` and `count`.
class Find {
public:
    explicit Find(const MapObject& object);

    /// The item's picture. Throws if there is no such item.
    Sprite icon(Assets& assets) const;
    /// Gives it to the hero, shows it over `holder`, and has the node `Find` say what it is. With no room for any of
    /// it, the node `NoRoom` says so, and it is false.
    bool hand_over(Actor& holder) const;

private:
    std::string item_;
    int count_;
};

}  // namespace isle
