#include "graphics/pixels.hpp"

#include <array>
#include <bit>
#include <mutex>

namespace butai::detail {

namespace {

// Gives each color that it is shown a place in a palette.
class PaletteBuilder {
public:
    explicit PaletteBuilder(std::vector<Color>& palette) : palette_(palette) { places_.fill(vacant); }

    // Negative once there are more colors than a byte can tell apart.
    int index_of(Color color) {
        std::size_t slot = std::bit_cast<std::uint32_t>(color) * 0x9E3779B1U >> 22;
        while (places_[slot] != vacant && palette_[places_[slot]] != color) slot = (slot + 1) % places_.size();
        if (places_[slot] == vacant && palette_.size() < 256) {
            places_[slot] = static_cast<std::int16_t>(palette_.size());
            palette_.push_back(color);
        }
        return places_[slot];
    }

private:
    static constexpr std::int16_t vacant = -1;

    std::vector<Color>& palette_;
    std::array<std::int16_t, 1024> places_{};
};

}  // namespace

void Pixels::index() {
    if (colors.empty()) return;
    std::vector<Color> seen;
    PaletteBuilder builder(seen);
    std::vector<std::uint8_t> bytes(colors.size());
    for (auto run = colors.begin(); run != colors.end();) {
        const int index = builder.index_of(*run);
        if (index < 0) return;
        const auto word = std::bit_cast<std::uint32_t>(*run);
        const auto end =
            std::find_if(run, colors.end(), [word](Color next) { return std::bit_cast<std::uint32_t>(next) != word; });
        std::fill_n(bytes.begin() + (run - colors.begin()), end - run, static_cast<std::uint8_t>(index));
        run = end;
    }
    palette = std::move(seen);
    indices = std::move(bytes);
    colors = std::vector<Color>();
}

std::span<Color> Pixels::expanded() {
    if (indices.empty()) return colors;
    static std::mutex mutex;  // Copies of a picture share these pixels, and may be read on several threads.
    const std::scoped_lock lock(mutex);
    if (colors.empty()) {
        colors.resize(indices.size());
        run(0, colors);
    }
    return colors;
}

const Color* Pixels::run(std::size_t first, std::span<Color> room) const {
    if (indices.empty()) return colors.data() + first;
    const std::uint8_t* index = indices.data() + first;
    const Color* table = palette.data();
#pragma GCC unroll 4
    for (Color& color : room) color = table[*index++];
    return room.data();
}

}  // namespace butai::detail
