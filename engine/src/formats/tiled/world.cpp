#include <fmt/core.h>

#include <charconv>
#include <regex>

#include "butai/core/files.hpp"
#include "core/native_path.hpp"
#include "formats/tiled/reading.hpp"

namespace butai::detail {

namespace {

constexpr std::size_t map_limit = 65'536;
constexpr std::size_t pattern_limit = 16;
constexpr std::size_t pattern_length_limit = 200;
constexpr std::uint64_t repeat_limit = 100;
constexpr int lookahead_limit = 2;

// Compiling copies a part as often as its count in braces says, and each lookahead within another multiplies the work
// of a match.
void check_cost(const Element& pattern) {
    const std::string& text = pattern.text;
    std::uint64_t copies = 1;
    int lookaheads = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text.compare(at, 3, "(?=") == 0 || text.compare(at, 3, "(?!") == 0) ++lookaheads;
        if (text[at] != '{') continue;
        std::uint64_t most = 1;
        std::uint64_t count = 0;
        for (const char c : text.substr(at + 1, text.find_first_not_of("0123456789,", at + 1) - at - 1)) {
            count = c == ',' ? 0 : std::min(count * 10 + static_cast<std::uint64_t>(c - '0'), repeat_limit + 1);
            most = std::max(most, c == ',' ? most + 1 : count);
        }
        copies = std::min(copies * most, repeat_limit + 1);
    }
    if (copies > repeat_limit) {
        pattern.fail(fmt::format("the pattern's counts in braces multiply to more than the limit of {}; use + or *",
                                 repeat_limit));
    }
    if (lookaheads > lookahead_limit) {
        pattern.fail(fmt::format("the pattern has more lookaheads than the limit of {}", lookahead_limit));
    }
}

std::regex compile(const Element& pattern) {
    if (pattern.text.size() > pattern_length_limit)
        pattern.fail(fmt::format("the pattern is longer than the limit of {}", pattern_length_limit));
    check_cost(pattern);
    auto syntax = std::regex::ECMAScript;
#ifdef __GLIBCXX__
    syntax |= std::regex_constants::__polynomial;  // Other libraries give up on a runaway match by themselves.
#endif
    std::regex compiled(pattern.text, syntax);
    if (compiled.mark_count() != 2) pattern.fail("the pattern must capture two numbers, x and y");
    return compiled;
}

void add_matches(const Element& node, TiledWorld& world) {
    const std::regex pattern = compile(node.at("regexp"));
    const Vec2 step{node.real("multiplierX", 1), node.real("multiplierY", 1)};
    const Vec2 offset{node.real("offsetX"), node.real("offsetY")};
    const Size size{node.real("mapWidth", std::abs(step.x)), node.real("mapHeight", std::abs(step.y))};
    const std::string folder = files::folder_of(*node.file);
    for (const std::string& name : names_in(native_path(folder))) {
        std::smatch match;
        if (!std::regex_search(name, match, pattern)) continue;
        const auto number = [&](std::size_t group) {
            const std::string digits = match.str(group);
            int value = 0;
            std::from_chars(digits.data(), digits.data() + digits.size(), value);
            return value;
        };
        world.maps.push_back(
            {files::join(folder, name), {offset + Vec2{number(1) * step.x, number(2) * step.y}, size}});
    }
}

}  // namespace

TiledWorld read_tiled_world(const std::string& path) {
    const Element root = read_tiled_file(path, "world");
    if (root.items("maps").size() > map_limit || root.items("patterns").size() > pattern_limit) {
        root.fail(fmt::format("the world is past the limit of {} maps and {} patterns", map_limit, pattern_limit));
    }
    TiledWorld world;
    for (const Element& map : root.items("maps")) {
        world.maps.push_back({find_tiled_file(map, "fileName", "map"),
                              {map.real("x"), map.real("y"), map.real("width"), map.real("height")}});
    }
    for (const Element& pattern : root.items("patterns")) {
        try {
            add_matches(pattern, world);
        } catch (const std::regex_error& error) {
            pattern.at("regexp").fail(fmt::format("the pattern cannot be used: {}", error.what()));
        }
    }
    return world;
}

}  // namespace butai::detail
