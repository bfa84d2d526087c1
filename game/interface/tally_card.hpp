#pragma once

#include <butai/scene/actor.hpp>
#include <vector>

#include "interface/tally.hpp"

namespace isle {

/// How much of the isle she found, on a card that rises to `corner`. Its bars then fill, one after another.
class TallyCard : public Actor {
public:
    static constexpr Size size{400, 154};

    explicit TallyCard(Vec2 corner);

    /// Whether every number has come to rest.
    bool counted() const;
    /// The share of all that has been counted so far, from 0 to 100.
    int percent() const;

    void update(Step& step) override;
    void render(Canvas& canvas) const override;

private:
    int counted_of(std::size_t kind) const;

    Vec2 corner_;
    std::vector<Collection> kinds_;
    int age_ = 0;
};

}  // namespace isle
