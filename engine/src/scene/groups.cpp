#include "scene/groups.hpp"

#include <algorithm>

namespace butai::detail {

ActorVector& Groups::Group::edit() {
    if (list.use_count() > 1) list = std::make_shared<ActorVector>(*list);
    return *list;
}

void Groups::Group::rebuild(std::span<const StoredActor> stored) {
    ActorVector& actors = edit();
    actors.clear();
    actors.first_in_play = 0;
    slots.clear();
    for (std::uint32_t slot = 0; slot < stored.size(); ++slot) {
        Actor* actor = stored[slot].actor.get();
        if (actor == nullptr || actor->released() || !takes(*actor)) continue;
        actors.push_back(actor);
        slots.push_back(slot);
    }
}

ActorList Groups::get(ActorType type, const Name& tag, std::span<const StoredActor> stored) {
    auto group = std::ranges::find_if(groups_, [&](const Group& g) { return g.type.key == type.key && g.tag == tag; });
    if (group == groups_.end()) group = groups_.insert(group, {type, tag, std::make_shared<ActorVector>()});
    if (std::exchange(group->stale, false)) group->rebuild(stored);
    group->asked = true;
    ActorVector& actors = *group->list;
    while (actors.first_in_play < actors.size() && !in_play(actors[actors.first_in_play])) ++actors.first_in_play;
    return group->list;
}

ActorList Groups::blank() {
    auto unused = std::ranges::find_if(blanks_, [](const ActorList& list) { return list.use_count() == 1; });
    if (unused == blanks_.end()) unused = blanks_.insert(unused, std::make_shared<ActorVector>());
    (*unused)->clear();
    return *unused;
}

void Groups::join(Actor& actor, std::uint32_t slot) {
    for (Group& group : groups_) {
        if (group.stale || !group.takes(actor)) continue;
        group.edit().push_back(&actor);
        group.slots.push_back(slot);
    }
}

void Groups::tag_changed(Actor& actor, std::uint32_t slot, const Name& tag) {
    for (Group& group : groups_) {
        if (group.stale || group.tag != tag || actor.released() || !group.type.matches(actor)) continue;
        const auto place = std::ranges::lower_bound(group.slots, slot);
        const auto index = place - group.slots.begin();
        if (place != group.slots.end() && *place == slot) {
            group.edit()[index] = actor.has_tag(tag) ? &actor : nullptr;
            group.has_gaps = true;
        } else if (place == group.slots.end() || std::exchange(group.asked, false)) {
            ActorVector& actors = group.edit();
            actors.insert(actors.begin() + index, &actor);
            group.slots.insert(place, slot);
        } else {
            group.stale = true;  // With nobody looking, one rebuild is cheaper than many insertions.
        }
        group.list->first_in_play = std::min<std::size_t>(group.list->first_in_play, index);
    }
}

void Groups::remove(std::uint32_t slot) {
    for (Group& group : groups_) {
        const auto place = std::ranges::lower_bound(group.slots, slot);
        if (group.stale || place == group.slots.end() || *place != slot) continue;
        (*group.list)[place - group.slots.begin()] = nullptr;
        group.has_gaps = true;
    }
}

void Groups::compact(std::span<const std::uint32_t> new_slots) {
    for (Group& group : groups_) {
        if (group.stale || (!std::exchange(group.has_gaps, false) && new_slots.empty())) continue;
        ActorVector& actors = group.edit();
        std::size_t kept = 0;
        for (std::size_t i = 0; i < actors.size(); ++i) {
            if (actors[i] == nullptr) continue;
            actors[kept] = actors[i];
            group.slots[kept++] = new_slots.empty() ? group.slots[i] : new_slots[group.slots[i]];
        }
        actors.resize(kept);
        actors.first_in_play = 0;
        group.slots.resize(kept);
    }
}

}  // namespace butai::detail
