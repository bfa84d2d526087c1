#pragma once

#include "collision/bounce/bounce.hpp"
#include "collision/bounce/rotator.hpp"

namespace butai::detail {

/// Owns one scene's collision classes, and connects them.
class Physics {
public:
    Bodies& bodies() { return bodies_; }
    CollisionDetector& detector() { return detector_; }
    Contacts& contacts() { return contacts_; }
    Pusher& pusher() { return pusher_; }
    Rotator& rotator() { return rotator_; }
    Bounce& bounce() { return bounce_; }

private:
    Bodies bodies_{detector_};
    CollisionDetector detector_{bodies_};
    Contacts contacts_{bodies_, detector_};
    Pusher pusher_{bodies_, detector_, contacts_};
    Rotator rotator_{bodies_, detector_, contacts_, pusher_};
    Bounce bounce_{bodies_, detector_, pusher_};
};

}  // namespace butai::detail
