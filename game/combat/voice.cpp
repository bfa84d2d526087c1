#include "combat/voice.hpp"

#include <algorithm>
#include <array>
#include <butai/core/assets.hpp>
#include <butai/kit/hero.hpp>
#include <butai/scene/scene.hpp>
#include <utility>

namespace isle {

namespace {

constexpr struct {
    int steps_a_mutter = 330;
    int steps_a_footfall = 28;
    int steps_a_protest = 70;  ///< While it is held.
    int steps_an_effort = 32;
} voicing;

// The action whose sound a pose has; empty if that is for the creature's own code to play.
std::string_view action_of(const Name& pose) {
    static const auto actions = std::to_array<std::pair<Name, std::string_view>>({
        {"wind_up", ""},
        {"attack", ""},
        {"fly", "walk"},
        {"stalk", "walk"},
        {"reel", "hurt"},
        {"stunned", "dazed"},
        {"teeter", "dazed"},
        {"flipped", "dazed"},
        {"defeat", "death"},
    });
    for (const auto& [name, action] : actions) {
        if (name == pose) return action;
    }
    return pose.text();
}

bool sounds_at(std::string_view action, int steps) {
    constexpr auto efforts = std::to_array<std::string_view>({"tug", "hauled", "bail", "paddle", "wade", "spin"});
    if (std::ranges::find(efforts, action) != efforts.end()) return steps % voicing.steps_an_effort == 0;
    return action == "held" ? steps % voicing.steps_a_protest == 0 : steps == 0;
}

}  // namespace

void Voice::follow(Character& creature) {
    const Name pose = creature.pose();
    const std::string_view action = action_of(pose);
    steps_ = action_ == action ? steps_ + 1 : 0;
    action_ = action;
    if (action.empty()) return;
    if (action != "idle" && action != "walk") {
        if (sounds_at(action, steps_)) say(creature, action);
        return;
    }
    // By its place, so that a crowd does not speak as one; and not over a talk.
    const auto turn = creature.scene().steps() + static_cast<int>(action == "idle" ? creature.center().x : 0);
    const bool due = action == "idle" ? turn % voicing.steps_a_mutter == 0 : steps_ % voicing.steps_a_footfall == 4;
    const auto* hero = due ? creature.scene().first<kit::Hero>() : nullptr;
    if (hero != nullptr && hero->active()) say(creature, action);
}

void Voice::say(Character& creature, std::string_view action) const {
    Scene& scene = creature.scene();
    if (name_.empty() || !scene.scroller().view().grown(32).contains(creature.center())) return;
    const std::string stem = "sounds/fights/" + name_ + "_" + std::string(action);
    if (!scene.assets().has(stem + ".wav")) return;
    SoundVariants takes{.files = {Name(stem + ".wav")}};
    if (action == "walk" || action == "hurt") {
        for (const char* ending : {"_2.wav", "_3.wav"}) takes.files.emplace_back(stem + ending);
    }
    scene.audio().play(takes, {.at = creature.center(), .max_copies = 2, .pitch = pitch_});
}

}  // namespace isle
