#pragma once

#include <memory>

#include "butai/core/styled_text.hpp"
#include "butai/core/value.hpp"
#include "butai/text/dialogue_line.hpp"

namespace butai {

class Assets;

namespace detail {
struct StringTables;
}  // namespace detail

/// A value to put into a text. It stays text, and is never read as markup.
struct Placeholder {
    std::string name;  ///< Empty if it is known only by its position.
    Value value;       ///< A truth value, a number or text.

    /// Fills `{0}`, `{1}` and so on, by its position.
    template <class T>
        requires std::is_convertible_v<T, Value>
    Placeholder(T filling) : value(std::move(filling)) {}
    /// Fills `{label}` too.
    Placeholder(std::string label, Value filling) : name(std::move(label)), value(std::move(filling)) {}
};

/// A game's texts in each of its languages, from the tables `text/*.csv` among its assets.
/// A missing translation falls back from `pt-BR` to `pt`, and then to the base language.
class Strings {
public:
    /// Reads the tables, if there are any, and starts in the base language. `assets` must outlive it.
    explicit Strings(Assets& assets);

    /// The languages' codes, such as `en` and `pt-BR`. The first is the base language; with no tables it is `en`.
    const std::vector<std::string>& languages() const;
    /// What a language calls itself: its text for the key `language.name`, or else its code.
    std::string language_name(std::string_view code) const;
    /// The one of `languages` that serves `code` best, as `ja` does `ja_JP.UTF-8`; nothing if none does.
    std::optional<std::string> find_language(std::string_view code) const;
    /// The current language.
    const std::string& language() const { return language_; }
    /// Switches to `find_language(code)`. Throws if there is none.
    void set_language(std::string_view code);
    /// Reads the tables again. If that throws, the old ones stay.
    void reload();

    /// Whether a table has a row for `key`.
    bool has(std::string_view key) const;
    /// The text for `key`, without markup: `text("shop.price", {12})` or `text("greeting", {{"name", name}})`.
    /// A key that no table has stands for itself, with a warning if there are tables.
    std::string text(std::string_view key, const std::vector<Placeholder>& values = {}) const;
    /// As `text`, with the color and emphasis of its markup.
    StyledText styled(std::string_view key, const std::vector<Placeholder>& values = {}) const;
    /// As `text`, but a key that no table has gives the English `fallback`, and no warning.
    std::string text_or(std::string_view key, std::string_view fallback,
                        const std::vector<Placeholder>& values = {}) const;
    /// Translates the line of dialogue `id`, and splits off its speaker. `pattern` is the line as its script has it,
    /// and is used where the translation is missing, broken or outdated.
    DialogueLine line(std::string_view id, std::string_view pattern, const std::vector<Placeholder>& values = {}) const;

    /// For the engine: the tables as they were read.
    const detail::StringTables& tables() const { return *tables_; }

private:
    Assets* assets_;
    std::shared_ptr<const detail::StringTables> tables_;
    std::string language_;
};

}  // namespace butai
