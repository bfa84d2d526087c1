#include "scene/tag_filter.hpp"

#include <algorithm>

#include "scene/actor_access.hpp"

namespace butai::detail {

std::uint64_t TagFilter::bits_of(const Tags& tags) const {
    std::uint64_t bits = 0;
    for (const Name& tag : tags) {
        const auto found = std::ranges::find(tags_, tag);
        if (found != tags_.end()) bits |= std::uint64_t{1} << (found - tags_.begin());
    }
    return bits;
}

void TagFilter::apply(const Actor& actor, std::span<const StoredActor> actors, Bodies& bodies) {
    const std::size_t known = tags_.size();
    const Tags& ignored = ignored_tags_of(actor);
    const Tags& passed = passed_tags_of(actor);
    for (const Tags* list : {&ignored, &passed}) {
        for (const Name& tag : *list) {
            if (std::ranges::find(tags_, tag) != tags_.end()) continue;
            if (tags_.size() == 64) {
                refuse(actor, "\"" + tag.str() + "\" is one too many: a scene's actors can ignore and pass 63 tags");
            }
            tags_.push_back(tag);
        }
    }
    const auto write_tags = [&](const Actor& each) { ActorAccess::body(each).tags = bits_of(each.tags()) | 1; };
    write_tags(actor);
    Body& body = ActorAccess::body(actor);
    body.ignores = bits_of(ignored);
    body.passes = bits_of(passed);
    bodies.filter_changed(body);
    if (tags_.size() == known) return;
    for (const StoredActor& stored : actors) {
        if (stored.actor) write_tags(*stored.actor);
    }
}

}  // namespace butai::detail
