#pragma once

#include <memory>
#include <string>
#include <unordered_map>

#include "graphics/font_library.hpp"
#include "graphics/text_layout.hpp"

namespace butai {
class Canvas;
}  // namespace butai

namespace butai::detail {

/// Draws the buttons in texts. That takes the input and the theme, which lie on higher floors.
class ButtonArtist {
public:
    ButtonArtist() = default;
    ButtonArtist(const ButtonArtist&) = delete;
    ButtonArtist& operator=(const ButtonArtist&) = delete;
    virtual ~ButtonArtist() = default;

    /// For drawing only, as it depends on the machine.
    virtual float width(const TextIcon& icon) const = 0;
    /// Its colors are multiplied by `tint`.
    virtual void draw(Canvas& canvas, const TextIcon& icon, Vec2 center, Color tint) const = 0;
};

/// The fonts of one `Assets`, and the layouts of its recent texts.
class Typesetter {
public:
    static Typesetter& of(Assets& assets);
    explicit Typesetter(Assets& assets) : assets_(&assets), fonts_(assets) {}

    /// A recent text costs a look-up, and no allocation. The layout's fonts last until `reload`.
    std::shared_ptr<const Layout> lay_out(const StyledText& text, const TextStyle& style);
    /// Drops the layouts that nobody has asked for since the last sweep.
    void sweep();
    void forget_layouts();

    FontLibrary& fonts() { return fonts_; }
    /// Has fonts read anew as they are next used. Throws, and changes nothing, if the font file at `path` is broken.
    void reload(const std::string& path);

    /// Null outside a `Game`, where a button's room stays blank.
    const ButtonArtist* button_artist() const { return button_artist_.get(); }
    void set_button_artist(std::unique_ptr<ButtonArtist> artist) { button_artist_ = std::move(artist); }

private:
    struct Entry {
        StyledText text;
        Name font;
        int size = 0;
        float width = 0;
        std::shared_ptr<const Layout> layout;
        std::size_t bytes = 0;
        bool used = true;
    };

    Assets* assets_;
    FontLibrary fonts_;
    std::unordered_multimap<std::uint64_t, Entry> layouts_;
    std::size_t layout_bytes_ = 0;
    std::unique_ptr<ButtonArtist> button_artist_;
};

/// The width of the widest line as it is drawn now, with each button as wide as what it shows.
float drawn_width(Assets& assets, const StyledText& words, const TextStyle& style);

}  // namespace butai::detail
