#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "butai/core/name.hpp"
#include "input/snapshot.hpp"

namespace butai::detail {

/// Names of one kind, each with a lasting index.
class NameList {
public:
    NameList(std::string_view kind, std::size_t limit) : kind_(kind), limit_(limit) { names_.reserve(limit); }

    /// The index of `name`, which is added if it is new. Throws past the limit, or unless it is a plain word.
    std::size_t add(const Name& name);
    /// Throws, with a suggestion, for an unknown name.
    std::size_t index(const Name& name) const;
    std::span<const Name> all() const { return names_; }

private:
    std::string_view kind_;
    std::size_t limit_;
    std::vector<Name> names_;
};

struct InputNames {
    NameList actions{"action", max_actions};
    NameList axes{"axis", max_axes};
    NameList sticks{"stick", max_sticks};
};

/// `slot` as an index. Throws unless it is from `first` to 3.
std::size_t slot_index(int slot, int first = 0);

}  // namespace butai::detail
