#pragma once

#include <string>

#include "butai/graphics/sprite.hpp"
#include "butai/map/map_object.hpp"
#include "butai/rpg/items.hpp"
#include "butai/scene/services.hpp"

namespace butai::kit {

/// To the scene, when a find has gone into the inventory and is about to be held up.
struct ItemFound {
    const Item& item;  ///< What it is.
    int count = 1;     ///< How many.
    Sprite& icon;      ///< What the hero will hold up. A handler may change it.
};

/// What a chest holds, or what lies on the ground.
class Find {
public:
    /// From an object's `item`, `count` and `flag`.
    explicit Find(const MapObject& object);
    /// `count` of `item`, which raise `flag` unless that is empty. Throws if `count` is less than 1.
    explicit Find(std::string item, int count = 1, std::string flag = {});

    /// The item's picture. Throws if there is no such item.
    Sprite icon(const Services& game) const;
    /// Gives it to the hero nearest to `holder`, who holds it up; says what it is; and raises its flag. With no room
    /// for any of it, it says that, and is false. The nodes `Find` and `NoRoom` speak if the game has them, and else a
    /// notice. A hero whose sheet has the tag `hold_up` takes that pose.
    bool hand_over(Actor& holder) const;

private:
    std::string item_;
    int count_;
    std::string flag_;
};

}  // namespace butai::kit
