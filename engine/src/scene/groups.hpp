#pragma once

#include <span>

#include "butai/scene/scene.hpp"

namespace butai::detail {

/// An actor that has joined, beside its body in the space.
struct Member {
    std::unique_ptr<Actor> actor;
    Hooks hooks;
};

/// The lists behind a scene's searches. One that a `Found` still holds is never changed, but replaced.
class Groups {
public:
    /// The actors of a type and tag. The list is made on first use, and kept up from then on.
    ActorList get(ActorType type, const Name& tag, std::span<const Member> members);
    /// An empty list, recycled once its `Found` is gone.
    ActorList blank();

    void join(Actor& actor);
    void drop_released();
    void tag_changed(const Name& tag);

private:
    struct Group {
        ActorType type;
        Name tag;
        ActorList list;
        bool stale = true;

        bool takes(const Actor& actor) const { return (tag.empty() || actor.has_tag(tag)) && type.matches(actor); }
        std::vector<Actor*>& edit();
    };

    std::vector<Group> groups_;
    std::vector<ActorList> blanks_;
};

}  // namespace butai::detail
