#pragma once

#include <vector>

#include "butai/playtest/guide.hpp"

namespace butai::detail::autoplay {

/// What has been registered with a game's `Guide`.
struct GuideRules {
    struct NamedTest {
        std::string name;
        playtest::Guide::Test test;
    };
    struct Skill {
        std::string name;
        std::function<bool(const Actor&)> suits;
        std::function<void(playtest::Pilot&, const Actor&)> play;
    };

    static const GuideRules& of(const Game& game) { return *game.service<playtest::Guide>().rules_; }
    static GuideRules& of(Game& game) { return *game.service<playtest::Guide>().rules_; }

    std::vector<NamedTest> invariants;
    std::vector<NamedTest> goals;
    std::vector<Skill> skills;
    std::vector<std::function<int(const Scene&)>> measures;
    /// The keys of saved states that only keep the books, such as the fog of a map. A change in them is no progress.
    std::vector<std::string> bookkeeping;
};

}  // namespace butai::detail::autoplay
