#include "butai/core/state.hpp"

#include <fmt/core.h>

namespace butai {

Value StateStore::to_value() const {
    Value tree = assigned_;
    for (const auto& entry : entries_) {
        if (entry->changeable) tree[entry->key] = entry->write();
    }
    return tree;
}

void StateStore::assign(const Value& tree) {
    Value copy = tree.as_map();
    for (const auto& entry : entries_) read(*entry, copy, false);
    for (const auto& entry : entries_) read(*entry, copy, true);
    assigned_ = std::move(copy);
    ++assignments_;
}

StateStore::Entry* StateStore::find(detail::TypeKey type) const {
    for (const auto& entry : entries_) {
        if (entry->type == type) return entry.get();
    }
    return nullptr;
}

StateStore::Entry* StateStore::add(std::unique_ptr<Entry> entry, detail::TypeKey type, std::string_view key) const {
    for (const auto& other : entries_) {
        if (other->key == key) throw Error(fmt::format("two state types have the key \"{}\"; give each its own", key));
    }
    entry->type = type;
    entry->key = key;
    read(*entry, assigned_, true);
    return entries_.emplace_back(std::move(entry)).get();
}

void StateStore::read(Entry& entry, const Value& tree, bool commit) {
    try {
        entry.read(tree.find(entry.key), commit);
    } catch (const Error& error) {
        throw Error(fmt::format("the saved state \"{}\" does not fit this game: {}", entry.key, error.what()));
    }
}

}  // namespace butai
