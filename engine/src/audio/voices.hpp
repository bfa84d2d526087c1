#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "audio/mixer.hpp"

namespace butai::detail {

/// Shares the device's channels among effects. Loops are known here also while there is no device.
class Voices {
public:
    explicit Voices(const Spatializer& spatializer) : spatializer_(spatializer) {}

    void play(Mixer& mixer, const SoundFile& file, const SoundPlace& place, int max_copies);
    /// The loop is heard from the next step, for as long as someone else holds `place`.
    void add_loop(const SoundFile& file, std::shared_ptr<SoundPlace> place, int max_copies);
    /// Starts and ends loops, and brings each channel's gain up to date. `device` is null while silent.
    void step(Mixer* mixer);
    /// Brings each channel's gain up to date.
    void refresh(Mixer& mixer);
    /// For when the device closes: effects end, and loops start again on the next one.
    void interrupt();

private:
    struct Voice {
        const SoundFile* file = nullptr;  // Null while the channel is free.
        SoundPlace place{};
        std::uint64_t started = 0;  // The step.
        bool looping = false;
        float fade = 1;
    };
    struct Loop {
        const SoundFile* file = nullptr;
        std::shared_ptr<SoundPlace> place{};
        int max_copies = 1;
        int channel = -1;
        float level = 0;  // Zero once stopped.

        bool held() const { return place.use_count() > 1; }
    };

    Voice& voice(int channel) { return voices_[static_cast<std::size_t>(channel)]; }
    float level(const SoundPlace& place) const { return spatializer_.gain(place).loudest(); }
    void forget_finished(const Mixer& mixer);
    int free_channel();
    int oldest_within(float loudness, const SoundFile* only);
    bool among_loudest(const Loop& loop) const;
    void step_loop(Mixer& mixer, Loop& loop);

    const Spatializer& spatializer_;
    std::array<Voice, Mixer::channels> voices_{};
    std::vector<Loop> loops_;
    std::uint64_t now_ = 0;
};

}  // namespace butai::detail
