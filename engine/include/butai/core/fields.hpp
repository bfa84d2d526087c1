#pragma once

#include <limits>
#include <optional>
#include <utility>

#include "butai/core/error.hpp"
#include "butai/core/name.hpp"
#include "butai/core/value.hpp"
#include "butai/core/vec2.hpp"

namespace butai {

/// `object` as a value tree. It takes numbers, enums, text, `Name`, `Vec2`, `Value`, `std::optional`, vectors, arrays,
/// sets, maps with text keys, and any struct with a `fields(Fields&)` function.
template <class T>
Value to_value(const T& object);

/// The reverse of `to_value`. A field that the tree lacks keeps its value; one of the wrong type throws, with its path.
template <class T>
void from_value(const Value& value, T& object);

/// Lists a struct's members once, for both writing and reading:
/// `void fields(Fields& field) { field("coins", coins); field("home", home); }`
class Fields {
public:
    /// Writes or reads `member` under `key`.
    template <class T>
    void operator()(std::string_view key, T& member) {
        if (out_ != nullptr) {
            (*out_)[key] = to_value(member);
        } else if (const Value* found = in_->find(key)) {
            read(key, *found, member);
        }
    }
    /// True when the members are being read from a tree.
    bool reading() const { return in_ != nullptr; }

private:
    template <class T>
    friend Value to_value(const T& object);
    template <class T>
    friend void from_value(const Value& value, T& object);

    Fields(const Value* in, Value* out) : in_(in), out_(out) {}

    template <class T>
    static void read(std::string_view key, const Value& value, T& member) {
        try {
            from_value(value, member);
        } catch (const Error& error) {
            throw Error(std::string(key) + ": " + error.what());
        }
    }

    const Value* in_;
    Value* out_;
};

namespace detail {

template <class T>
concept HasFields = requires(T& object, Fields& fields) { object.fields(fields); };
template <class T>
concept OptionalLike = std::is_same_v<T, std::optional<typename T::value_type>>;
template <class T>
concept MapLike = requires { typename T::mapped_type; };
template <class T>
concept ListLike = requires(T& list) {
    typename T::value_type;
    list.begin();
};

std::int64_t int_within(const Value& value, std::int64_t low, std::int64_t high);
const Value::List& list_of_size(const Value& value, std::size_t size);

}  // namespace detail

template <class T>
Value to_value(const T& object) {
    if constexpr (detail::HasFields<T>) {
        Value tree = Value::Map{};
        Fields fields(nullptr, &tree);
        const_cast<T&>(object).fields(fields);  // Writing a tree changes no member.
        return tree;
    } else if constexpr (std::is_enum_v<T>) {
        return static_cast<std::int64_t>(object);
    } else if constexpr (std::is_same_v<T, Name>) {
        return object.text();
    } else if constexpr (std::is_same_v<T, Vec2>) {
        return Value::List{object.x, object.y};
    } else if constexpr (detail::OptionalLike<T>) {
        return object ? to_value(*object) : Value();
    } else if constexpr (std::is_convertible_v<T, Value>) {
        return object;
    } else if constexpr (detail::MapLike<T>) {
        Value::Map map;
        for (const auto& [key, member] : object) map.emplace(key, to_value(member));
        return map;
    } else {
        static_assert(detail::ListLike<T>, "Give this type a `void fields(Fields& field)` that lists its members");
        Value::List list;
        for (const auto& element : object) list.push_back(to_value<typename T::value_type>(element));
        return list;
    }
}

template <class T>
void from_value(const Value& value, T& object) {
    if constexpr (detail::HasFields<T>) {
        value.as_map();
        Fields fields(&value, nullptr);
        object.fields(fields);
    } else if constexpr (std::is_same_v<T, Value>) {
        object = value;
    } else if constexpr (std::is_same_v<T, bool>) {
        object = value.as_bool();
    } else if constexpr (std::is_enum_v<T> || (std::is_integral_v<T> && sizeof(T) == 8)) {
        object = static_cast<T>(value.as_int());
    } else if constexpr (std::is_integral_v<T>) {
        using Limits = std::numeric_limits<T>;
        object = static_cast<T>(detail::int_within(value, (Limits::min)(), (Limits::max)()));
    } else if constexpr (std::is_floating_point_v<T>) {
        object = static_cast<T>(value.as_real());
    } else if constexpr (std::is_same_v<T, std::string> || std::is_same_v<T, Name>) {
        object = value.as_string();
    } else if constexpr (std::is_same_v<T, Vec2>) {
        const Value::List& pair = detail::list_of_size(value, 2);
        object = {pair[0].as_real(), pair[1].as_real()};
    } else if constexpr (detail::OptionalLike<T>) {
        object.reset();
        if (!value.is_null()) from_value(value, object.emplace());
    } else if constexpr (detail::MapLike<T>) {
        object.clear();
        for (const auto& [key, member] : value.as_map()) Fields::read(key, member, object[key]);
    } else if constexpr (requires { object.clear(); }) {
        object.clear();
        for (const Value& item : value.as_list()) {
            typename T::value_type element{};
            Fields::read(std::to_string(object.size()), item, element);
            object.insert(object.end(), std::move(element));
        }
    } else {
        const Value::List& list = detail::list_of_size(value, object.size());
        for (std::size_t i = 0; i < list.size(); ++i) Fields::read(std::to_string(i), list[i], object[i]);
    }
}

}  // namespace butai
