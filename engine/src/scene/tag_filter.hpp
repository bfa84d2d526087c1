#pragma once

#include "collision/bodies.hpp"
#include "scene/groups.hpp"

namespace butai::detail {

/// Makes actors' tags into their bodies' collision filters. Each tag that an actor ignores or passes gets a bit.
class TagFilter {
public:
    /// Writes an actor's filter. A tag that gets its bit here is written into the bodies of all `actors` that have it.
    void apply(const Actor& actor, std::span<const StoredActor> actors, Bodies& bodies);

private:
    std::uint64_t bits_of(const Tags& tags) const;

    std::vector<Name> tags_{"*"};  // Each has the bit of its place.
};

}  // namespace butai::detail
