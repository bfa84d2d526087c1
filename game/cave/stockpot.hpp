#pragma once

#include <butai/kit/fixture.hpp>
#include <butai/map/map_object.hpp>
#include <string>
#include <vector>

#include "combat/target.hpp"

namespace isle {

/// A pot that swallows one each of the loads that it `wants`, named by their sheets. A hurled `boot` raises the flag
/// `soup_boot`. Anything else clanks off.
class Stockpot : public Fixture, public Target {
public:
    explicit Stockpot(const MapObject& object);

    void render(Canvas& canvas) const override;
    Answer answer(Vec2 heading) const override;
    Outcome take(const Blow& blow) override;

private:
    bool lacks(const std::string& ingredient) const;

    std::vector<std::string> wants_;
};

}  // namespace isle
