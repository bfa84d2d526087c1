#pragma once

#include <optional>

#include "audio/mixer.hpp"
#include "butai/audio/audio.hpp"

namespace butai::detail {

/// Takes the device from the tune that it plays to the one that is wanted. Fades are counted here in steps, because
/// SDL_mixer's own make the next call wait until they are over.
class Jukebox {
public:
    explicit Jukebox(const Hearing& hearing) : hearing_(hearing) {}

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

    const Hearing& hearing_;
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
