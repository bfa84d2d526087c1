#pragma once

#include "map/map_objects.hpp"
#include "map/map_painter.hpp"
#include "map/map_text.hpp"

namespace butai::detail {

/// Draws a map: layers, props, texts and lights. A frame costs what is in view, however large the map is.
class MapRenderer {
public:
    MapRenderer(Assets& assets, const MapObjects& objects);

    /// Fades the props that an actor tagged `player` is behind, and brings the others back.
    void update(const Scene& scene);
    void render(Canvas& canvas) const;

private:
    /// A map object that is only drawn: a tile object with no actor, a text or a light. The first two may have a light.
    struct Prop {
        std::size_t object = 0;
        std::optional<Placement> place{};
        std::shared_ptr<const MapText> text{};
        std::optional<Light> light{};
        Vec2 light_at{};
        Rect area{};    // Around its picture, or else its shape.
        Rect extent{};  // Around that and its light.
        Depth depth{};
        bool fades = false;
        int faded = 0;  // In steps.
        bool hides_player = false;
    };
    struct Layer {
        int depth = 0;
        std::map<CellGrid::Key, std::vector<std::uint32_t>> squares;  // Props, by where their extent starts.
        std::vector<std::uint32_t> wide;                              // Those larger than a square.
    };

    void add(Assets& assets, std::size_t index);
    void stack();
    void file(std::uint32_t index);
    /// The layer's props that may touch `area`, in the order of drawing. Valid until the next call.
    std::span<const std::uint32_t> near(const Layer& layer, const Rect& area) const;
    void render_props(Canvas& canvas, MapPainter& painter, std::size_t index, Vec2 shift) const;

    const MapObjects& objects_;
    std::vector<Layer> layers_;
    std::vector<Prop> props_;
    std::vector<Prop> carried_lights_;  // On objects that became actors.
    std::vector<std::uint32_t> fading_;
    mutable std::vector<std::uint32_t> found_;
};

}  // namespace butai::detail
