#pragma once

#include <cstdint>
#include <iosfwd>
#include <map>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

namespace butai {

/// A tree of plain data, shaped like JSON. Saves, migrations and replay hashes are made of it.
/// Each `as_` function throws, naming both types, if the value is of another.
class Value {
public:
    /// Values in order.
    using List = std::vector<Value>;
    /// Values by key, in the keys' order.
    using Map = std::map<std::string, Value, std::less<>>;
    /// What a value holds.
    enum class Type : std::uint8_t { null, boolean, integer, real, string, list, map };

    /// Null.
    Value();
    /// A truth value or a number. Whole numbers keep all of their 64 bits.
    template <class T>
        requires std::is_arithmetic_v<T>
    Value(T number) : Value() {
        if constexpr (std::is_same_v<T, bool>) {
            set_bool(number);
        } else if constexpr (std::is_integral_v<T>) {
            set_int(static_cast<std::int64_t>(number));
        } else {
            set_real(static_cast<double>(number));
        }
    }
    Value(std::string text);       ///< UTF-8 text.
    Value(std::string_view text);  ///< UTF-8 text.
    Value(const char* text);       ///< UTF-8 text.
    Value(List list);              ///< A list.
    Value(Map map);                ///< A map.

    ///@{
    /// Copying and moving.
    Value(const Value& other);
    Value(Value&& other) noexcept;
    Value& operator=(Value other) noexcept;
    ~Value();
    ///@}

    /// What it holds.
    Type type() const { return static_cast<Type>(data_.index()); }
    /// Its type in words, for messages: "a whole number".
    std::string_view type_name() const;
    /// True if it holds nothing.
    bool is_null() const { return type() == Type::null; }
    /// True for a number, whole or not.
    bool is_number() const { return type() == Type::integer || type() == Type::real; }

    bool as_bool() const;                  ///< The truth value.
    std::int64_t as_int() const;           ///< The number, if it is whole.
    double as_real() const;                ///< The number, whole or not.
    const std::string& as_string() const;  ///< The text.
    const List& as_list() const;           ///< The list.
    List& as_list();                       ///< The list. Null becomes an empty one.
    const Map& as_map() const;             ///< The map.
    Map& as_map();                         ///< The map. Null becomes an empty one.

    /// The member under `key`; a null pointer if there is none, or if this is no map.
    const Value* find(std::string_view key) const;
    /// The member under `key`. Throws if there is none.
    const Value& at(std::string_view key) const;
    /// The member under `key`, added as null if there is none.
    Value& operator[](std::string_view key);

    /// A hash of the whole tree, the same everywhere. Equal trees have equal hashes.
    std::uint64_t hash() const;
    /// Equal trees. Numbers compare by value, so 2 equals 2.0.
    bool operator==(const Value& other) const;
    /// Prints the tree on one line, for people.
    friend std::ostream& operator<<(std::ostream& out, const Value& value);

private:
    void set_bool(bool truth);
    void set_int(std::int64_t number);
    void set_real(double number);

    std::variant<std::monostate, bool, std::int64_t, double, std::string, List, Map> data_;
};

}  // namespace butai
