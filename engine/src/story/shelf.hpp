#pragma once

#include <cstdio>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace butai::detail {

/// The largest save or settings file: 4 MiB.
inline constexpr std::size_t save_size_limit = std::size_t{4} << 20;
/// The most JSON values in one. Saving reads every slot, so this bounds its time too.
inline constexpr std::size_t save_value_limit = 250'000;

/// Where saves are kept: files by bare name. Each operation is done when it returns, or throws an `Error`.
class Shelf {
public:
    Shelf() = default;
    Shelf(const Shelf&) = delete;
    Shelf& operator=(const Shelf&) = delete;
    virtual ~Shelf() = default;

    /// The names of all files, sorted.
    virtual std::vector<std::string> names() const = 0;
    /// Nothing if there is no such file.
    virtual std::optional<std::string> read(const std::string& name) const = 0;
    /// Creates or replaces a file. A failure may leave a part of it.
    virtual void write(const std::string& name, std::string_view bytes) = 0;
    /// Replaces `to` in one step.
    virtual void rename(const std::string& from, const std::string& to) = 0;
    /// Does nothing if there is no such file.
    virtual void remove(const std::string& name) = 0;
    /// What a message calls the file.
    virtual std::string path_of(const std::string& name) const { return name; }
};

class MemoryShelf final : public Shelf {
public:
    std::vector<std::string> names() const override;
    std::optional<std::string> read(const std::string& name) const override;
    void write(const std::string& name, std::string_view bytes) override { files_[name] = bytes; }
    void rename(const std::string& from, const std::string& to) override;
    void remove(const std::string& name) override { files_.erase(name); }

private:
    std::map<std::string, std::string> files_;
};

/// A real folder. Writes and renames reach the disk before they return. With an empty path, writing throws.
class FolderShelf : public Shelf {
public:
    explicit FolderShelf(std::string folder) : folder_(std::move(folder)) {}

    std::vector<std::string> names() const override;
    std::optional<std::string> read(const std::string& name) const override;
    void write(const std::string& name, std::string_view bytes) override;
    void rename(const std::string& from, const std::string& to) override;
    void remove(const std::string& name) override;
    std::string path_of(const std::string& name) const override;

protected:
    /// False, with `errno` set, on failure. A network drive may report a lost write only here.
    virtual bool close(std::FILE* file) { return std::fclose(file) == 0; }

private:
    [[noreturn]] void refuse(const std::string& name, std::string_view action, int cause) const;

    std::string folder_;
};

}  // namespace butai::detail
