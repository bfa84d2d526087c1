#include <fmt/core.h>

#include <algorithm>
#include <pugixml.hpp>

#include "formats/element.hpp"

namespace butai::detail {

namespace {

constexpr int depth_limit = 128;
constexpr std::size_t markup_limit = 2'500'000;

// Much faster than a count, character by character, where `c` is rare.
std::size_t occurrences(std::string_view text, char c) {
    std::size_t count = 0;
    for (std::size_t at = text.find(c); at != std::string_view::npos; at = text.find(c, at + 1)) ++count;
    return count;
}

class Converter {
public:
    Converter(std::string_view text, const std::string& path) : text_(text), path_(path) {}

    /// Offsets must be asked for in rising order.
    int line_at(std::ptrdiff_t offset) {
        const std::size_t end =
            std::clamp(static_cast<std::size_t>(std::max<std::ptrdiff_t>(offset, 0)), seen_, text_.size());
        line_ += static_cast<int>(occurrences(text_.substr(seen_, end - seen_), '\n'));
        seen_ = end;
        return line_;
    }

    Element convert(pugi::xml_node node, int depth) {
        Element element = start(node.name(), line_at(node.offset_debug()), Element::Kind::group);
        if (depth > depth_limit)
            element.fail(fmt::format("the XML is nested deeper than the limit of {} levels", depth_limit));
        const bool holds_cells = element.name == "data" || element.name == "chunk";
        for (const pugi::xml_attribute attribute : node.attributes()) {
            element.children.push_back(start(attribute.name(), element.line, Element::Kind::plain));
            element.children.back().text = attribute.value();
        }
        for (const pugi::xml_node child : node.children()) {
            if (child.type() != pugi::node_element) {
                element.text += child.value();
            } else if (holds_cells && child.name() == std::string_view("tile")) {
                const Element gid{"gid",
                                  child.attribute("gid").as_string("0"),
                                  {},
                                  {},
                                  &path_,
                                  line_at(child.offset_debug()),
                                  Element::Kind::plain};
                element.numbers.push_back(static_cast<std::uint32_t>(gid.as_integer(0, UINT32_MAX)));
            } else {
                element.children.push_back(convert(child, depth + 1));
            }
        }
        element.children.shrink_to_fit();
        return element;
    }

private:
    Element start(const char* name, int line, Element::Kind kind) { return {name, {}, {}, {}, &path_, line, kind}; }

    std::string_view text_;
    const std::string& path_;
    std::size_t seen_ = 0;
    int line_ = 1;
};

// Counts before anything is built from the nodes, so that a refusal costs no more memory.
struct Census final : pugi::xml_tree_walker {
    bool for_each(pugi::xml_node& node) override {
        const std::string_view parent = node.parent().name();
        if (node.name() == std::string_view("tile") && (parent == "data" || parent == "chunk")) return true;
        count += 1 + static_cast<std::size_t>(std::distance(node.attributes_begin(), node.attributes_end()));
        return count <= element_limit;
    }
    std::size_t count = 0;
};

}  // namespace

Element xml_elements(std::string_view text, const std::string& path) {
    if (occurrences(text, '<') + occurrences(text, '=') > markup_limit) {
        throw Error({path}, fmt::format("the XML has more tags and attributes than the limit of {}; "
                                        "in a map, choose CSV or Base64 as the tile layer format",
                                        markup_limit));
    }
    pugi::xml_document document;
    const pugi::xml_parse_result result = document.load_buffer(
        text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata_single, pugi::encoding_utf8);
    Converter converter(text, path);
    if (!result)
        throw Error({path, converter.line_at(result.offset)}, fmt::format("this is not XML: {}", result.description()));
    if (Census census; !document.traverse(census)) {
        throw Error({path},
                    fmt::format("the XML has more elements and attributes than the limit of {}", element_limit));
    }
    return converter.convert(document.document_element(), 1);
}

}  // namespace butai::detail
