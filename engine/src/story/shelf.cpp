#include "story/shelf.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>

#include "butai/core/error.hpp"
#include "butai/core/files.hpp"
#include "core/native_path.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

namespace butai::detail {

namespace fs = std::filesystem;

namespace {

#ifdef _WIN32

std::FILE* create(const fs::path& path) { return _wfopen(path.c_str(), L"wb"); }
bool sync_file(std::FILE* file) { return _commit(_fileno(file)) == 0; }
void sync_folder(const fs::path& /*folder*/) {}  // NTFS journals renames.

#else

std::FILE* create(const fs::path& path) { return std::fopen(path.c_str(), "wb"); }

bool sync_file(std::FILE* file) {
#ifdef F_FULLFSYNC  // On macOS, fsync stops at the drive's cache.
    if (fcntl(fileno(file), F_FULLFSYNC) == 0) return true;
#endif
    return fsync(fileno(file)) == 0 || errno == EINVAL;  // EINVAL: this file system has no such thing.
}

// Some file systems refuse this, and the rename has happened either way.
void sync_folder(const fs::path& folder) {
    const int descriptor = ::open(folder.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return;
    fsync(descriptor);
    close(descriptor);
}

#endif

int last_error() { return errno != 0 ? errno : EIO; }

std::string_view advice(int cause) {
    if (cause == ENOSPC) return "; free some space and save again";
    if (cause == EACCES || cause == EROFS) return "; make the folder writable, or name another with --save-dir";
    return "";
}

}  // namespace

std::vector<std::string> MemoryShelf::names() const {
    std::vector<std::string> names;
    names.reserve(files_.size());
    for (const auto& file : files_) names.push_back(file.first);
    return names;
}

std::optional<std::string> MemoryShelf::read(const std::string& name) const {
    const auto found = files_.find(name);
    return found != files_.end() ? std::optional(found->second) : std::nullopt;
}

void MemoryShelf::rename(const std::string& from, const std::string& to) {
    files_[to] = std::move(files_.at(from));
    files_.erase(from);
}

std::vector<std::string> FolderShelf::names() const {
    return folder_.empty() ? std::vector<std::string>() : names_in(native_path(folder_));
}

std::optional<std::string> FolderShelf::read(const std::string& name) const {
    std::error_code ignored;
    const std::string path = path_of(name);
    if (folder_.empty() || fs::status(native_path(path), ignored).type() == fs::file_type::not_found) return {};
    return files::read(path, save_size_limit);
}

void FolderShelf::write(const std::string& name, std::string_view bytes) {
    if (folder_.empty()) throw Error("there is no folder to save in; set HOME, or name one with --save-dir");
    std::error_code error;
    fs::create_directories(native_path(folder_), error);
    if (error) refuse(name, "written", error.default_error_condition().value());

    errno = 0;
    std::FILE* file = create(native_path(path_of(name)));
    if (file == nullptr) refuse(name, "written", last_error());
    const bool whole =
        std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() && std::fflush(file) == 0 && sync_file(file);
    int cause = whole ? 0 : last_error();
    if (!close(file) && whole) cause = last_error();
    if (cause != 0) refuse(name, "written", cause);
}

void FolderShelf::rename(const std::string& from, const std::string& to) {
    std::error_code error;
    fs::rename(native_path(path_of(from)), native_path(path_of(to)), error);
    if (error) refuse(from, "renamed", error.default_error_condition().value());
    sync_folder(native_path(folder_));
}

void FolderShelf::remove(const std::string& name) {
    if (folder_.empty()) return;
    std::error_code error;
    fs::remove(native_path(path_of(name)), error);
    if (error) refuse(name, "deleted", error.default_error_condition().value());
}

std::string FolderShelf::path_of(const std::string& name) const { return files::join(folder_, name); }

void FolderShelf::refuse(const std::string& name, std::string_view action, int cause) const {
    throw Error({path_of(name)},
                fmt::format("cannot be {}: {}{}", action, std::generic_category().message(cause), advice(cause)));
}

}  // namespace butai::detail
