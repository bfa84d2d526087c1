#pragma once

#include "formats/csv.hpp"
#include "story/markup.hpp"

namespace butai::detail {

/// `pt_br.UTF-8` as `pt-BR`; empty if `text` is not shaped like a language's code.
std::string language_code(std::string_view text);

/// What the columns of a translation table are for.
struct TableColumns {
    std::size_t key = 0;
    std::vector<std::pair<std::string, std::size_t>> languages{};  ///< Codes and columns, from the left.
    std::vector<std::string> unread{};  ///< Those that are neither a language nor known to be notes.
};

/// Throws if the first row is no header.
TableColumns columns_of(const CsvTable& table);

/// All of a game's translation tables as one.
struct StringTables {
    struct Row {
        Source source{};
        std::map<std::string, std::string, std::less<>> texts{};  ///< By language. Empty cells are left out.
    };
    std::vector<std::string> languages;
    std::map<std::string, Row, std::less<>> rows;

    /// Throws if it has a key that is there already.
    void add(const CsvTable& table, Warnings& warnings);
};

struct StringsAccess {
    static const StringTables& tables(const Strings& strings) { return *strings.tables_; }
    /// A line of dialogue in the current language; from the script's own `pattern` if that is in it, or if no sound
    /// translation is there.
    static DialogueLine line(const Strings& strings, std::string_view id, std::string_view pattern,
                             const std::vector<Placeholder>& values);
};

}  // namespace butai::detail
