#pragma once

#include <functional>

#include "butai/formats/properties.hpp"
#include "butai/scene/scene.hpp"
#include "formats/property.hpp"

namespace butai::detail {

/// A service that a content check fills in, so that a map is built past its first fault.
struct MapFaults {
    std::function<void(const std::string&)> report;
};

inline bool is_being_checked(const Scene& scene) { return static_cast<bool>(scene.service<MapFaults>().report); }

/// For what is a slip in the game's own map, and no harm in another game's: a content check's fault, else a warning.
inline void pass_over(const Scene& scene, const std::string& fault) {
    if (is_being_checked(scene)) return scene.service<MapFaults>().report(fault);
    scene.assets().warnings().add(fault);
}

/// An error's text, at `owner`'s line unless it names one in that file.
inline std::string fault_at(const Properties& owner, const Error& error) {
    const std::string text = error.what();
    return text.starts_with(PropertyAccess::source(owner).file + ":") ? text : PropertyAccess::describe(owner, text);
}

/// Calls `work`. In a content check, its `Error` is reported.
template <class Work>
void past_faults(const Scene& scene, const Properties& owner, Work work) {
    try {
        work();
    } catch (const Error& error) {
        const auto& report = scene.service<MapFaults>().report;
        if (!report) throw;
        report(fault_at(owner, error));
    }
}

}  // namespace butai::detail
