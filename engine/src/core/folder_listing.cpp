#include "core/folder_listing.hpp"

#include <algorithm>

#include "butai/core/error.hpp"
#include "butai/core/files.hpp"
#include "core/native_path.hpp"

namespace butai::detail {

bool is_folder(const std::string& path) {
    std::error_code error;
    return std::filesystem::is_directory(native_path(path), error);
}

std::vector<std::string> files_below(const std::string& folder, std::string_view extension) {
    std::vector<std::string> paths;
    std::error_code error;
    std::filesystem::recursive_directory_iterator entry(native_path(folder), error);
    for (; !error && entry != decltype(entry)(); entry.increment(error)) {
        const std::string name = path_text(entry->path().filename());
        if (name.starts_with('.') || name.starts_with("~$")) {
            entry.disable_recursion_pending();
        } else if (extension.empty() || files::extension_of(name) == extension) {
            paths.push_back(path_text(entry->path()));
        }
    }
    if (error) throw Error({folder}, "cannot be read: " + error.message());
    std::ranges::sort(paths);
    return paths;
}

}  // namespace butai::detail
