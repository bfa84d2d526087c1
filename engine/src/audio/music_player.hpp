#pragma once

#include <optional>

#include "audio/mixer.hpp"
#include "butai/audio/audio.hpp"

namespace butai::detail {

/// Plays one tune at a time, and fades from one to the next. It counts fades in steps itself, because SDL_mixer
/// blocks the next call until a fade of its own is over.
class MusicPlayer {
public:
    explicit MusicPlayer(const Spatializer& spatializer) : spatializer_(spatializer) {}

    /// Asks for `file`, or for silence if it is null.
    void want(const SoundFile* file, const MusicOptions& options);
    const SoundFile* wanted() const { return wanted_; }
    /// Advances the fade by a step.
    void step(Mixer& mixer);
    /// Changes tune if nothing is left to fade, and brings the gain up to date.
    void refresh(Mixer& mixer);
    /// Notes where the tune is before `mixer` closes. The next `refresh` goes on from there.
    void interrupt(const Mixer& mixer);

private:
    bool leaving() const { return playing_ != wanted_ || restart_; }

    const Spatializer& spatializer_;
    const SoundFile* wanted_ = nullptr;
    const SoundFile* playing_ = nullptr;
    MusicOptions options_;          // Of the wanted tune.
    MusicOptions playing_options_;  // Of the one that plays.
    std::optional<double> resume_seconds_;
    bool restart_ = false;
    bool asked_again_ = false;
    float fade_ = 0;
    int rise_steps_ = 0;
};

}  // namespace butai::detail
