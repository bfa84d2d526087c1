#pragma once

#include "butai/core/value.hpp"

namespace butai::detail {

/// The members of a tree that no field asked for when it was read, so that they can be saved again.
class UnknownFields {
public:
    /// Notes those of a struct's `members` that are not among `asked`.
    void add_members(const Value::Map& members, std::vector<const Value*> asked);
    /// Keeps what was noted of the member or element `key`, and gives it. Null if nothing was noted.
    UnknownFields* add_part(std::string_view key, UnknownFields part);
    /// Says that this is of an element which read as `element`, in a list of `length` that the game may rearrange.
    void may_move(Value element, std::size_t length);

    /// Adds what was noted to `tree`, which is the same object as it is written now.
    void put_back(Value& tree) const;

private:
    void put_back_in_list(Value::List& list) const;

    Value::Map members_;
    std::vector<UnknownFields> parts_;
    std::string key_;
    Value element_;
    std::size_t list_length_ = 0;  // 0 unless it may move.
};

}  // namespace butai::detail
