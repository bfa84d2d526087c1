#pragma once

#include <butai/kit/gate.hpp>

#include "prelude.hpp"

namespace isle {

/// Call it in each step: `thing`'s `sprite` thins out while the hero is behind `picture`, the part of the world that it
/// covers, and is solid again once she has left.
void reveal_hero_behind(const Actor& thing, Sprite& sprite, const Rect& picture);

/// A gate that never hides the hero.
class SeeThroughGate : public Gate {
public:
    using Gate::Gate;

    void update(Step& step) override;
};

}  // namespace isle
