#pragma once

#include "butai/scene/actor.hpp"
#include "collision/space.hpp"

namespace butai::detail {

/// The attached actors of one scene.
class Attachments {
public:
    explicit Attachments(Space& space) : space_(space) {}

    /// Gives a joining actor its family.
    void join(Actor& actor);
    /// To be called when an actor that has joined is attached or detached.
    void changed(Actor& actor);
    /// Puts each at its offset from its parent.
    void follow();

private:
    void list(Actor& actor);
    void set_family(Actor& actor, std::uint32_t family);
    void follow(Actor& actor);

    Space& space_;
    std::vector<Handle<Actor>> attached_;
    std::uint32_t families_ = 0;
};

}  // namespace butai::detail
