#pragma once

#include "butai/save/settings.hpp"

namespace butai::detail {

/// A replay's side of `Settings`.
struct SettingsAccess {
    /// Every setting that affects play, by name: what a replay records.
    static Value play_values(const Settings& settings) { return settings.play_values(); }
    /// Makes the choices of `play_values`, defined yet or not, in memory: the folder is not written from now on.
    static void assign_play_values(Settings& settings, const Value& values) { settings.assign_play_values(values); }
};

}  // namespace butai::detail
