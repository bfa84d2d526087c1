#pragma once

#include "butai/graphics/sprite.hpp"
#include "butai/rpg/items.hpp"
#include "butai/scene/actor.hpp"

namespace butai {
class Game;
}

namespace butai::detail {

/// A find over the hero's head, in a ring of light. It shows for a second, unless it is told to `stay`.
class HeldFind : public Actor {
public:
    /// Puts a find in the inventory, and has the hero nearest to `giver` hold it up; with no hero, `giver`.
    static HeldFind& present(Actor& giver, const Item& item, int count, Sprite icon);

    HeldFind(Actor& holder, Sprite icon);
    /// Has it show, in the hero's pose for it, until it is released.
    void stay() { stays_ = true; }

    void update(Step& step) override;
    void render(Canvas& canvas) const override;

private:
    Handle<Actor> holder_;
    Sprite icon_;
    int age_ = 0;
    bool stays_ = false;
};

/// The dialogue's command `find`.
void add_find_command(Game& game);

}  // namespace butai::detail
