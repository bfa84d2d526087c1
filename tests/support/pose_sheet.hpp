#pragma once

#include <string>
#include <vector>

#include "support/places.hpp"

namespace butai::test {

/// Writes a 16x16 sheet in which tag number `i` has the frames `2i` and `2i + 1`, each 3 steps long, and gives its
/// path. A tag that starts with `wind_up` has a repeat count of 1.
inline std::string write_pose_sheet(const TempFolder& folder, const std::vector<std::string>& tags) {
    std::string frames;
    std::string list;
    for (std::size_t i = 0; i < tags.size(); ++i) {
        const std::string frame = R"({"frame": {"x": 0, "y": 0, "w": 16, "h": 16}, "duration": 50})";
        frames.append(i > 0 ? "," : "").append(frame).append(",").append(frame);
        list += std::string(i > 0 ? "," : "") + R"({"name": ")" + tags[i] + R"(", "from": )" + std::to_string(2 * i) +
                R"(, "to": )" + std::to_string(2 * i + 1) +
                (tags[i].starts_with("wind_up") ? R"(, "repeat": "1"})" : "}");
    }
    return folder.write("poses.json", R"({"frames": [)" + frames + R"(], "meta": {"image": ")" +
                                          source_path("assets/sprites/hero.png") + R"(", "frameTags": [)" + list +
                                          "]}}");
}

}  // namespace butai::test
