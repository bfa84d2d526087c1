#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <pugixml.hpp>

#include "formats/tiled/element.hpp"

namespace butai::detail {

namespace {

constexpr int depth_limit = 128;
constexpr std::size_t markup_limit = 2'200'000;

// Much faster than a look at each character, where `c` is rare.
template <class Visit>
void for_each_place(std::string_view text, char c, Visit visit) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != c) at = text.find(c, at);
        if (at == std::string_view::npos) break;
        visit(at);
    }
}

// Tags, attributes and the texts between tags each take a node of the parser's memory.
void check_markup_count(std::string_view text, const std::string& path) {
    std::size_t count = 0;
    const auto add = [&](std::size_t /*place*/) {
        if (++count <= markup_limit) return;
        throw Error({path}, fmt::format("the XML has more tags, attributes and texts than the limit of {}; "
                                        "in a map, choose CSV or Base64 as the tile layer format",
                                        markup_limit));
    };
    for_each_place(text, '=', add);
    std::size_t tag = 0;
    for_each_place(text, '<', [&](std::size_t next) {
        std::string_view between = text.substr(tag, next - tag);
        between.remove_prefix(std::min(between.find('>'), between.size()));
        if (between.find_first_not_of(" \t\n", 1) != std::string_view::npos) add(tag);
        add(next);
        tag = next;
    });
}

std::size_t count_of(const auto& nodes) { return static_cast<std::size_t>(std::distance(nodes.begin(), nodes.end())); }

class Converter {
public:
    /// Notes the line ends, as parsing writes over the text.
    Converter(std::string_view text, const std::string& path) : line_ends_(text.size() / 64 + 1), path_(path) {
        for_each_place(text, '\n', [&](std::size_t at) { line_ends_[at / 64] |= std::uint64_t{1} << at % 64; });
    }

    /// Offsets must be asked for in rising order.
    int line_at(std::ptrdiff_t offset) {
        const auto at = static_cast<std::size_t>(std::max<std::ptrdiff_t>(offset, 0));
        for (; word_ < at / 64 && word_ + 1 < line_ends_.size(); ++word_) line_ += std::popcount(line_ends_[word_]);
        return line_ + std::popcount(line_ends_[word_] & ((std::uint64_t{1} << at % 64) - 1));
    }

    Element convert(pugi::xml_node node, int depth) {
        Element element = start(node.name(), line_at(node.offset_debug()), Element::Kind::group);
        if (depth > depth_limit)
            element.fail(fmt::format("the XML is nested deeper than the limit of {} levels", depth_limit));
        const bool holds_cells = element.name == "data" || element.name == "chunk";
        if (!holds_cells) element.children.reserve(count_of(node.attributes()) + count_of(node.children()));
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
        if (holds_cells) element.children.shrink_to_fit();
        return element;
    }

private:
    Element start(const char* name, int line, Element::Kind kind) { return {name, {}, {}, {}, &path_, line, kind}; }

    std::vector<std::uint64_t> line_ends_;  // A bit for each byte.
    const std::string& path_;
    std::size_t word_ = 0;
    int line_ = 1;  // At the start of `word_`.
};

// Counts before anything is built from the nodes, so that a refusal costs no more memory.
struct Census final : pugi::xml_tree_walker {
    bool for_each(pugi::xml_node& node) override {
        const std::string_view parent = node.parent().name();
        if (node.name() == std::string_view("tile") && (parent == "data" || parent == "chunk")) return true;
        count += 1 + count_of(node.attributes());
        return count <= element_limit;
    }
    std::size_t count = 0;
};

}  // namespace

Element xml_elements(std::string text, const std::string& path) {
    check_markup_count(text, path);
    Converter converter(text, path);
    pugi::xml_document document;
    const pugi::xml_parse_result result = document.load_buffer_inplace(
        text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata_single, pugi::encoding_utf8);
    if (!result)
        throw Error({path, converter.line_at(result.offset)}, fmt::format("this is not XML: {}", result.description()));
    if (Census census; !document.traverse(census)) {
        throw Error({path},
                    fmt::format("the XML has more elements and attributes than the limit of {}", element_limit));
    }
    return converter.convert(document.document_element(), 1);
}

}  // namespace butai::detail
