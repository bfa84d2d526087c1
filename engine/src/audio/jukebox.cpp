#include "audio/jukebox.hpp"

#include <algorithm>
#include <utility>

namespace butai::detail {
namespace {

// A little more than a step's share, so that rounding never adds a step to a fade.
float share_of(int steps) { return 1.0001F / static_cast<float>(std::max(steps, 1)); }

}  // namespace

void Jukebox::want(const SoundFile* file, const MusicOptions& options) {
    if (file != nullptr && file == playing_ && file != wanted_) {
        // Back to the tune that is fading out: it rises again, unless it was to play once or now is.
        restart_ = options.repeat == MusicOptions::Repeat::once || options.repeat != playing_options_.repeat;
        rise_steps_ = options.fade_steps;
    }
    asked_again_ = file != nullptr && file == wanted_;
    wanted_ = file;
    options_ = options;
    if (!leaving()) playing_options_.volume = options.volume;
}

void Jukebox::step(Device& device) {
    fade_ = std::clamp(fade_ + (leaving() ? -share_of(options_.fade_steps) : share_of(rise_steps_)), 0.0F, 1.0F);
    refresh(device);
}

void Jukebox::refresh(Device& device) {
    const bool jingle = playing_options_.repeat == MusicOptions::Repeat::once;
    if (std::exchange(asked_again_, false) && jingle && !device.music_busy()) restart_ = true;
    const auto gain = [&] { return fade_ * playing_options_.volume * hearing_.music_gain(); };
    if (!leaving() || (fade_ > 0 && options_.fade_steps > 0 && device.music_busy())) {
        device.set_music_gain(gain());
        return;
    }
    playing_ = wanted_;
    playing_options_ = options_;
    restart_ = false;
    rise_steps_ = options_.fade_in_steps;
    fade_ = rise_steps_ > 0 ? 0 : 1;
    if (playing_ == nullptr) {
        device.halt_music();
    } else {
        const bool once = options_.repeat == MusicOptions::Repeat::once;
        device.start_music(*playing_, gain(), once ? Device::Repeat::once : Device::Repeat::forever);
    }
}

}  // namespace butai::detail
