#pragma once

#include <string>

#include "world/fixture.hpp"

namespace isle {

/// Holds its `signal` while the hero, a `Crate` or a `Rock` is on it.
class Plate : public Fixture {
public:
    explicit Plate(const MapObject& object);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;

    bool down() const { return down_; }

private:
    Actor* weight() const;

    std::string signal_;
    bool down_ = false;
};

}  // namespace isle
