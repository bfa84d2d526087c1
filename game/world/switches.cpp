#include "world/switches.hpp"

#include <algorithm>
#include <butai/dialogue/variables.hpp>
#include <butai/map/map_object.hpp>
#include <butai/rpg/dialogue_box.hpp>
#include <butai/scene/scene.hpp>

#include "content/script.hpp"

namespace isle {

namespace {
const std::string& key_of(const Group& group) { return group.signal.empty() ? group.flag : group.signal; }
}  // namespace

Condition::Condition(const std::string& words) {
    for (const Name& word : Tags::parse(words)) {
        const bool negated = word.text().starts_with('!');
        terms_.push_back({word.str().substr(negated ? 1 : 0), !negated});
    }
}

Group Group::of(const MapObject& object) { return {object.get("signal", ""), object.get("flag", "")}; }

bool Switches::holds(const Condition& condition) const {
    const auto& flags = std::as_const(scene_).state<Variables>();
    return std::ranges::all_of(condition.terms_, [&](const Condition::Term& term) {
        return (signals_.contains(term.name) || flags.flag(term.name)) == term.wanted;
    });
}

void Switches::set_signal(const std::string& signal, bool on) {
    if (signal.empty()) return;
    if (on) {
        signals_.insert(signal);
    } else {
        signals_.erase(signal);
    }
}

void Switches::raise(const std::string& flag) {
    auto& flags = scene_.state<Variables>();
    if (flag.empty() || flags.flag(flag)) return;
    flags.set(flag, true);
    const std::string node = "Flag_" + flag;
    if (script_of(scene_.services()).has(node)) talk(scene_, node);
}

void Switches::join(const Group& group) {
    ++members_[key_of(group)];
    set_signal(group.signal, false);
}

void Switches::leave(const Group& group) {
    if (--members_[key_of(group)] > 0) return;
    set_signal(group.signal, true);
    raise(group.flag);
}

}  // namespace isle
