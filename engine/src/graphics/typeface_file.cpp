#include <SDL_ttf.h>

#include <algorithm>
#include <mutex>

#include "butai/core/files.hpp"
#include "graphics/surface.hpp"
#include "graphics/typeface.hpp"

namespace butai::detail {

namespace {

constexpr std::size_t most_bytes = std::size_t{64} << 20;
constexpr int largest_glyph = 2048;

// SDL2_ttf has one FreeType library for the whole process, and two games may be on two threads.
std::unique_lock<std::mutex> lock_library() {
    static std::mutex mutex;
    return std::unique_lock(mutex);
}

class FileTypeface final : public Typeface {
public:
    FileTypeface(const std::string& path, int size) : bytes_(path.empty() ? "" : files::read(path, most_bytes)) {
        const std::string_view bytes = path.empty() ? default_font_bytes() : bytes_;
        const auto lock = lock_library();
        if (TTF_Init() != 0) refuse_sdl("start SDL2_ttf");
        if (!bytes.empty()) font_ = TTF_OpenFontRW(stream_over(bytes).release(), 1, largest_glyph / 4);
        const int largest_height = font_ != nullptr ? TTF_FontHeight(font_) : 0;
        if (font_ != nullptr && TTF_SetFontSize(font_, size) == 0) {
            // Hinting changes widths, differently in each version of FreeType; and widths decide pages.
            TTF_SetFontHinting(font_, TTF_HINTING_NONE);
            height = TTF_FontHeight(font_);
            ascent = TTF_FontAscent(font_);
            scalable = height != largest_height;
        }
        if (height < 1 || height > largest_glyph || ascent < -largest_glyph || ascent > largest_glyph) {
            close();
            throw Error({path}, "not a TTF, OTF or PCF font, or it is damaged");
        }
    }

    ~FileTypeface() override {
        const auto lock = lock_library();
        close();
    }

    std::optional<Glyph> glyph(char32_t character) const override {
        const auto lock = lock_library();
        int left = 0;
        int right = 0;
        int low = 0;
        int high = 0;
        int advance = 0;
        if (TTF_GlyphIsProvided32(font_, character) == 0 ||
            TTF_GlyphMetrics32(font_, character, &left, &right, &low, &high, &advance) != 0) {
            return std::nullopt;
        }
        const auto [least, most] = std::minmax({left, right, low, high, advance});
        if (least < -largest_glyph || most > largest_glyph) return std::nullopt;
        // SDL2_ttf shifts what would reach left of the pen, or above the ascent, into its surface.
        const Sdl<SDL_Surface> surface(TTF_RenderGlyph32_Blended(font_, character, {255, 255, 255, 255}));
        return Glyph{surface ? picture_of(*surface) : Picture(), std::min(left, 0), -std::max(ascent, high),
                     std::max(advance, 0)};
    }

private:
    void close() {
        if (font_ != nullptr) TTF_CloseFont(font_);
        TTF_Quit();
    }

    std::string bytes_;
    TTF_Font* font_ = nullptr;
};

}  // namespace

std::unique_ptr<Typeface> open_typeface(const std::string& path, int size) {
    return std::make_unique<FileTypeface>(path, size);
}

}  // namespace butai::detail
