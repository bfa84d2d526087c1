#include "butai/graphics/picture.hpp"

#include <fmt/format.h>

#include "butai/core/error.hpp"
#include "graphics/pixels.hpp"

namespace butai {

namespace {
constexpr int longest_side = 65535;
constexpr std::int64_t most_pixels = std::int64_t{1} << 28;  // 1 GiB of pixels.
}  // namespace

void detail::check_picture_size(int width, int height) {
    const std::int64_t count = std::int64_t{width} * height;
    if (std::min(width, height) < 0 || std::max(width, height) > longest_side || count > most_pixels) {
        throw Error(fmt::format("a picture cannot be {}x{}: the limits are {} pixels a side and {} in all", width,
                                height, longest_side, most_pixels));
    }
}

Picture::Picture(int width, int height, Color color) : width_(width), height_(height) {
    detail::check_picture_size(width, height);
    pixels_ = std::make_shared<detail::Pixels>();
    pixels_->colors.assign(static_cast<std::size_t>(width) * height, color);
    pixels_->width = width;
}

std::size_t Picture::index_of(int x, int y) const {
    if (x < 0 || y < 0 || x >= width_ || y >= height_ || !pixels_) {
        throw Error(fmt::format("pixel ({}, {}) is outside a picture of {}x{}", x, y, width_, height_));
    }
    return static_cast<std::size_t>(y) * width_ + x;
}

Color Picture::at(int x, int y) const {
    const std::size_t index = index_of(x, y);
    return pixels_->at(index);
}

void Picture::set(int x, int y, Color color) {
    const std::size_t index = index_of(x, y);
    edit_pixels()[index] = color;
}

std::span<const Color> Picture::pixels() const { return pixels_ ? pixels_->expanded() : std::span<Color>(); }

bool Picture::operator==(const Picture& other) const {
    return size() == other.size() && std::ranges::equal(pixels(), other.pixels());
}

std::span<Color> Picture::edit_pixels() {
    if (!pixels_) return {};
    if (pixels_.use_count() > 1) pixels_ = std::make_shared<detail::Pixels>(*pixels_);
    ++pixels_->revision;
    pixels_->expanded();
    pixels_->indices = std::vector<std::uint8_t>();
    return pixels_->colors;
}

}  // namespace butai
