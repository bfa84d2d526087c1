#include "pacing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <butai/kit/objects.hpp>
#include <iterator>
#include <sstream>

namespace isle {

namespace {

constexpr int steps_to_forget = 3 * 60 * steps_per_second;
constexpr int steps_between_looks = 30;

bool is_walking(const std::string& verb) { return verb == "get" || verb == "leave" || verb == "be" || verb == "go"; }

// The classes of the objects that a goal's words name, or that are in the group of such a flag or signal.
std::string kind_of_goal(const Place* place, const std::string& goal) {
    std::istringstream stream(goal);
    const std::vector<std::string> words{std::istream_iterator<std::string>(stream), {}};
    std::string kind = words.front();
    if (place == nullptr) return kind;
    std::set<std::string> classes;
    for (const MapObject& object : place->objects()) {
        const Group group = object.class_name().empty() ? Group{} : Group::of(object);
        for (const std::string& word : std::span(words).subspan(1)) {
            if (object.name() == word || group.flag == word || group.signal == word)
                classes.insert(object.class_name());
        }
    }
    for (const std::string& name : classes) kind += " " + name;
    return kind;
}

void look_around(const Place& place, Pacing& pacing) {
    const Rect view = place.scroller().view();
    for (const MapObject& object : place.objects()) {
        const Actor* thing = object.actor();
        if (thing != nullptr && thing->visible() && thing->hittable() && view.contains(thing->center())) {
            pacing.meet(object.class_name());
        }
    }
}

}  // namespace

void Pacing::watch(Adventurer& mina) {
    const auto place = [&mina] { return dynamic_cast<const Place*>(&mina.game().scene()); };
    mina.on_step = [this, &mina, place, looked = std::int64_t{0}]() mutable {
        spend(mina.whereabouts(), mina.game().steps() - now_);
        if (now_ - looked < steps_between_looks) return;
        looked = now_;
        place() != nullptr ? look_around(*place(), *this) : meet(mina.game().scene().name());
    };
    mina.on_reaching = [this, place](const std::string& goal) {
        if (!is_walking(goal.substr(0, goal.find(' ')))) achieve(kind_of_goal(place(), goal));
    };
}

void Pacing::spend(const std::string& map, std::int64_t steps) {
    here_ = std::ranges::find(stays_, map, &Stay::map) - stays_.begin();
    if (here_ == stays_.size()) stays_.push_back({map});
    stays_[here_].steps += steps;
    lulls_.back().steps += steps;
    now_ += steps;
}

void Pacing::meet(const std::string& kind_of_thing) {
    if (met_.insert(kind_of_thing).second) refresh("meeting " + kind_of_thing);
}

void Pacing::achieve(const std::string& kind_of_deed) {
    const auto [last, is_new] = last_done_.try_emplace(kind_of_deed, now_);
    if (is_new || now_ - last->second >= steps_to_forget) refresh(kind_of_deed);
    last->second = now_;
}

void Pacing::refresh(const std::string& what) {
    Stay& here = stays_.at(here_);
    ++here.fresh;
    const std::string moment = fmt::format("{} in {} at {} s", what, here.map, now_ / steps_per_second);
    lulls_.back().until = moment;
    lulls_.push_back({.after = moment});
}

std::vector<Pacing::Lull> Pacing::lulls_over(std::int64_t steps) const {
    std::vector<Lull> found;
    std::ranges::copy_if(lulls_, std::back_inserter(found), [&](const Lull& lull) { return lull.steps > steps; });
    return found;
}

std::string Pacing::table() const {
    std::string rows = fmt::format("{:<16}{:>8}{:>8}\n", "map", "seconds", "fresh");
    for (const Stay& stay : stays_) {
        rows += fmt::format("{:<16}{:>8}{:>8}\n", stay.map, stay.steps / steps_per_second, stay.fresh);
    }
    const Lull& longest = *std::ranges::max_element(lulls_, {}, &Lull::steps);
    return rows + fmt::format("{:<16}{:>8}\nThe longest lull is {} s, after {}.\n", "all", now_ / steps_per_second,
                              longest.steps / steps_per_second, longest.after);
}

}  // namespace isle
