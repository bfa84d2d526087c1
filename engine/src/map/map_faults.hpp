#pragma once

#include <algorithm>
#include <functional>

#include "butai/formats/properties.hpp"
#include "butai/scene/scene.hpp"
#include "formats/property.hpp"

namespace butai::detail {

/// A service that a content check fills in, so that a map is built past its first fault. `butai play` fills in the
/// rest.
struct MapFaults {
    std::function<void(const std::string&)> report;
    bool set_up_failed = false;  ///< The game may lack some of its actions.
    bool saw_every_map = true;   ///< If not, a name that no checked map has may be on one of the others.
    /// Says of an unknown class that it is no slip, and needs no warning.
    std::function<bool(std::string_view class_name)> is_marker;
    /// Outside a check, is told of each object whose actor cannot be made. The map is then built without it,
    /// and with no warning of its slips.
    std::function<void(const Properties& owner)> forgive;
    std::vector<std::string> passed_over;  ///< The slips that have been warned of, each once.
};

inline bool is_being_checked(const Scene& scene) { return static_cast<bool>(scene.service<MapFaults>().report); }

/// For what is a slip in the game's own map, and no harm in another game's: a content check's fault, else a warning.
inline void pass_over(const Scene& scene, const std::string& fault) {
    auto& faults = scene.service<MapFaults>();
    if (faults.report) return faults.report(fault);
    if (faults.forgive) return;
    scene.assets().warnings().add(fault);
    if (std::ranges::count(faults.passed_over, fault) == 0) faults.passed_over.push_back(fault);
}

/// An error's text, at the line of `owner`, or of its `property`, unless it names one in that file.
inline std::string fault_at(const Properties& owner, const Error& error, std::string_view property = {}) {
    const std::string text = error.what();
    return text.starts_with(PropertyAccess::source(owner).file + ":") ? text
                                                                      : PropertyAccess::describe(owner, property, text);
}

/// Calls `work`. In a content check, its `Error` is reported.
template <class Work>
void past_faults(const Scene& scene, const Properties& owner, Work work) {
    try {
        work();
    } catch (const Error& error) {
        const auto& faults = scene.service<MapFaults>();
        if (faults.report) return faults.report(fault_at(owner, error));
        if (!faults.forgive) throw;
        faults.forgive(owner);
    }
}

}  // namespace butai::detail
