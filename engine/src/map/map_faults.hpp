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

/// Calls `work`. In a content check, its `Error` is reported, at `owner`'s line unless it names one in that file.
template <class Work>
void past_faults(const Scene& scene, const Properties& owner, Work work) {
    try {
        work();
    } catch (const Error& error) {
        const auto& report = scene.service<MapFaults>().report;
        if (!report) throw;
        const std::string text = error.what();
        report(text.starts_with(PropertyAccess::source(owner).file + ":") ? text
                                                                          : PropertyAccess::describe(owner, text));
    }
}

}  // namespace butai::detail
