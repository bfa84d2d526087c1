#pragma once

#include <butai/map/map_object.hpp>

#include "world/fixture.hpp"

namespace isle {

/// Fills a north doorway, two tiles wide, until it is opened; from then on it stays open. Its sheet has the tag `open`.
class Barrier : public Fixture {
public:
    bool open() const { return !hittable(); }

protected:
    Barrier(const MapObject& object, const Name& sheet, Name shut_tag);

    /// Opens it for good, with a tag of its sheet and a sound.
    void give_way(const Name& tag, const Name& sound);

private:
    MapObject object_;
};

}  // namespace isle
