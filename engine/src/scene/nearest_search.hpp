#pragma once

#include "collision/broad_phase/point_tree.hpp"
#include "scene/actor_store.hpp"

namespace butai::detail {

/// Answers `Scene::nearest`. It reads a group's list, until a large group has been searched so often between two moves
/// that a tree of its centers pays.
class NearestSearch {
public:
    explicit NearestSearch(ActorStore& actors) : actors_(actors), bodies_(actors.physics().bodies()) {}

    Actor* find(ActorType type, const Name& tag, Vec2 point, float reach);

private:
    struct Index {
        ActorType type;
        Name tag;
        int searches = 0;
        std::optional<PointTree> tree{};  ///< Its ids are those of the bodies.
        std::size_t changes_read = 0;     ///< Of the bodies' change log.
    };

    Index* index_of(ActorType type, const Name& tag);
    void build(Index& index, const ActorList& list);
    Actor* search(Index& index, Vec2 point, float reach);

    ActorStore& actors_;
    Bodies& bodies_;
    std::vector<Index> indices_;
    std::uint64_t resets_ = 0;  // Of the bodies' change log, when `indices_` were begun.
};

}  // namespace butai::detail
