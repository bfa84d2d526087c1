#pragma once

#include <memory>
#include <string>
#include <unordered_map>

#include "audio/sound_file.hpp"
#include "audio/spatializer.hpp"
#include "butai/core/play.hpp"

struct Mix_Chunk;  // NOLINT(readability-identifier-naming): SDL's name
union SDL_Event;   // NOLINT(readability-identifier-naming): SDL's name

namespace butai::detail {

/// While one lives, SDL sends events about sound devices, also when none is open.
class DeviceWatch {
public:
    enum class Change { none, added, lost };

    DeviceWatch();
    DeviceWatch(const DeviceWatch&) = delete;
    DeviceWatch& operator=(const DeviceWatch&) = delete;
    ~DeviceWatch();

    static Change change_in(const SDL_Event& event);

private:
    bool started_;
};

/// SDL_mixer, while it is open. It is process-wide, so there is one at most. No call here waits for a sound.
/// A tune that it cannot decode is a warning and not an error, as a silent run would have gone on.
class Mixer {
public:
    static constexpr int channels = 32;

    /// Null, with a warning, if there is no device or it is taken.
    static std::unique_ptr<Mixer> open(Warnings& warnings);
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;
    ~Mixer();

    /// Replaces what `channel` was playing.
    void start(int channel, const SoundFile& file, Gain gain, Play mode);
    void set_gain(int channel, Gain gain);
    void halt(int channel);
    bool busy(int channel) const;

    /// Replaces the music at once.
    void start_music(const SoundFile& file, float gain, Play mode, double from_seconds = 0);
    /// How far into its file the music is.
    double music_seconds() const;
    void set_music_gain(float gain);
    void halt_music();
    bool music_busy() const;

    void set_paused(bool paused);

private:
    explicit Mixer(Warnings& warnings);
    Mix_Chunk* decoded(const SoundFile& file);
    void warn_of(const SoundFile& file);

    struct Stream;
    struct Effect {
        std::string samples;
        Mix_Chunk* chunk = nullptr;  // Points into `samples`.
    };
    Warnings& warnings_;
    std::unordered_map<const SoundFile*, Effect> effects_;
    std::unique_ptr<Stream> music_;
};

}  // namespace butai::detail
