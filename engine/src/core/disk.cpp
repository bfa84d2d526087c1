#include "core/disk.hpp"

#include <fcntl.h>

#include <cerrno>
#include <string>
#include <utility>

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#include "butai/core/value.hpp"
#include "core/native_path.hpp"
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace butai::detail {

namespace fs = std::filesystem;

namespace {

std::error_code errno_code() { return {errno != 0 ? errno : EIO, std::generic_category()}; }

#ifdef _WIN32

std::error_code windows_code() { return {static_cast<int>(GetLastError()), std::system_category()}; }

std::FILE* create_new(const fs::path& path) {
    const int descriptor = _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    return descriptor < 0 ? nullptr : _fdopen(descriptor, "wb");
}

bool sync_file(std::FILE* file) { return _commit(_fileno(file)) == 0; }

#else

std::FILE* create_new(const fs::path& path) { return std::fopen(path.c_str(), "wbx"); }

bool sync_file(std::FILE* file) {
#ifdef F_FULLFSYNC  // On macOS, fsync stops at the drive's cache.
    if (fcntl(fileno(file), F_FULLFSYNC) == 0) return true;
#endif
    return fsync(fileno(file)) == 0 || errno == EINVAL;  // EINVAL: this file system has no such thing.
}

int open_folder(const fs::path& folder) {
    return ::open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

#endif

// Tries `NAME.part`, `NAME.2.part` and so on, and sets `draft` to the one that it made. Null on failure.
std::FILE* create_draft(const fs::path& path, fs::path& draft) {
    for (int number = 1;; ++number) {
        draft = fs::path(path).concat(number == 1 ? "" : "." + std::to_string(number)).concat(draft_suffix);
        errno = 0;
        std::FILE* file = create_new(draft);
        if (file != nullptr || errno != EEXIST) return file;
    }
}

std::error_code fill_and_close(std::FILE* file, std::string_view bytes, const ReplaceSteps& steps) {
    errno = 0;
    const bool written = bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
    const std::error_code error =
        written && std::fflush(file) == 0 && sync_file(file) ? std::error_code() : errno_code();
    return steps.close(file) || error ? error : errno_code();
}

}  // namespace

std::error_code replace_file(const fs::path& path, std::string_view bytes, const ReplaceSteps& steps) {
    fs::path draft;
    std::FILE* file = create_draft(path, draft);
    if (file == nullptr) return errno_code();
    std::error_code ignored;
    if (const fs::file_status old = fs::status(path, ignored); fs::is_regular_file(old)) {
        fs::permissions(draft, old.permissions(), ignored);
    }
    std::error_code error = fill_and_close(file, bytes, steps);
    try {
        if (!error && steps.make_way) steps.make_way();
    } catch (...) {
        fs::remove(draft, ignored);
        throw;
    }
    if (!error) error = rename_file(draft, path);
    if (error) fs::remove(draft, ignored);
    return error;
}

#ifdef _WIN32

std::error_code rename_file(const fs::path& from, const fs::path& to) {
    if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0) return {};
    return windows_code();
}

// Windows cannot lock a folder, so a mutex is named after it.
FolderLock::FolderLock(const fs::path& folder, std::error_code& error) {
    const fs::path real = fs::canonical(folder, error);
    if (error) return;
    std::wstring spelling = real.wstring();
    CharLowerW(spelling.data());
    const std::wstring name = L"Global\\butai-" + std::to_wstring(Value(path_text(spelling)).hash());
    const HANDLE mutex = CreateMutexW(nullptr, FALSE, name.c_str());
    // WAIT_ABANDONED, from an owner that died, gives the mutex too.
    if (mutex != nullptr && WaitForSingleObject(mutex, INFINITE) != WAIT_FAILED) {
        handle_ = reinterpret_cast<std::intptr_t>(mutex);
        return;
    }
    error = windows_code();
    if (mutex != nullptr) CloseHandle(mutex);
}

FolderLock::~FolderLock() {
    if (handle_ == none) return;
    ReleaseMutex(reinterpret_cast<HANDLE>(handle_));
    CloseHandle(reinterpret_cast<HANDLE>(handle_));
}

#else

std::error_code rename_file(const fs::path& from, const fs::path& to) {
    std::error_code error;
    fs::rename(from, to, error);
    if (error) return error;
    // Some file systems refuse to sync a folder, and the rename has happened either way.
    if (const int folder = open_folder(to.parent_path()); folder >= 0) {
        fsync(folder);
        ::close(folder);
    }
    return {};
}

FolderLock::FolderLock(const fs::path& folder, std::error_code& error) : handle_(open_folder(folder)) {
    error = handle_ == none ? errno_code() : std::error_code();
    while (!error && flock(static_cast<int>(handle_), LOCK_EX) != 0 && errno == EINTR) {
    }
}

FolderLock::~FolderLock() {
    if (handle_ != none) ::close(static_cast<int>(handle_));
}

#endif

FolderLock::FolderLock(FolderLock&& other) noexcept : handle_(std::exchange(other.handle_, none)) {}

}  // namespace butai::detail
