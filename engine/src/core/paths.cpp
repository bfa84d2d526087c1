#include <algorithm>
#include <vector>

#include "butai/core/error.hpp"
#include "butai/core/files.hpp"
#include "butai/core/utf8.hpp"
#include "core/native_path.hpp"

namespace butai::detail {

std::vector<std::string> names_in(const std::filesystem::path& folder) {
    std::vector<std::string> names;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder.empty() ? "." : folder, error);
         !error && entry != std::filesystem::directory_iterator(); entry.increment(error)) {
        names.push_back(path_text(entry->path().filename()));
    }
    std::ranges::sort(names);
    return names;
}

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

namespace butai::files {

namespace fs = std::filesystem;
using detail::names_in;
using detail::native_path;
using detail::path_text;

namespace {

fs::path portable(std::string_view path) {
    std::string text(path);
    std::ranges::replace(text, '\\', '/');
    return native_path(text);
}

bool is_there(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

}  // namespace

std::optional<std::string> find(const std::string& path) {
    if (is_there(native_path(path))) return path;
    if (path.empty()) return std::nullopt;
    fs::path found;
    for (const fs::path& part : portable(path)) {
        if (is_there(found / part)) {
            found /= part;
            continue;
        }
        const std::string wanted = path_text(part);
        const std::vector<std::string> names = names_in(found);
        auto match = std::ranges::find(names, utf8::composed(wanted), utf8::composed);
        if (match == names.end()) match = std::ranges::find(names, utf8::folded(wanted), utf8::folded);
        if (match == names.end()) return std::nullopt;
        found /= native_path(*match);
    }
    return path_text(found);
}

std::string join(std::string_view folder, std::string_view path) {
    const fs::path whole = native_path(folder) / portable(path);
    const fs::path tidy = whole.lexically_normal();
    // Past a symbolic link, ".." does not undo the name before it.
    std::error_code error;
    const bool misleads =
        path.find("..") != std::string_view::npos && is_there(whole) && !fs::equivalent(whole, tidy, error);
    return path_text(misleads ? whole : tidy);
}

std::string folder_of(std::string_view path) { return path_text(portable(path).parent_path()); }

std::string stem_of(std::string_view path) { return path_text(portable(path).stem()); }

std::string extension_of(std::string_view path) { return utf8::lower(path_text(portable(path).extension())); }

}  // namespace butai::files

std::string butai::detail::suggest_file(const std::string& path) {
    const std::filesystem::path wanted = files::portable(path);
    return did_you_mean(path_text(wanted.filename()), names_in(wanted.parent_path()));
}
