#pragma once

#include <algorithm>
#include <vector>

#include "butai/rpg/player.hpp"
#include "butai/scene/scene.hpp"

namespace butai::detail {

/// One hold on each of some players.
class PlayerHolds {
public:
    /// Holds those that it does not hold yet. Called in every step, it also holds a player who joins later.
    void hold_players_of(const Scene& scene) {
        for (Player& player : scene.all<Player>()) {
            const auto same = [&](const auto& held) { return held.first.get() == &player; };
            if (std::ranges::none_of(held_, same)) held_.emplace_back(player, player.hold());
        }
    }

private:
    std::vector<std::pair<Handle<Player>, Player::Hold>> held_;
};

}  // namespace butai::detail
