#pragma once

#include <iterator>
#include <limits>
#include <optional>
#include <tuple>
#include <utility>

#include "butai/core/error.hpp"
#include "butai/core/name.hpp"
#include "butai/core/plain_values.hpp"
#include "butai/core/unknown_fields.hpp"
#include "butai/core/value.hpp"

namespace butai {

/// `object` as a value tree. It takes numbers, enums, text, `Name`, `Tags`, `Color`, `Random`, `Vec2`, `Size`, shapes,
/// `Value`, optionals, variants, pairs, tuples, arrays, containers, and any type with a `fields(Fields&)` function.
template <class T>
Value to_value(const T& object);

/// The reverse of `to_value`. A field that the tree lacks keeps its value; one of the wrong type throws, with its path.
template <class T>
void from_value(const Value& value, T& object);

namespace detail {

/// `from_value`, which notes in `unknown`, unless that is null, what no field asked for.
template <class T>
void read_value(const Value& value, T& object, UnknownFields* unknown);

/// Reads one member or element. Gives what was noted of it, or null.
template <class T>
UnknownFields* read_part(std::string_view key, const Value& value, T& part, UnknownFields* whole) {
    UnknownFields unknown;
    try {
        read_value(value, part, whole != nullptr ? &unknown : nullptr);
    } catch (const Error& error) {
        throw Error(std::string(key) + ": " + error.what());
    }
    return whole != nullptr ? whole->add_part(key, std::move(unknown)) : nullptr;
}

}  // namespace detail

/// Lists a struct's members once, for both writing and reading:
/// `void fields(Fields& field) { field("coins", coins); field("home", home); }`
class Fields {
public:
    /// Writes or reads `member` under `key`. Writing a key twice throws.
    template <class T>
    void operator()(std::string_view key, T& member) {
        if (out_ != nullptr) {
            write(key, to_value(member));
        } else if (const Value* found = in_->find(key)) {
            if (unknown_ != nullptr) asked_.push_back(found);
            detail::read_part(key, *found, member, unknown_);
        }
    }
    /// True when the members are being read from a tree.
    bool reading() const { return in_ != nullptr; }

private:
    template <class T>
    friend Value to_value(const T& object);
    template <class T>
    friend void detail::read_value(const Value& value, T& object, detail::UnknownFields* unknown);

    Fields(const Value* in, Value* out, detail::UnknownFields* unknown) : in_(in), out_(out), unknown_(unknown) {}
    void write(std::string_view key, Value value);

    const Value* in_;
    Value* out_;
    detail::UnknownFields* unknown_;
    std::vector<const Value*> asked_;
};

namespace detail {

template <class T>
concept HasFields = requires(T& object, Fields& fields) { object.fields(fields); };
template <class T>
concept OptionalLike = std::is_same_v<T, std::optional<typename T::value_type>>;
template <class T>
concept VariantLike = requires { std::variant_size<T>::value; };
template <class T>
concept ListLike = std::is_array_v<T> || requires(T& list) {
    typename T::value_type;
    list.begin();
};
template <class T>
concept TupleLike = !ListLike<T> && requires { std::tuple_size<T>::value; };
template <class T>
concept NumberKey = std::is_enum_v<T> || (std::is_integral_v<T> && !std::is_same_v<T, bool>);
template <class T>
concept TextKey = std::is_same_v<T, Name> || std::is_constructible_v<std::string, T>;
template <class T>
concept MapLike = requires { typename T::mapped_type; };
/// A map that a tree holds as a map. Any other is a list of pairs.
template <class T>
concept KeyedByWord = MapLike<T> && (NumberKey<typename T::key_type> || TextKey<typename T::key_type>) &&
                      requires(T& map, const typename T::key_type& key) { map.at(key); };

std::int64_t int_within(const Value& value, std::int64_t low, std::int64_t high);
const Value::List& list_of_size(const Value& value, std::size_t size);
/// The whole number that a map's key spells. Throws if it is none.
Value number_of_key(const std::string& key);
/// The one member of a map. Throws if there are more, or none.
const Value::Map::value_type& only_member(const Value& value);

template <class Key>
std::string write_key(const Key& key) {
    if constexpr (NumberKey<Key>) {
        return std::to_string(static_cast<std::int64_t>(key));
    } else if constexpr (std::is_same_v<Key, Name>) {
        return key.str();
    } else {
        return std::string(key);
    }
}

template <class Key>
Key read_key(const std::string& text) {
    Key key{};
    read_part(text, NumberKey<Key> ? number_of_key(text) : Value(text), key, nullptr);
    return key;
}

template <class T, std::size_t... Index>
void read_variant(const Value& value, T& object, UnknownFields* unknown, std::index_sequence<Index...> /*all*/) {
    const Value::Map::value_type& member = only_member(value);
    const auto index = static_cast<std::size_t>(int_within(number_of_key(member.first), 0, sizeof...(Index) - 1));
    ((index == Index ? read_part(member.first, member.second, object.template emplace<Index>(), unknown) : nullptr),
     ...);
}

/// Reads a container whose elements can come, go and move.
template <class Element, class T>
void read_elements(const Value::List& list, T& object, UnknownFields* unknown) {
    object.clear();
    for (std::size_t i = 0; i < list.size(); ++i) {
        Element element = Element();
        UnknownFields* noted = read_part(std::to_string(i), list[i], element, unknown);
        if (noted != nullptr) noted->may_move(to_value(element), list.size());
        object.insert(object.end(), std::move(element));
    }
}

template <class T>
void read_value(const Value& value, T& object, UnknownFields* unknown) {
    if constexpr (HasFields<T>) {
        const Value::Map& members = value.as_map();
        Fields fields(&value, nullptr, unknown);
        object.fields(fields);
        if (unknown != nullptr) unknown->add_members(members, std::move(fields.asked_));
    } else if constexpr (std::is_same_v<T, Value>) {
        object = value;
    } else if constexpr (std::is_same_v<T, bool>) {
        object = value.as_bool();
    } else if constexpr (std::is_enum_v<T>) {
        using Whole = std::underlying_type_t<T>;
        std::conditional_t<std::is_same_v<Whole, bool>, std::uint8_t, Whole> number{};
        read_value(value, number, nullptr);
        object = static_cast<T>(number);
    } else if constexpr (std::is_integral_v<T> && sizeof(T) == 8) {
        object = static_cast<T>(value.as_int());
    } else if constexpr (std::is_integral_v<T>) {
        using Limits = std::numeric_limits<T>;
        object = static_cast<T>(int_within(value, (Limits::min)(), (Limits::max)()));
    } else if constexpr (std::is_floating_point_v<T>) {
        object = static_cast<T>(value.as_real());
    } else if constexpr (std::is_same_v<T, std::string> || std::is_same_v<T, Name>) {
        object = value.as_string();
    } else if constexpr (PlainValue<T>) {
        read_plain(value, object);
    } else if constexpr (OptionalLike<T>) {
        object.reset();
        if (!value.is_null()) read_value(value, object.emplace(), unknown);
    } else if constexpr (VariantLike<T>) {
        read_variant(value, object, unknown, std::make_index_sequence<std::variant_size_v<T>>());
    } else if constexpr (TupleLike<T>) {
        const Value::List& list = list_of_size(value, std::tuple_size_v<T>);
        std::size_t next = 0;
        const auto read_next = [&](auto& part) {
            read_part(std::to_string(next), list[next], part, unknown);
            ++next;
        };
        std::apply([&](auto&... parts) { (read_next(parts), ...); }, object);
    } else if constexpr (KeyedByWord<T>) {
        object.clear();
        for (const auto& [key, member] : value.as_map()) {
            read_part(key, member, object[read_key<typename T::key_type>(key)], unknown);
        }
    } else if constexpr (MapLike<T>) {
        read_elements<std::pair<typename T::key_type, typename T::mapped_type>>(value.as_list(), object, unknown);
    } else if constexpr (requires { object.clear(); }) {
        read_elements<typename T::value_type>(value.as_list(), object, unknown);
    } else {
        static_assert(ListLike<T>, "Give this type a `void fields(Fields& field)` that lists its members");
        static_assert(!std::is_convertible_v<T, Value>, "Text is read into a std::string or a Name");
        const Value::List& list = list_of_size(value, std::size(object));
        for (std::size_t i = 0; i < list.size(); ++i) read_part(std::to_string(i), list[i], object[i], unknown);
    }
}

/// `object` as a tree, with the fields of `earlier` that its type lacks.
template <class T>
Value to_value_over(const Value* earlier, const T& object) {
    Value tree = to_value(object);
    if constexpr (HasFields<T> && std::is_copy_constructible_v<T>) {
        if (earlier == nullptr) return tree;
        UnknownFields unknown;
        try {
            T scratch = object;
            read_value(*earlier, scratch, &unknown);
        } catch (const Error&) {
            return tree;  // It was of another type, and is replaced.
        }
        unknown.put_back(tree);
    }
    return tree;
}

}  // namespace detail

template <class T>
Value to_value(const T& object) {
    if constexpr (detail::HasFields<T>) {
        Value tree = Value::Map{};
        Fields fields(nullptr, &tree, nullptr);
        const_cast<T&>(object).fields(fields);  // Writing a tree changes no member.
        return tree;
    } else if constexpr (std::is_enum_v<T>) {
        return static_cast<std::int64_t>(object);
    } else if constexpr (std::is_same_v<T, Name>) {
        return object.text();
    } else if constexpr (detail::PlainValue<T>) {
        return detail::write_plain(object);
    } else if constexpr (detail::OptionalLike<T>) {
        return object ? to_value(*object) : Value();
    } else if constexpr (std::is_convertible_v<T, Value>) {
        return object;
    } else if constexpr (detail::VariantLike<T>) {
        return Value::Map{
            {std::to_string(object.index()), std::visit([](const auto& held) { return to_value(held); }, object)}};
    } else if constexpr (detail::TupleLike<T>) {
        Value::List list;
        std::apply([&](const auto&... parts) { (list.push_back(to_value(parts)), ...); }, object);
        return list;
    } else if constexpr (detail::KeyedByWord<T>) {
        Value::Map map;
        for (const auto& [key, member] : object) map.emplace(detail::write_key(key), to_value(member));
        return map;
    } else {
        static_assert(detail::ListLike<T>, "Give this type a `void fields(Fields& field)` that lists its members");
        Value::List list;
        for (const auto& element : object) {
            list.push_back(to_value<std::iter_value_t<decltype(std::begin(object))>>(element));
        }
        return list;
    }
}

template <class T>
void from_value(const Value& value, T& object) {
    detail::read_value(value, object, nullptr);
}

}  // namespace butai
