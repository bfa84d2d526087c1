#pragma once

#include "collision/point_tree.hpp"
#include "collision/space.hpp"
#include "scene/groups.hpp"

namespace butai::detail {

/// Answers `Scene::nearest`. It reads a group's list, until a large group has been searched so often between two moves
/// that a tree of its centers pays.
class NearestSearch {
public:
    NearestSearch(Space& space, Groups& groups) : space_(space), groups_(groups) {}

    Actor* find(ActorType type, const Name& tag, Vec2 point, float reach, std::span<const Member> members);

private:
    struct Index {
        ActorType type;
        Name tag;
        int searches = 0;
        std::optional<PointTree> tree{};  ///< Its ids are those of the bodies.
        std::size_t changes_read = 0;     ///< Of the space's log.
    };

    Index* index_of(ActorType type, const Name& tag);
    void build(Index& index, const ActorList& list);
    Actor* search(Index& index, Vec2 point, float reach, std::span<const Member> members);

    Space& space_;
    Groups& groups_;
    std::vector<Index> indices_;
    std::uint64_t resets_ = 0;  // Of the space's log, when `indices_` were begun.
};

}  // namespace butai::detail
