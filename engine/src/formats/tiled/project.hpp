#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "formats/property.hpp"

namespace butai::detail {

/// The custom classes of a `.tiled-project`. A map stores only the values that differ from their defaults.
class TiledProject {
public:
    struct Class {
        std::vector<std::string> uses;  ///< Tiled's words: "object", "tile", "layer" and so on. Empty allows all.
        ClassMembers members;
    };

    /// With no classes.
    TiledProject() = default;
    /// Reads a project, and the file of object types that it names if it is from before Tiled 1.9.
    explicit TiledProject(const std::string& path);

    /// The members of the class `name`, if it can be used as `use`; else null.
    ClassMembers find(std::string_view name, std::string_view use) const;

private:
    std::multimap<std::string, Class, std::less<>> classes_;
};

/// Whether one of the folders that the project at `project` lists holds the file `path`.
bool project_holds(const std::string& project, const std::string& path);

}  // namespace butai::detail
