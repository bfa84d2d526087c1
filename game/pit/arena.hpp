#pragma once

#include <butai/map/map_scene.hpp>

#include "pit/crew.hpp"
#include "pit/score.hpp"
#include "pit/tide_pit.hpp"
#include "pit/waves.hpp"

namespace isle {

/// The scene of one game in the Tide Pit.
class Arena : public MapScene {
public:
    explicit Arena(PitOptions options) : MapScene("tide_pit"), options_(options) {}

    const PitOptions& options() const { return options_; }
    Crew& crew() const { return *crew_; }
    Waves& waves() const { return *waves_; }
    const Score& score() const { return score_; }
    /// The best score before this game.
    int score_to_beat() const { return score_to_beat_; }

protected:
    void set_up() override;
    void after_hits(Step& step) override;

private:
    void count_kill(int points);
    void sound_kills();
    void keep_best();

    PitOptions options_;
    Handle<Crew> crew_;
    Handle<Waves> waves_;
    Score score_;
    int score_to_beat_ = 0;
    int kills_ = 0;  // In this step.
    int steps_beaten_ = 0;
    Cooldown next_cry_;
    Cooldown next_stop_;
};

}  // namespace isle
