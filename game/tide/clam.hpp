#pragma once

#include <butai/kit/fixture.hpp>
#include <butai/map/map_object.hpp>
#include <optional>
#include <string>

#include "combat/target.hpp"

namespace isle {

/// A giant clam on the flats. It gapes under water and shuts when dry, unless something hard has been hurled between
/// its shells. While its pearl shines it holds its `signal`, and once it cannot shut the signal named by `wedged`.
class Clam : public Fixture, public Target {
public:
    explicit Clam(const MapObject& object);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;
    Answer answer(Vec2 heading) const override;
    Outcome take(const Blow& blow) override;

    bool shining() const { return covered_ || wedged(); }
    bool wedged() const { return wedge_.has_value(); }

private:
    std::string signal_;
    std::string wedged_signal_;
    bool covered_ = false;
    std::optional<Sprite> wedge_;
};

}  // namespace isle
