// The loops here are shaped for the compiler to vectorize, and the build optimizes this file in every configuration.
#include "graphics/framebuffer.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <vector>

#include "core/sse2.hpp"
#include "graphics/row_grader.hpp"

namespace butai::detail {

namespace {

// A pixel's four bytes as 16 bits each, so that lights add up in one addition without spilling over.
using WidePixel = std::uint64_t;
using Row = std::vector<std::uint32_t>;

constexpr int narrowest_interpolated = 64;  // A diameter. A narrower light changes too fast from pixel to pixel.
constexpr int lights_between_clamps = 127;  // So many of 255, on top of 255, fit 16 bits as a signed number.

// Of two fractions of 255, rounded down as SDL does.
std::uint16_t product(std::uint16_t a, std::uint16_t b) { return static_cast<std::uint16_t>(a * b) / 255; }

// Of each of the four bytes.
std::uint32_t average(std::uint32_t a, std::uint32_t b) { return (a | b) - (((a ^ b) & 0xFEFEFEFE) >> 1); }

// From the bytes of a `Color` to ARGB8888.
std::uint32_t argb_at(const Color* color) {
    std::uint32_t word = 0;
    std::memcpy(&word, color, sizeof word);
    if constexpr (std::endian::native == std::endian::big) return std::rotr(word, 8);
    return (word & 0xFF00FF00) | (word & 0xFF) << 16 | (word >> 16 & 0xFF);
}

WidePixel widened(std::uint32_t pixel) {
    const auto bytes = std::bit_cast<std::array<std::uint8_t, 4>>(pixel);
    return std::bit_cast<WidePixel>(std::array<std::uint16_t, 4>{bytes[0], bytes[1], bytes[2], bytes[3]});
}

// Clamps each channel to 255.
void narrow(std::span<const WidePixel> wide, std::uint32_t* pixels) {
    const auto* from = reinterpret_cast<const unsigned char*>(wide.data());
    auto* bytes = reinterpret_cast<std::uint8_t*>(pixels);
    for (std::size_t i = 0; i < wide.size() * 4; ++i) {
        std::int16_t channel = 0;
        std::memcpy(&channel, from + i * sizeof channel, sizeof channel);
        bytes[i] = static_cast<std::uint8_t>(std::min<std::int16_t>(channel, 255));
    }
}

void multiply(std::uint32_t* pixels, std::span<const std::uint32_t> light) {
    auto* bytes = reinterpret_cast<std::uint8_t*>(pixels);
    const auto* factors = reinterpret_cast<const std::uint8_t*>(light.data());
    for (std::size_t i = 0; i < light.size_bytes(); ++i)
        bytes[i] = static_cast<std::uint8_t>(product(bytes[i], factors[i]));
}

// Lays one color, which is not transparent, over pixels.
class Blender {
public:
    explicit Blender(Color color)
        : added_(std::uint32_t{color.a} << 24 | product(color.r, color.a) << 16 | product(color.g, color.a) << 8 |
                 product(color.b, color.a)),
          through_(static_cast<std::uint16_t>(255 - color.a)) {}

    template <int Rows>
    void apply(std::uint32_t* pixels, int width, std::ptrdiff_t stride) const {
        int x = 0;
#ifdef BUTAI_SSE2
        // The upper 16 bits of a level times this are its `product` with `through_`.
        const __m128i factor = _mm_set1_epi16(static_cast<std::int16_t>(through_ * 257 + 1));
        const __m128i added = _mm_set1_epi32(static_cast<int>(added_));
        const auto blended = [&](__m128i four) {
            const __m128i low = _mm_mulhi_epu16(_mm_unpacklo_epi8(four, _mm_setzero_si128()), factor);
            const __m128i high = _mm_mulhi_epu16(_mm_unpackhi_epi8(four, _mm_setzero_si128()), factor);
            return _mm_add_epi32(_mm_packus_epi16(low, high), added);
        };
        const auto at = [&](int row, int column) { return reinterpret_cast<__m128i*>(pixels + row * stride + column); };
        if (width >= 4) {
            // The last four may overlap those before them, so they are read first and written last.
            __m128i last[Rows];
            for (int row = 0; row < Rows; ++row) last[row] = blended(_mm_loadu_si128(at(row, width - 4)));
            for (; x + 4 < width; x += 4) {
                for (int row = 0; row < Rows; ++row) _mm_storeu_si128(at(row, x), blended(_mm_loadu_si128(at(row, x))));
            }
            for (int row = 0; row < Rows; ++row) _mm_storeu_si128(at(row, width - 4), last[row]);
            return;
        }
#endif
        for (; x < width; ++x) {
            for (int row = 0; row < Rows; ++row) pixels[row * stride + x] = over(pixels[row * stride + x]);
        }
    }

private:
    std::uint32_t over(std::uint32_t pixel) const {
        auto bytes = std::bit_cast<std::array<std::uint8_t, 4>>(pixel);
        for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(product(byte, through_));
        return std::bit_cast<std::uint32_t>(bytes) + added_;
    }

    std::uint32_t added_;
    std::uint16_t through_;
};

// One light, ready to be added to rows.
class Glow {
public:
    explicit Glow(const Command& light)
        : picture_(light.pixels.get()),
          area_(light.target),
          step_((static_cast<std::uint64_t>(picture_->width) << 32) / static_cast<std::uint64_t>(area_.width)),
          first_(step_ / 2) {
        if (area_.width < narrowest_interpolated) {  // SDL has 16 bits of fraction.
            step_ &= ~std::uint64_t{0xFFFF};
            first_ = step_ / 2 & ~std::uint64_t{0xFFFF};
        }
        const Color color = light.color;
        for (std::uint16_t alpha = 0; WidePixel & added : by_alpha_) {
            const std::uint16_t share = product(alpha++, color.a);
            added = widened(product(color.r, share) << 16 | product(color.g, share) << 8 | product(color.b, share));
        }
    }

    const Area& area() const { return area_; }
    bool reaches(int y) const { return y >= area_.y && y < area_.bottom(); }

    // Adds to `sums` its light at every `spacing`-th pixel of the row `y`, from `x`. All of them lie in its area.
    void add(std::span<WidePixel> sums, int x, int y, int spacing) const {
        const Color* from = picture_->colors.data() + (place_of(y - area_.y) >> 32) * picture_->width;
        const std::uint64_t stride = step_ * spacing;
        std::uint64_t place = place_of(x - area_.x);
#pragma GCC unroll 4
        for (WidePixel& sum : sums) {
            sum += by_alpha_[from[place >> 32].a];
            place += stride;
        }
    }

private:
    std::uint64_t place_of(int pixel) const { return first_ + step_ * static_cast<std::uint64_t>(pixel); }

    const Pixels* picture_;
    Area area_;
    std::uint64_t step_;  // Places in the picture are in 32.32 fixed point.
    std::uint64_t first_;
    std::array<WidePixel, 256> by_alpha_{};  // What each alpha of the picture adds.
};

}  // namespace

// Gives a frame's light a row at a time, so that the sums stay in the processor's nearest cache.
class Framebuffer::LightMap {
public:
    void begin(int width, Color ambient, std::span<const Command* const> lights) {
        width_ = width;
        ambient_ = 0xFF000000U | ambient.r << 16 | ambient.g << 8 | ambient.b;
        samples_.resize((width + 1) / 2 + 1);
        between.resize(width);
        wide_.clear();
        narrow_.clear();
        for (const Command* light : lights)
            (light->target.width < narrowest_interpolated ? narrow_ : wide_).emplace_back(*light);
    }

    // Makes `row` the ambient color plus the wide lights, in the row `y`.
    void sum_wide(int y, Row& row) {
        if (std::ranges::none_of(wide_, [y](const Glow& glow) { return glow.reaches(y); }))
            return row.assign(width_, ambient_);
        const auto count = static_cast<int>(samples_.size());
        sums_.assign(samples_.size(), widened(ambient_));
        for (int added = 0; const Glow& glow : wide_) {
            if (!glow.reaches(y)) continue;
            const int first = (std::max(glow.area().x, 0) + 1) / 2;
            const int end = std::min((glow.area().right() + 1) / 2, count);
            glow.add(std::span(sums_).subspan(first, end - first), 2 * first, y, 2);
            if (++added % lights_between_clamps != 0) continue;
            narrow(sums_, samples_.data());
            std::ranges::transform(samples_, sums_.begin(), widened);
        }
        narrow(sums_, samples_.data());
        row.resize(2 * (samples_.size() - 1));
        for (std::size_t i = 0; i + 1 < samples_.size(); ++i) {
            row[2 * i] = samples_[i];
            row[2 * i + 1] = average(samples_[i], samples_[i + 1]);
        }
        row.resize(width_);
    }

    void add_narrow(int y, Row& row) {
        for (const Glow& glow : narrow_) {
            if (!glow.reaches(y)) continue;
            const int left = std::max(glow.area().x, 0);
            sums_.resize(std::min(glow.area().right(), width_) - left);
            std::ranges::transform(std::span(row).subspan(left, sums_.size()), sums_.begin(), widened);
            glow.add(sums_, left, y, 1);
            narrow(sums_, &row[left]);
        }
    }

    // The light of three rows in a row.
    Row above;
    Row between;
    Row below;

private:
    int width_ = 0;
    std::uint32_t ambient_ = 0;
    std::vector<Glow> wide_;
    std::vector<Glow> narrow_;
    std::vector<WidePixel> sums_;
    Row samples_;  // At every other pixel, and one past the right edge.
};

Framebuffer::Framebuffer(std::uint32_t* pixels, int stride) : pixels_(pixels), stride_(stride) {}

Framebuffer::~Framebuffer() = default;

void Framebuffer::blend(std::span<const Area> areas, Color color) {
    if (color.a == 0) return;
    const Blender blender(color);
    for (const Area& area : areas) {
        std::uint32_t* pixels = row(area.y) + area.x;
        int rows = area.height;
        // Two at a time, as weather is many short strips of that height.
        for (; rows >= 2; rows -= 2, pixels += std::ptrdiff_t{2} * stride_)
            blender.apply<2>(pixels, area.width, stride_);
        if (rows == 1) blender.apply<1>(pixels, area.width, stride_);
    }
}

void Framebuffer::copy_cutout(const Pixels& picture, int x, int y, const Area& area) {
    const int width = area.width;
    if (std::ssize(cutout_row_) < width) cutout_row_.resize(width);
    const std::span room = std::span(cutout_row_).first(width);
    for (int down = 0; down < area.height; ++down) {
        const Color* from = picture.run(std::ptrdiff_t{y + down} * picture.width + x, room);
        std::uint32_t* to = row(area.y + down) + area.x;
        for (int i = 0; i < width; ++i) {
            const std::uint32_t pixel = argb_at(from + i);
            const std::uint32_t opaque = 0U - (pixel >> 31);
            to[i] = (pixel & opaque) | (to[i] & ~opaque);
        }
    }
}

void Framebuffer::transform_colors(const Area& screen, const ColorTransform& transform) {
    const RowGrader grader(transform);
    for (int y = 0; y < screen.height; ++y) grader.apply(row(y), screen.width);
}

void Framebuffer::blend_stencil(const Pixels& stencil, int x, int y, const Area& area, Color color) {
    constexpr std::uint32_t two_bytes = 0x00FF00FF;
    const std::uint32_t red_blue = color.r << 16 | color.b;
    const std::uint32_t alpha_green = 255 << 16 | color.g;
    const int width = area.width;
    for (int down = 0; down < area.height; ++down) {
        const Color* from = stencil.colors.data() + std::ptrdiff_t{y + down} * stencil.width + x;
        std::uint32_t* to = row(area.y + down) + area.x;
        for (int i = 0; i < width; ++i) {
            const std::uint32_t alpha = product(from[i].a, color.a);
            const std::uint32_t share = alpha + alpha / 128;  // Of 256.
            const std::uint32_t low = (to[i] & two_bytes) * (256 - share) + red_blue * share;
            const std::uint32_t high = (to[i] >> 8 & two_bytes) * (256 - share) + alpha_green * share;
            to[i] = (low >> 8 & two_bytes) | (high & ~two_bytes);
        }
    }
}

void Framebuffer::apply_lights(const Area& screen, Color ambient, std::span<const Command* const> lights,
                               const ColorTransform& grade) {
    if (lights.empty() && !grade.is_identity()) {
        const RowGrader with_ambient(grade, ambient);
        for (int y = 0; y < screen.height; ++y) with_ambient.apply(row(y), screen.width);
        return;
    }
    if (!light_map_) light_map_ = std::make_unique<LightMap>();
    LightMap& map = *light_map_;
    map.begin(screen.width, ambient, lights);
    Row& above = map.above;
    Row& between = map.between;
    Row& below = map.below;
    const RowGrader grader(grade);
    const auto apply = [&](int y, Row& light) {
        map.add_narrow(y, light);
        multiply(row(y), light);
        if (!grade.is_identity()) grader.apply(row(y), screen.width);
    };
    map.sum_wide(0, above);
    if (lights.empty()) {
        for (int y = 0; y < screen.height; ++y) multiply(row(y), above);
        return;
    }
    for (int y = 0; y < screen.height; y += 2) {
        map.sum_wide(y + 2, below);
        std::ranges::transform(above, below, between.begin(),
                               [](std::uint32_t a, std::uint32_t b) { return average(a, b); });
        apply(y, above);
        if (y + 1 < screen.height) apply(y + 1, between);
        above.swap(below);
    }
}

}  // namespace butai::detail
