#pragma once

#include <butai/scene/actor.hpp>
#include <butai/scene/cooldown.hpp>

#include "prelude.hpp"

namespace isle {

class Anchor;

/// What the smith has done to the anchor. The long chain reaches further. With keen flukes it flies faster, and a swung
/// load cuts deeper. With bell bronze a hurl hits harder, and a full one tolls, which dazes all who are near.
class Smithwork : public Actor {
public:
    explicit Smithwork(Anchor& anchor);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;

private:
    void fit();
    void toll(Vec2 at);

    Anchor& anchor_;
    Cooldown toll_;
    Vec2 tolled_at_;
};

}  // namespace isle
