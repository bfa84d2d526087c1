#include "butai/story/saves.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "butai/core/files.hpp"
#include "story/safe_file.hpp"

namespace butai {

using detail::SafeFile;

namespace {

// The prefix keeps a slot apart from the settings, and from the names that Windows reserves, such as "con".
constexpr std::string_view prefix = "save-";
constexpr std::string_view extension = ".json";
constexpr std::size_t longest_name = 40;
constexpr std::int64_t last_order = std::int64_t{1} << 53;
// An unreadable slot's order is unknown, so a save leaps further than that slot can be ahead of the others.
constexpr std::int64_t order_leap = 1'000'000;

// Lower case only, as many file systems take "A" and "a" for one name.
bool is_slot_name(std::string_view name) {
    return !name.empty() && name.size() <= longest_name &&
           name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string_view::npos;
}

std::string file_of(std::string_view slot) {
    if (is_slot_name(slot)) return fmt::format("{}{}{}", prefix, slot, extension);
    throw Error(fmt::format("a save slot's name is 1 to {} of a-z, 0-9, _ and -, not \"{}\"", longest_name, slot));
}

// The slot that has `file` as its save or its backup.
std::optional<std::string> slot_of(std::string_view file) {
    if (file.ends_with(SafeFile::backup_suffix)) file.remove_suffix(SafeFile::backup_suffix.size());
    if (!file.starts_with(prefix) || !file.ends_with(extension)) return std::nullopt;
    file.remove_prefix(prefix.size());
    file.remove_suffix(extension.size());
    return is_slot_name(file) ? std::optional(std::string(file)) : std::nullopt;
}

std::set<std::string> slot_names_on(const detail::Shelf& shelf) {
    std::set<std::string> names;
    for (const std::string& file : shelf.names()) {
        if (const auto name = slot_of(file)) names.insert(*name);
    }
    return names;
}

SaveSummary summary_of(const Value& body) {
    const Value& summary = body.at("summary");
    return {summary.at("place").as_string(), summary.at("steps").as_int(), summary.at("extra")};
}

void check(const Value& body) {
    summary_of(body);
    detail::int_within(body.at("order"), 1, last_order);
    body.at("state").as_map();
}

SafeFile open(detail::Shelf& shelf, std::string_view slot, int version) {
    return {shelf, file_of(slot), version, check};
}

SafeFile::Reading read_slot(detail::Shelf& shelf, std::string_view slot, int version) {
    const detail::FolderLock lock = shelf.lock();
    return open(shelf, slot, version).read();
}

SaveSlot describe(std::string_view name, const SafeFile::Reading& found) {
    SaveSlot slot{.name = std::string(name), .status = found.status, .problem = found.problem};
    if (!found.body.is_null()) {
        slot.summary = summary_of(found.body);
        slot.order = found.body.at("order").as_int();
    }
    return slot;
}

// A file that cannot be read, or is not text, travels as empty text, which is damaged too.
std::string portable_text(const detail::Shelf& shelf, const std::string& file) {
    try {
        return files::decode_text(shelf.read(file).value_or(""), file);
    } catch (const Error&) {
        return "";
    }
}

}  // namespace

Saves::Saves() : shelf_(std::make_unique<detail::MemoryShelf>()) {}
Saves::~Saves() = default;

void Saves::use_folder(const std::string& folder) { shelf_ = std::make_unique<detail::FolderShelf>(folder); }

void Saves::save(std::string_view name, const StateStore& state, const SaveSummary& summary) {
    SafeFile file = open(*shelf_, name, version());
    Value body;
    body["summary"] = Value::Map{{"place", summary.place}, {"steps", summary.steps}, {"extra", summary.extra}};
    body["state"] = state.to_value();

    const detail::FolderLock lock = shelf_->lock_to_write(file_of(name));
    std::int64_t order = describe(name, file.read()).order;
    std::int64_t step = 1;
    for (const std::string& other : slot_names_on(*shelf_)) {
        if (other == name) continue;
        const SaveSlot found = describe(other, open(*shelf_, other, version()).read());
        order = std::max(order, found.order);
        if (found.status == SaveStatus::unreadable) step = order_leap;
    }
    body["order"] = std::min(order + step, last_order);
    file.write(std::move(body));
}

SaveSlot Saves::load(std::string_view name, StateStore& state) const {
    SafeFile::Reading found = read_slot(*shelf_, name, version());
    SaveSlot slot = describe(name, found);
    if (slot.status == SaveStatus::empty) throw Error(fmt::format("the save slot \"{}\" is empty", name));
    if (!slot.loadable()) throw Error(slot.problem);
    try {
        migrate(found.body["state"], found.body.at("version").as_int());
        state.assign(found.body.at("state"));
    } catch (const Error& error) {
        throw Error({shelf_->path_of(file_of(name))}, error.what());
    }
    return slot;
}

void Saves::erase(std::string_view name) {
    const detail::FolderLock lock = shelf_->lock();
    open(*shelf_, name, version()).erase();
}

SaveSlot Saves::slot(std::string_view name) const { return describe(name, read_slot(*shelf_, name, version())); }

std::vector<SaveSlot> Saves::slots() const {
    const detail::FolderLock lock = shelf_->lock();
    std::vector<SaveSlot> found;
    for (const std::string& name : slot_names_on(*shelf_)) {
        SaveSlot next = describe(name, open(*shelf_, name, version()).read());
        if (next.status != SaveStatus::empty) found.push_back(std::move(next));
    }
    return found;
}

std::optional<SaveSlot> Saves::latest() const {
    std::optional<SaveSlot> best;
    for (SaveSlot& slot : slots()) {
        if (slot.status == SaveStatus::unreadable) return std::move(slot);
        if (slot.loadable() && (!best || slot.order > best->order)) best = std::move(slot);
    }
    return best;
}

void Saves::add_migration(int from, Migration migration) {
    if (from < 1 || from == std::numeric_limits<int>::max() || !migration) {
        throw Error(fmt::format("cannot add a migration from version {}: give a function and a version from 1", from));
    }
    if (migrations_.contains(from)) throw Error(fmt::format("there is already a migration from version {}", from));
    migrations_[from] = std::move(migration);
}

int Saves::version() const { return migrations_.empty() ? 1 : migrations_.rbegin()->first + 1; }

void Saves::migrate(Value& state, std::int64_t from) const {
    for (auto at = static_cast<int>(from); at < version(); ++at) {
        const auto found = migrations_.find(at);
        if (found == migrations_.end()) {
            throw Error(fmt::format("this game has no migration from version {} of its saves to {}", at, at + 1));
        }
        try {
            found->second(state);
        } catch (const std::exception& error) {
            throw Error(fmt::format("the migration from version {} failed: {}", at, error.what()));
        }
    }
}

Value Saves::to_value() const {
    const detail::FolderLock lock = shelf_->lock();
    Value tree = Value::Map{};
    for (const std::string& file : shelf_->names()) {
        if (slot_of(file)) tree[file] = portable_text(*shelf_, file);
    }
    return tree;
}

void Saves::assign(const Value& tree) {
    auto shelf = std::make_unique<detail::MemoryShelf>();
    for (const auto& [file, text] : tree.as_map()) {
        if (!slot_of(file)) throw Error(fmt::format("\"{}\" is not the name of a save file", file));
        shelf->write(file, text.as_string());
    }
    shelf_ = std::move(shelf);
}

}  // namespace butai
