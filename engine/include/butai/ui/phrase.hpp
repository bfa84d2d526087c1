#pragma once

#include <functional>

#include "butai/text/strings.hpp"

namespace butai {

/// Words in a menu. They are looked up whenever they are drawn, so they follow the language.
class Phrase {
public:
    /// No words.
    Phrase() = default;
    /// A key in `Strings`. In a game with no tables, it stands for itself.
    Phrase(const char* key) : Phrase(std::string(key)) {}
    /// A key in `Strings`, and the values of its placeholders.
    Phrase(std::string key, std::vector<Placeholder> values = {});
    /// Whatever `make(strings)` gives at the time: for words that change.
    template <class Make>
        requires std::is_invocable_r_v<StyledText, Make, const Strings&>
    Phrase(Make make) : make_(std::move(make)) {}
    /// Words that are no key, such as a number or a name that the player typed.
    static Phrase plain(StyledText words);

    /// The words in the current language. The keys that start with `butai.` have English and Japanese built in.
    StyledText in(const Strings& strings) const { return make_ ? make_(strings) : StyledText(); }
    /// True if it was made with no words.
    bool empty() const { return !make_; }

private:
    std::function<StyledText(const Strings&)> make_;
};

}  // namespace butai
