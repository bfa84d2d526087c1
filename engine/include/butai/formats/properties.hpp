#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "butai/core/color.hpp"
#include "butai/core/error.hpp"
#include "butai/core/tags.hpp"
#include "butai/core/value.hpp"

namespace butai {

namespace detail {
struct Property;
struct PropertyAccess;
}  // namespace detail

/// The custom properties of a Tiled map, layer, tile or object, with those that it inherits.
///
/// `get` reads `bool`, `int`, `float`, `double`, `std::string` (text, or a file's path), `Color`, `Tags` (text split at
/// commas), `Properties` (a class), `Value` (anything) and a `std::vector` of any of these (a list).
/// A property of another type throws, naming the file, the line, the owner and the property.
class Properties {
public:
    /// Whether it is set.
    bool has(std::string_view name) const { return find(name) != nullptr; }
    /// The property `name`. Throws, with a suggestion, if it is not set.
    template <class T>
    T get(std::string_view name) const {
        T value{};
        read(at(name), value);
        return value;
    }
    /// The property `name`, or `fallback` if it is not set.
    template <class T>
    T get(std::string_view name, T fallback) const {
        if (const detail::Property* found = find(name)) read(*found, fallback);
        return fallback;
    }
    /// The text `name`, or `fallback` if it is not set.
    std::string get(std::string_view name, const char* fallback) const { return get(name, std::string(fallback)); }
    /// The names of all that are set, sorted.
    std::vector<std::string> names() const;

private:
    friend detail::PropertyAccess;
    using Set = std::vector<detail::Property>;

    const detail::Property* find(std::string_view name) const;
    const detail::Property& at(std::string_view name) const;
    [[noreturn]] void refuse(const detail::Property& property, std::string_view wanted) const;
    std::vector<const detail::Property*> items(const detail::Property& list) const;

    void read(const detail::Property& property, bool& out) const;
    void read(const detail::Property& property, int& out) const;
    void read(const detail::Property& property, float& out) const;
    void read(const detail::Property& property, double& out) const;
    void read(const detail::Property& property, std::string& out) const;
    void read(const detail::Property& property, Color& out) const;
    void read(const detail::Property& property, Tags& out) const;
    void read(const detail::Property& property, Properties& out) const;
    void read(const detail::Property& property, Value& out) const;
    template <class T>
    void read(const detail::Property& property, std::vector<T>& out) const {
        out.clear();
        for (const detail::Property* item : items(property)) {
            T value{};
            read(*item, value);
            out.push_back(std::move(value));
        }
    }

    std::vector<std::shared_ptr<const Set>> sets_;  // Its own, then each that it inherits.
    std::string owner_;
    Source source_;
};

}  // namespace butai
