#pragma once

#include <initializer_list>
#include <vector>

#include "butai/core/name.hpp"

namespace butai {

/// A small set of names, in the order they were added: `Tags{"enemy", "heavy"}`.
class Tags {
public:
    /// No tags.
    Tags() = default;
    /// These tags, each once.
    Tags(std::initializer_list<Name> names);
    /// Splits at commas and white space: "water, deep".
    static Tags parse(std::string_view text);

    /// Whether it holds `tag`.
    bool has(const Name& tag) const;
    /// Adds `tag` unless it is there.
    void add(const Name& tag);
    /// Removes `tag` if it is there.
    void remove(const Name& tag);
    /// True with no tags.
    bool empty() const { return names_.empty(); }
    /// How many it holds.
    int count() const { return static_cast<int>(names_.size()); }
    /// The first tag.
    auto begin() const { return names_.begin(); }
    /// Past the last tag.
    auto end() const { return names_.end(); }
    /// The same tags, in any order.
    bool operator==(const Tags& other) const;
    /// Prints `{a, b}`.
    friend std::ostream& operator<<(std::ostream& out, const Tags& tags);

private:
    std::vector<Name> names_;
};

}  // namespace butai
