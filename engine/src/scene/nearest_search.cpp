#include "scene/nearest_search.hpp"

#include <algorithm>

namespace butai::detail {

namespace {

Actor* nearest_in_list(const ActorList& list, Vec2 point, float reach) {
    Actor* nearest = nullptr;
    double shortest = double{reach} * reach;
    for (Actor* actor : *list) {
        if (!in_play(actor)) continue;
        const D2 way = D2(actor->center()) - point;
        if (dot(way, way) > shortest || (dot(way, way) == shortest && nearest != nullptr)) continue;
        shortest = dot(way, way);
        nearest = actor;
    }
    return nearest;
}

}  // namespace

Actor* NearestSearch::find(ActorType type, const Name& tag, Vec2 point, float reach) {
    constexpr std::size_t small_group = 64;
    constexpr int searches_that_pay = 32;
    Index* index = index_of(type, tag);
    if (index != nullptr && index->tree) return search(*index, point, reach);
    const ActorList list = actors_.groups().get(type, tag, actors_.all());
    if (list->size() > small_group) {
        if (index == nullptr) index = &indices_.emplace_back(Index{type, tag});
        if (++index->searches == searches_that_pay) build(*index, list);
    }
    return nearest_in_list(list, point, reach);
}

NearestSearch::Index* NearestSearch::index_of(ActorType type, const Name& tag) {
    if (resets_ != bodies_.change_log_resets()) indices_.clear();
    resets_ = bodies_.change_log_resets();
    const auto found = std::ranges::find_if(
        indices_, [&](const Index& index) { return index.type.key == type.key && index.tag == tag; });
    return found != indices_.end() ? &*found : nullptr;
}

void NearestSearch::build(Index& index, const ActorList& list) {
    bodies_.start_change_log();
    index.changes_read = bodies_.change_log().size();
    index.tree.emplace();
    for (const Actor* actor : *list) {
        if (in_play(actor)) index.tree->set(actors_.slot_of(*actor), actor->center());
    }
}

Actor* NearestSearch::search(Index& index, Vec2 point, float reach) {
    const std::span<const std::uint32_t> changed = bodies_.change_log();
    for (const std::uint32_t id : changed.subspan(index.changes_read)) {
        Actor* actor = actors_.at(id);
        if (actor != nullptr && (index.tag.empty() || actor->has_tag(index.tag)) && index.type.matches(*actor)) {
            index.tree->set(id, actor->center());
        } else {
            index.tree->remove(id);
        }
    }
    index.changes_read = changed.size();
    while (const auto id = index.tree->nearest(point, reach)) {
        Actor* actor = actors_.at(*id);
        if (in_play(actor)) return actor;
        index.tree->remove(*id);
    }
    return nullptr;
}

}  // namespace butai::detail
