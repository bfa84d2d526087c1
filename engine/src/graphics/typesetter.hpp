#pragma once

#include <map>
#include <set>

#include "graphics/font.hpp"

namespace butai::detail {

/// A text in lines.
struct Layout {
    struct Character {
        char32_t code = 0;
        std::size_t byte = 0;  ///< Where it starts in the text.
        const Font::Letter* letter = nullptr;
        std::optional<Color> color{};
    };
    struct Line {
        std::size_t begin = 0;  ///< Indices into `characters`.
        std::size_t end = 0;
        std::int64_t width = 0;
    };

    StyledText text;  ///< Composed, so that canonically equivalent texts are laid out alike.
    const Font* font = nullptr;
    std::vector<Character> characters;  ///< Followed by a `\n` that is not in the text.
    std::vector<Line> lines;
};

/// The fonts of one `Assets`, and the laying out of text in them.
class Typesetter {
public:
    static Typesetter& of(Assets& assets);
    explicit Typesetter(Assets& assets) : assets_(&assets) {}

    Font& font(const Name& name, int size);
    /// Valid until the next call, which uses the same memory.
    const Layout& lay_out(const StyledText& text, const TextStyle& style);
    /// Has fonts read anew as they are next used. Throws, and changes nothing, if the font file at `path` is broken.
    void reload(const std::string& path);

private:
    std::unique_ptr<Typeface> open(const Name& name, int size);
    void read_characters(const StyledText& text, Font& face);
    std::size_t add_line(std::size_t begin, float room);

    Assets* assets_;
    std::map<std::pair<std::uint64_t, int>, Font> fonts_;
    std::set<std::string> opened_;  // The files of `fonts_`.
    Layout layout_;
};

}  // namespace butai::detail
