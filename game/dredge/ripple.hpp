#pragma once

#include <butai/graphics/animator.hpp>
#include <butai/kit/find.hpp>
#include <butai/map/map_object.hpp>
#include <optional>
#include <vector>

#include "combat/target.hpp"
#include "dredge/catches.hpp"

namespace isle {

/// Rings on the water, from which the anchor brings things up once the hero has `dredge`. One comes with each throw:
/// its `surprise`, once; then its `item` or its `flag`, once; and from then on its `load`, on the chain.
/// With nothing left, it is gone.
class Ripple : public Actor, public Target {
public:
    explicit Ripple(const MapObject& object);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;

    Answer answer(Vec2 heading) const override;
    Load* hooked() override;
    Outcome take(const Blow& blow) override;

    /// Whether its surprise, its item or its flag has yet to come up.
    bool holds_a_find() const { return surprise_ != nullptr || !dredged_; }

protected:
    void load(Assets& assets) override;

private:
    bool can_dredge() const;
    void churn();
    void tease();
    void spring_surprise();
    void bring_up_find();
    void note_dredged();

    MapObject object_;
    const Catch* surprise_;
    const Catch* load_;
    std::optional<Find> find_;
    bool dredged_;
    Handle<Actor> haul_;
    std::vector<Handle<Actor>> loads_;  // The oldest first.
    Animator animator_;
};

}  // namespace isle
