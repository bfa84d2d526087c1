#pragma once

#include <string>

#include "support/places.hpp"

namespace butai::test {

/// A file of tests/fixtures/maps.
inline std::string map_fixture(const std::string& name) { return source_path("tests/fixtures/maps/" + name); }

/// A map whose body starts on line 2. Its tiles are 16x16: 1 grass, 2 rock, 3 water, 4 planks, 5 a lamp that blinks,
/// 6 red, 7 the color key, 8 black with a solid white top-right quarter. 14 is a tree of 32x48.
inline std::string tmx(int width, int height, const std::string& body, const std::string& attributes = "") {
    return "<map width='" + std::to_string(width) + "' height='" + std::to_string(height) +
           "' tilewidth='16' tileheight='16' " + attributes + "><tileset firstgid='1' source=\"" +
           map_fixture("plain.tsx") + "\"/><tileset firstgid='9' source=\"" + map_fixture("props.tsx") + "\"/>\n" +
           body + "</map>";
}

inline std::string tile_layer(const std::string& name, const std::string& cells, const std::string& more = "",
                              const std::string& attributes = "") {
    return "<layer name='" + name + "' " + attributes + ">" + more + "<data encoding='csv'>" + cells +
           "</data></layer>";
}

inline std::string object_layer(const std::string& objects) {
    return "<objectgroup name='things'>" + objects + "</objectgroup>";
}

inline std::string property(const std::string& name, const std::string& type, const std::string& value) {
    return "<properties><property name='" + name + "' type='" + type + "' value='" + value + "'/></properties>";
}

}  // namespace butai::test
