#include <fmt/core.h>

#include <algorithm>

#include "butai/core/error.hpp"
#include "formats/json_events.hpp"

namespace butai::detail {

namespace {

// Counts by commas and brackets, with no regard for syntax. Of sound JSON, it never counts more than is there.
class JsonCensus {
public:
    JsonCensus(std::string_view text, const JsonLimits& limits) : text_(text), limits_(limits) {}

    void run() {
        for (; at_ < text_.size(); ++at_) {
            const char c = text_[at_];
            if (static_cast<unsigned char>(c) <= ' ' || c == ':') continue;
            if (c == ',' || (just_opened_ && c != ']' && c != '}')) count_json_value(values_, limits_.values);
            just_opened_ = c == '[' || c == '{';
            if (c == '[' && after_data_ && limits_.cells > 0) skip_cells();
            after_data_ = c == '"' && skip_text() == "data";
        }
    }

    int line() const { return 1 + static_cast<int>(std::ranges::count(text_.substr(0, at_), '\n')); }

private:
    std::string_view skip_text() {
        const std::size_t start = ++at_;
        while (at_ < text_.size() && text_[at_] != '"') at_ += text_[at_] == '\\' ? 2 : 1;
        return text_.substr(start, at_ - start);
    }

    void skip_cells() {
        const std::string_view rest = text_.substr(at_ + 1);
        std::size_t size = 0;
        std::size_t commas = 0;
        const auto is_numeric = [](char c) { return (c <= '9' && c != '"') || c == 'e' || c == 'E'; };
        for (; size < rest.size() && is_numeric(rest[size]); ++size) commas += rest[size] == ',' ? 1 : 0;
        cells_ += commas;
        if (cells_ > limits_.cells) refuse_json_cells(limits_.cells);
        just_opened_ = false;
        at_ += size;
    }

    std::string_view text_;
    JsonLimits limits_;
    std::size_t at_ = 0;
    std::size_t values_ = 1;
    std::size_t cells_ = 0;
    bool just_opened_ = false;
    bool after_data_ = false;
};

}  // namespace

void check_json_size(std::string_view text, const std::string& path, const JsonLimits& limits) {
    if (text.size() < 2 * limits.values) return;
    JsonCensus census(text, limits);
    try {
        census.run();
    } catch (const Error& error) {
        throw Error({path, census.line()}, error.what());
    }
}

void refuse_json_values(std::size_t limit) {
    throw Error(fmt::format("the JSON has more values than the limit of {}", limit));
}

void refuse_json_cells(std::size_t limit) {
    throw Error(
        fmt::format("the JSON lists more cells than the limit of {}; choose Base64 as the tile layer format", limit));
}

}  // namespace butai::detail
