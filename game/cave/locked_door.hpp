#pragma once

#include "cave/barrier.hpp"

namespace isle {

/// Takes a `small_key` to open. The hero uses it, or just walks into it with the key.
class LockedDoor : public Barrier {
public:
    explicit LockedDoor(const MapObject& object);

private:
    bool unlock();
};

}  // namespace isle
