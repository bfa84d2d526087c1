#pragma once

#include <map>
#include <string>

#include "butai/core/value.hpp"
#include "butai/save/save_status.hpp"
#include "save/storage.hpp"

namespace butai::detail {

/// A checksummed JSON file and its backup. Whenever a write stops, one of the two is whole.
/// Its user holds the storage's lock from the first call to the last.
class SafeFile {
public:
    static constexpr std::string_view backup_suffix = ".bak";

    /// What was found.
    struct Reading {
        SaveStatus status = SaveStatus::empty;
        Value body{};  ///< The file's members, if its format is known and its checksum holds; else null.
        std::string problem{};
    };
    /// Throws if a body lacks what its reader needs, which makes the file a damaged one.
    using Check = void (*)(const Value& body);

    /// The file `name`, for a game that writes, and reads up to, `version`.
    SafeFile(Storage& storage, std::string name, int version, Check check)
        : storage_(storage), name_(std::move(name)), version_(version), check_(check) {}

    /// The file, or its backup if the file is damaged or gone. No backup stands in for an unreadable file.
    Reading read() const;
    /// Writes the members of `body`, with the format, version and checksum. Throws if either file is unreadable.
    void write(Value body);
    /// Deletes the file and its backup, but for what is damaged or newer. Throws if either is unreadable.
    void erase();

private:
    std::string backup() const { return name_ + std::string(backup_suffix); }
    Reading read_one(const std::string& name) const;
    Reading decode(std::string bytes, const std::string& path) const;
    std::string encode(Value body) const;
    void require_readable(std::string_view action) const;
    bool keep_if_good(const std::string& name);

    Storage& storage_;
    std::string name_;
    int version_;
    Check check_;
    mutable std::map<std::string, Reading> found_;  // What was seen, less the body, for the next change.
};

}  // namespace butai::detail
