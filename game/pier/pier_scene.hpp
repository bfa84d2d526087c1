#pragma once

#include <butai/scene/cooldown.hpp>
#include <butai/scene/scene.hpp>

#include "prelude.hpp"

namespace isle {

class Launcher;

/// How the latest round went, and the best score of all. It is saved.
struct PierRecord {
    static constexpr auto key = "pier";
    int score = 0;
    bool won = false;
    int best = 0;

    void fields(Fields& field);
};

/// One round of keeping gulls off the catch, seen from the side. Push it: it pops itself, and leaves a `PierRecord`.
class PierScene : public Scene {
public:
    enum class Phase : std::uint8_t { ready, playing, over };

    PierScene() : Scene("pier") {}

    Phase phase() const { return phase_; }
    int score() const { return score_; }
    int steps_left() const { return steps_left_; }
    /// Those in the crates, and those that a gull can still be made to drop.
    int fish() const;

    /// Releases every stone and gull.
    void clear_sky();

protected:
    void set_up() override;
    void update(Step& step) override;

private:
    void set_stage();
    void play(Step& step);
    void send_gull(Random& random);
    void finish();

    Phase phase_ = Phase::ready;
    int score_ = 0;
    int steps_left_ = 0;
    int steps_over_ = 0;
    Cooldown next_gull_;
    Handle<Launcher> launcher_;
};

}  // namespace isle
