#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "graphics/recording.hpp"

namespace butai::detail {

/// The pixels under SDL's software renderer, for the jobs at which it is slowest. Areas must lie inside the
/// frame, and lights must touch it.
class Framebuffer {
public:
    /// `pixels` are ARGB8888, in rows that are `stride` pixels apart.
    Framebuffer(std::uint32_t* pixels, int stride);
    ~Framebuffer();

    /// Lays a translucent color over `areas`, exactly as SDL does.
    void blend(std::span<const Area> areas, Color color);
    /// Copies to `area` the part of `picture` that starts at (`x`, `y`), whose pixels are each opaque or clear.
    void copy_cutout(const Pixels& picture, int x, int y, const Area& area);
    /// Lays `color` over `area`, through the alpha of the part of `stencil` that starts at (`x`, `y`).
    void blend_stencil(const Pixels& stencil, int x, int y, const Area& area, Color color);
    /// Multiplies `screen` by the sum of `ambient` and `lights`, each a white square picture that is stretched and
    /// tinted. Wide lights are summed at every other pixel each way and interpolated, so they differ from SDL's by a
    /// few levels. Each row is then given `grade`, while it is still in the processor's cache.
    void apply_lights(const Area& screen, Color ambient, std::span<const Command* const> lights,
                      const ColorTransform& grade);
    /// Leaves the alpha as it is.
    void transform_colors(const Area& screen, const ColorTransform& transform);

private:
    class LightMap;

    std::uint32_t* row(int y) const { return pixels_ + std::ptrdiff_t{y} * stride_; }

    std::uint32_t* pixels_;
    int stride_;
    std::unique_ptr<LightMap> light_map_;  // Made when first needed, and kept for its memory.
    std::vector<Color> cutout_row_;
};

}  // namespace butai::detail
