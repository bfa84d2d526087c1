#include "butai/core/unknown_fields.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include "core/parse_number.hpp"

namespace butai::detail {

namespace {

// What tells an element from the others while its numbers change: a pair's first half, a struct's "id" or "name", or
// else all of its texts.
std::optional<std::uint64_t> identity_of(const Value& element) {
    if (element.type() == Value::Type::list && element.as_list().size() == 2) return element.as_list()[0].hash();
    if (element.type() != Value::Type::map) return std::nullopt;
    for (const char* key : {"id", "name"}) {
        if (const Value* found = element.find(key)) return found->hash();
    }
    Value::Map texts;
    for (const auto& member : element.as_map()) {
        if (member.second.type() == Value::Type::string) texts.insert(member);
    }
    return texts.empty() ? std::nullopt : std::optional(Value(std::move(texts)).hash());
}

std::optional<std::uint64_t> content_of(const Value& element) { return element.hash(); }

}  // namespace

void UnknownFields::add_members(const Value::Map& members, std::vector<const Value*> asked) {
    std::ranges::sort(asked);
    for (const auto& member : members) {
        if (!std::ranges::binary_search(asked, &member.second)) members_.insert(member);
    }
}

UnknownFields* UnknownFields::add_part(std::string_view key, UnknownFields part) {
    if (part.members_.empty() && part.parts_.empty()) return nullptr;
    part.key_ = key;
    return &parts_.emplace_back(std::move(part));
}

void UnknownFields::may_move(Value element, std::size_t length) {
    element_ = std::move(element);
    list_length_ = length;
}

void UnknownFields::put_back(Value& tree) const {
    if (tree.type() == Value::Type::list && !parts_.empty()) put_back_in_list(tree.as_list());
    if (tree.type() != Value::Type::map) return;
    for (const UnknownFields& part : parts_) {
        if (tree.find(part.key_) != nullptr) part.put_back(tree[part.key_]);
    }
    tree.as_map().insert(members_.begin(), members_.end());
}

// Finds each element again: unchanged, or else by its identity, or else in its old place if nothing has moved.
void UnknownFields::put_back_in_list(Value::List& list) const {
    const auto place_of = [](const UnknownFields& part) { return parse_whole<std::size_t>(part.key_).value_or(0); };
    std::vector<const UnknownFields*> owners(list.size());
    std::vector<const UnknownFields*> waiting;
    waiting.reserve(parts_.size());
    for (const UnknownFields& part : parts_) waiting.push_back(&part);
    const bool fixed = parts_.front().list_length_ == 0;
    bool moved = list.size() < parts_.front().list_length_;

    for (const auto clue_of : {content_of, identity_of}) {
        if (fixed || waiting.empty()) break;
        std::set<std::pair<std::uint64_t, std::size_t>> free;
        for (std::size_t i = 0; i < list.size(); ++i) {
            const auto clue = owners[i] == nullptr ? clue_of(list[i]) : std::nullopt;
            if (clue) free.emplace(*clue, i);
        }
        // Twins that are still in their places come first.
        for (const bool in_place : {true, false}) {
            std::erase_if(waiting, [&](const UnknownFields* part) {
                const auto clue = clue_of(part->element_);
                if (!clue || (in_place && moved)) return false;
                const auto found = in_place ? free.find({*clue, place_of(*part)}) : free.lower_bound({*clue, 0});
                if (found == free.end() || found->first != *clue) return false;
                moved |= found->second != place_of(*part);
                owners[found->second] = part;
                free.erase(found);
                return true;
            });
        }
    }
    for (const UnknownFields* part : waiting) {
        const std::size_t place = place_of(*part);
        const bool free = place < list.size() && owners[place] == nullptr;
        if (free && !moved && !identity_of(part->element_)) owners[place] = part;
    }
    for (std::size_t i = 0; i < list.size(); ++i) {
        if (owners[i] != nullptr) owners[i]->put_back(list[i]);
    }
}

}  // namespace butai::detail
