#include "scene/groups.hpp"

#include <algorithm>

namespace butai::detail {

namespace {

ActorList new_list() { return std::make_shared<std::vector<Actor*>>(); }

}  // namespace

std::vector<Actor*>& Groups::Group::edit() {
    if (list.use_count() > 1) list = std::make_shared<std::vector<Actor*>>(*list);
    return *list;
}

ActorList Groups::get(ActorType type, const Name& tag, std::span<const Member> members) {
    auto group = std::ranges::find_if(groups_, [&](const Group& g) { return g.type.key == type.key && g.tag == tag; });
    if (group == groups_.end()) group = groups_.insert(group, {type, tag, new_list()});
    if (std::exchange(group->stale, false)) {
        std::vector<Actor*>& list = group->edit();
        list.clear();
        for (const Member& member : members) {
            Actor* actor = member.actor.get();
            if (actor != nullptr && !actor->released() && group->takes(*actor)) list.push_back(actor);
        }
    }
    return group->list;
}

ActorList Groups::blank() {
    auto unused = std::ranges::find_if(blanks_, [](const ActorList& list) { return list.use_count() == 1; });
    if (unused == blanks_.end()) unused = blanks_.insert(unused, new_list());
    (*unused)->clear();
    return *unused;
}

void Groups::join(Actor& actor) {
    for (Group& group : groups_) {
        if (!group.stale && group.takes(actor)) group.edit().push_back(&actor);
    }
}

void Groups::drop_released() {
    for (Group& group : groups_) {
        if (!group.stale) std::erase_if(group.edit(), [](const Actor* actor) { return actor->released(); });
    }
}

void Groups::tag_changed(const Name& tag) {
    for (Group& group : groups_) group.stale |= group.tag == tag;
}

}  // namespace butai::detail
