#pragma once

#include <string>

#include "butai/core/assets.hpp"

namespace butai::detail {

/// A WAV or Ogg Vorbis file, checked without a sound device so that a silent run finds the same faults.
struct SoundFile {
    std::string path;
    std::string bytes;
    double seconds = 0;       ///< The length that it states.
    double most_seconds = 0;  ///< The most that its data could decode to, whatever it states.

    static SoundFile load(Assets& assets, const std::string& path);
    /// Throws if it is too long to be an effect, which is decoded whole.
    void require_short() const;
};

}  // namespace butai::detail
