#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace butai::detail {

/// What a decoder says of a sound file. Lengths are in samples of one channel.
struct SoundScan {
    int channels = 0;
    std::int64_t rate = 0;
    std::int64_t length = 0;   ///< As the file states it.
    std::int64_t decoded = 0;  ///< How much was decoded.
    std::uint16_t format = 0;  ///< Of the samples, as SDL names it; 0 for 16 bits in the machine's order.

    /// Whether less than `limit` seconds have been decoded.
    bool short_of(double limit) const { return static_cast<double>(decoded) < limit * static_cast<double>(rate); }
};

/// \name Each checks that the file is whole, decodes about its first `seconds`, and throws the cause alone of a fault.
/// What is decoded is added to `samples`, unless that is null. SDL_mixer decodes nothing without a device, so these
/// call the libraries that it plays music through.
///@{
SoundScan scan_wav(std::string_view bytes, double seconds, std::string* samples);
SoundScan scan_ogg(std::string_view bytes, double seconds, std::string* samples);
SoundScan scan_flac(std::string_view bytes, double seconds, std::string* samples);
SoundScan scan_mp3(std::string_view bytes, double seconds, std::string* samples);
///@}

/// Fills in the lengths that a WAV file lacks when it was written to a pipe. Throws if it is cut short instead.
void mend_wav_lengths(std::string& bytes);

}  // namespace butai::detail
