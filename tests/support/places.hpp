#pragma once

#include <string>
#include <string_view>

namespace butai::test {

/// A path under the project's root.
std::string source_path(std::string_view relative);
/// A path under the build folder.
std::string build_path(std::string_view relative);

/// A new empty folder, removed with all that it holds when this object goes.
class TempFolder {
public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    const std::string& path() const { return path_; }
    std::string path(std::string_view relative) const { return path_ + "/" + std::string(relative); }
    /// Writes a file, and any folders above it, and gives its path.
    std::string write(std::string_view relative, std::string_view bytes) const;

private:
    std::string path_;
};

}  // namespace butai::test
