#pragma once

#include "core/radix_sorter.hpp"
#include "graphics/atlas.hpp"
#include "graphics/recording.hpp"

namespace butai::detail {

/// Sorts what a canvas recorded and plays it through an SDL renderer, which must outlive it.
class Painter {
public:
    explicit Painter(SDL_Renderer& renderer) : renderer_(&renderer), atlas_(renderer) {}

    /// Paints over the renderer's target, one pixel to each of the canvas, without clearing it first.
    void paint(const Canvas& canvas);
    /// Drops every texture, as after the device was reset. They are made again as they are needed.
    void forget_textures();
    Atlas& atlas() { return atlas_; }

private:
    using Items = std::span<const RadixSorter<8>::Item>;

    void paint_scene(const Recording& frame, const SceneView& view, std::size_t first, std::size_t end);
    void paint_lights(const Recording& frame, Color ambient, const Command* commands, Items lights);
    void play(const Recording& frame, const Command* commands, Items items);
    void set_clip(const Recording& frame, std::uint32_t index);
    void fill(std::span<const Area> areas, Color color);
    void copy(const Command& command, const Area& open_area);
    void copy_in_parts(const Command& command, const Area& open_area);
    void copy_part(const Command& command, const Area& open_area);

    SDL_Renderer* renderer_;
    Atlas atlas_;
    RadixSorter<8> order_;
    Sdl<SDL_Texture> light_map_;
    std::vector<SDL_Rect> rects_;
    std::uint32_t clip_ = 0;
};

/// Makes `texture` a render target of that size, unless it is one already.
void fit_target(Sdl<SDL_Texture>& texture, SDL_Renderer& renderer, int width, int height);
/// Sets every pixel of the renderer's target.
void clear(SDL_Renderer& renderer, Color color);

}  // namespace butai::detail
