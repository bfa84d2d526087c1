#pragma once

#include <functional>
#include <optional>

#include "butai/formats/properties.hpp"

namespace butai::detail {

struct Element;

/// The members of one of a project's classes, with their default values, sorted by name.
using ClassMembers = std::shared_ptr<const std::vector<Property>>;
/// Gives the class that a property's type names, or null.
using ClassFinder = std::function<ClassMembers(std::string_view name)>;

struct Property {
    /// In the order of Tiled's words for them; `group` is its "class".
    enum class Type { string, integer, real, boolean, color, file, object, group, list };

    std::string name;
    Type type = Type::string;
    Value value;                    ///< A color is `#rrggbbaa`, a file its resolved path, an object its id.
    std::vector<Property> members;  ///< Of a class, by name; of a list, in order.
    Source source;
    ClassMembers defaults{};  ///< Of a class that the project defines.
};

/// The property `name` among some that are sorted by name, or null.
const Property* find_property(const std::vector<Property>& sorted, std::string_view name);

/// What readers and scenes may do to `Properties`, and games may not.
struct PropertyAccess {
    /// `owner` is for messages: `object 7 "chest"`.
    static Properties make(std::vector<Property> set, std::string owner, Source source);
    /// Gives `properties` those of `base` that it does not set itself.
    static void inherit(Properties& properties, const Properties& base);
    /// Gives `properties` the defaults of a class, which may be null, that it does not set itself.
    static void inherit(Properties& properties, const ClassMembers& defaults);
    /// Lays plain values, by name, over `properties`.
    static void override_with(Properties& properties, const Value::Map& values);
    /// The id of the object that `name` refers to; 0 if it is not set.
    static int object_id(const Properties& properties, std::string_view name);
    /// Throws `file:line: owner: problem`, at the line of the property `name` if it is set.
    [[noreturn]] static void fail(const Properties& properties, std::string_view name, std::string_view problem);
    /// The text that `fail` throws.
    static std::string describe(const Properties& properties, std::string_view name, std::string_view problem);
    static std::string describe(const Properties& properties, std::string_view problem);
    /// Where their owner stands.
    static const Source& source(const Properties& properties) { return properties.source_; }
    /// What `get<Properties>` gives for a property of `owner`, or an item of a list, that is a class.
    static Properties members(const Properties& owner, const Property& property) {
        Properties found;
        owner.read(property, found);
        return found;
    }
    /// Null if it is not set.
    static const Property* find(const Properties& properties, std::string_view name) { return properties.find(name); }
};

/// The properties of `node`, in any of the forms that Tiled has written.
Properties read_properties(const Element& node, std::string owner, const ClassFinder& classes);
/// One property, or one member of a class.
Property read_property(const Element& node, const ClassFinder& classes);
/// The child `key` as Tiled writes colors, `#AARRGGBB` or `#RRGGBB`; nothing if it is missing or empty.
std::optional<Color> read_color(const Element& node, std::string_view key);

}  // namespace butai::detail
