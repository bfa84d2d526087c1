#include <algorithm>
#include <set>
#include <string_view>

#include "formats/aseprite/timeline.hpp"

namespace butai::detail {

namespace {

constexpr std::string_view frame_digits = "0123456789";
constexpr std::size_t nowhere = std::string::npos;

bool is_frame_digit(char c) { return frame_digits.find(c) != nowhere; }
bool is_name_letter(char c) { return (c & 0x80) != 0 || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z'); }
bool is_name_part(char c) { return is_name_letter(c) || is_frame_digit(c); }

// How much of their start all `texts` share, in whole words. That is the sprite's title, whatever words it holds.
std::size_t shared_start(const std::vector<std::string>& texts) {
    std::string_view shared = texts.front();
    for (const std::string& text : texts) shared = {shared.begin(), std::ranges::mismatch(shared, text).in1};
    while (!shared.empty() && is_name_part(shared.back())) shared.remove_suffix(1);
    return shared.size();
}

std::size_t shared_end(std::vector<std::string> texts) {
    for (std::string& text : texts) std::ranges::reverse(text);
    return shared_start(texts);
}

// Cuts the longest of `words` out of `text`, where it follows `mark` and reaches past byte `from`, and returns it.
std::string take_word(std::string& text, const std::set<std::string>& words, std::string_view mark, std::size_t from) {
    std::string best;
    std::size_t place = 0;
    for (const std::string& word : words) {
        const std::size_t at = text.rfind(std::string(mark) + word);
        const std::size_t end = at + mark.size() + word.size();
        if (at == nowhere || end <= from || word.size() <= best.size() || is_name_letter(text[end])) continue;
        const bool is_number = word.find_first_not_of(frame_digits) == nowhere;
        if (mark.empty() && (is_number || (at > 0 && is_name_letter(text[at - 1])))) continue;
        best = word;
        place = at + mark.size();
    }
    if (!best.empty()) text.replace(place, best.size(), " ");
    return best;
}

// The same for the layer of the default pattern, which needs no list of layers.
std::string take_bracketed(std::string& text) {
    const std::size_t close = text.rfind(')', text.rfind(" #"));
    int depth = 0;
    for (std::size_t at = close; at != nowhere; --at) {
        depth += text[at] == ')' ? 1 : text[at] == '(' ? -1 : 0;
        if (depth > 0) continue;
        std::string layer = text.substr(at + 1, close - at - 1);
        text.erase(at + 1, layer.size());
        return layer;
    }
    return {};
}

// Applies `take` to every text if each gives a layer, and they are not all the same.
bool take_layers(std::vector<std::string>& texts, std::vector<AsepriteName>& names, const auto& take) {
    std::vector<std::string> rests = texts;
    std::vector<std::string> layers;
    for (std::string& rest : rests) {
        if (layers.emplace_back(take(rest)).empty()) return false;
    }
    if (std::ranges::count(layers, layers.front()) == std::ssize(layers)) return false;
    for (std::size_t i = 0; i < names.size(); ++i) names[i].layer = layers[i];
    texts = std::move(rests);
    return true;
}

void take_tags(std::vector<std::string>& texts, std::vector<AsepriteName>& names, const AsepriteSheet& sheet) {
    std::set<std::string> tags;
    for (const AsepriteTag& tag : sheet.tags) tags.insert(tag.name);
    const auto take_all = [&](const std::set<std::string>& words, std::string_view mark, std::size_t from) {
        for (std::size_t i = 0; i < names.size(); ++i) names[i].tag = take_word(texts[i], words, mark, from);
        return std::ranges::any_of(names, [](const AsepriteName& name) { return !name.tag.empty(); });
    };
    if (take_all(tags, "#", 0) || take_all(tags, "", shared_start(texts))) return;
    // A word that all the names share is a tag, and not the title, if the sheet is just that long. Outside
    // the default pattern it may be shorter too, by its empty frames.
    tags.clear();
    const auto in_layer = std::ranges::count(names, names.front().layer, &AsepriteName::layer);
    for (const AsepriteTag& tag : sheet.tags) {
        const int length = tag.to - tag.from + 1;
        if (length == in_layer || (length > in_layer && !names.front().standard)) tags.insert(tag.name);
    }
    take_all(tags, "", 0);
}

// Cuts the last number between bytes `from` and `to` out of `text`.
std::optional<int> take_number(std::string& text, std::size_t from, std::size_t to) {
    const std::size_t last = std::string_view(text).substr(0, to).find_last_of(frame_digits);
    if (last == nowhere || last < from) return std::nullopt;
    const std::size_t first = text.find_last_not_of(frame_digits, last) + 1;
    if (last - first >= 6) return std::nullopt;
    const int number = std::stoi(text.substr(first, last - first + 1));
    text.erase(first, last - first + 1);
    return number;
}

}  // namespace

std::vector<AsepriteName> read_frame_names(const AsepriteSheet& sheet) {
    std::vector<AsepriteName> names(sheet.frames.size());
    std::vector<std::string> texts;
    for (const AsepriteFrame& frame : sheet.frames) {
        const bool standard = frame.name.ends_with(".ase") || frame.name.ends_with(".aseprite");
        names[texts.size()].standard = standard;
        texts.push_back(standard ? frame.name.substr(0, frame.name.rfind('.')) : frame.name);
    }
    std::set<std::string> layers;
    for (const AsepriteLayer& layer : sheet.layers) layers.insert(layer.name);
    const std::size_t title = shared_start(texts);
    const auto listed = [&](std::string& text) { return take_word(text, layers, "", title); };
    if (!take_layers(texts, names, take_bracketed)) take_layers(texts, names, listed);
    take_tags(texts, names, sheet);

    // A number that all the names share, as in "Layer 1", counts no frames.
    const std::size_t start = shared_start(texts);
    const std::size_t end = shared_end(texts);
    for (std::size_t i = 0; i < names.size(); ++i) {
        std::string& text = texts[i];
        // In the default pattern a space comes before the number. Other digits belong to the title.
        const bool numbered =
            !names[i].standard || names[i].tag.empty() || (!text.empty() && is_frame_digit(text.back()));
        if (numbered) names[i].number = take_number(text, start, text.size() - end);
        std::erase_if(text, [](char c) { return !is_name_part(c); });
        names[i].title = text;
    }
    return names;
}

}  // namespace butai::detail
