#pragma once

#include <cmath>
#include <map>
#include <span>

#include "graphics/canvas_access.hpp"
#include "graphics/pixels.hpp"

namespace butai::detail {

/// floor(v + 0.5), held within a range in which sums and differences of pixels cannot overflow.
inline int to_pixel(double v) {
    const double held = std::clamp(v + 0.5, -5e8, 5e8);
    const int whole = static_cast<int>(held);
    return whole - (held < whole ? 1 : 0);
}

/// From a pass's coordinates to the screen's. The place and the shift are rounded apart, so spacing never varies.
struct ScreenMapping {
    double zoom = 1;
    int shift_x = 0;
    int shift_y = 0;

    int x(double value) const { return to_pixel(value * zoom) + shift_x; }
    int y(double value) const { return to_pixel(value * zoom) + shift_y; }
    /// The nearest place that falls on a whole pixel. Parts laid out from there keep their size and spacing.
    Vec2 snapped(Vec2 at) const { return {std::floor(at.x * zoom + 0.5) / zoom, std::floor(at.y * zoom + 0.5) / zoom}; }
    /// Each edge is rounded by itself, so rectangles that meet still do at any zoom.
    Area area(const Rect& r) const {
        const int left = x(r.x);
        const int top = y(r.y);
        return {left, top, x(double{r.x} + r.width) - left, y(double{r.y} + r.height) - top};
    }
};

/// Changes to pixels that are made once, on their way into the atlas.
namespace bake {
inline constexpr std::uint32_t key_color = 0xFFFFFF;  ///< The bits that hold 0xRRGGBB.
inline constexpr std::uint32_t keyed = 1U << 24;
inline constexpr std::uint32_t flip_x = 1U << 25;
inline constexpr std::uint32_t flip_y = 1U << 26;
inline constexpr std::uint32_t flip_diagonal = 1U << 27;
inline constexpr std::uint32_t whiten = 1U << 28;
inline constexpr std::uint32_t premultiply = 1U << 29;
inline constexpr std::uint32_t skip_cutout = 1U << 30;  ///< A cutout is only measured, and gets no texture.
}  // namespace bake

/// The pixel at (x, y) of the part as baked. Beyond the picture there is nothing, which a map's last tiles rely on.
inline Color baked_pixel(const Pixels& pixels, const Area& source, std::uint32_t baking, const Area& part, int x,
                         int y) {
    if ((baking & bake::flip_x) != 0) x = part.width - 1 - x;
    if ((baking & bake::flip_y) != 0) y = part.height - 1 - y;
    if ((baking & bake::flip_diagonal) != 0) std::swap(x, y);
    x += source.x;
    y += source.y;
    const std::int64_t index = std::int64_t{y} * pixels.width + x;
    const bool inside = x >= 0 && y >= 0 && x < pixels.width && index < static_cast<std::int64_t>(pixels.count());
    Color color = inside ? pixels.at(static_cast<std::size_t>(index)) : colors::transparent;
    if ((baking & bake::keyed) != 0 && Color{color.r, color.g, color.b} == Color::hex(baking & bake::key_color)) {
        color.a = 0;
    }
    if ((baking & bake::whiten) != 0) color = {255, 255, 255, color.a};
    return color;
}

/// A square that holds `target` at any angle about `pivot`.
Area sweep(const Area& target, Vec2 pivot);

/// A change to all that was painted before it, in every pass and scene. None of that can be put off until after it.
enum class Filter : std::uint8_t {
    none,
    mosaic,  ///< Into squares of the target's width.
    shift,   ///< By the target's x and y.
};

/// A part of a picture to copy to the screen or, with no pixels, some areas to fill or a filter.
struct Command {
    std::shared_ptr<const Pixels> pixels{};
    Area source{};  ///< For a fill, `x` is the first of `Recording::fills`, and `width` their number.
    Area target{};
    Vec2 pivot{};  ///< From the target's corner.
    float rotation = 0;
    std::uint32_t baking = 0;
    std::uint32_t clip = 0;  ///< An index into `Recording::clips`.
    Color color = colors::white;
    std::uint8_t flash = 0;
    Blend blend = Blend::normal;
    Filter filter = Filter::none;
    bool scenery = false;  ///< Silhouettes show through it.
    bool lifted = false;   ///< The painter leaves it to `WindowText`.

    friend bool operator==(const Command&, const Command&) = default;
};

class Font;

/// What it takes to draw a command's glyph anew, at the window's resolution.
struct OutlineGlyph {
    std::size_t command = 0;
    Font* font = nullptr;
    std::uint32_t id = 0;
    bool bold = false;
    bool italic = false;
    bool halo = false;  ///< It is the letter's outline.
    Vec2 origin{};      ///< On the screen, and not rounded.
    double zoom = 1;
};

/// The passes and, between them, the lights, in the order of painting. It is the top two bits of a sort key.
enum class DrawStage : std::uint8_t { world, lights, unlit, screen };
inline DrawStage stage_of(std::uint64_t key) { return static_cast<DrawStage>(key >> 62); }
/// A depth that gives this sort key.
Depth depth_of_key(std::uint64_t key);

/// One frame's commands, in screen pixels, and the state in which more are added.
class Recording {
public:
    struct Scene {
        SceneView view;
        std::size_t first = 0;  ///< Its first command.
        std::size_t first_fill = 0;
        std::size_t first_clip = 0;

        friend bool operator==(const Scene&, const Scene&) = default;
    };

    void begin_frame(Size size);
    void begin_scene(const SceneView& view);
    void set_pass(Pass pass);
    void set_depth(Depth depth);
    void set_clip(const std::optional<Rect>& area);
    void set_scenery(bool scenery) { scenery_ = scenery; }

    Pass pass() const { return pass_; }
    Depth depth() const { return depth_; }
    const std::optional<Rect>& clip() const { return clip_; }
    const Area& screen() const { return clips.front(); }
    /// What can be drawn on now: the screen, less what is clipped away.
    const Area& open_area() const { return clips[clip_index_]; }
    const ScreenMapping& world() const { return world_; }
    const ScreenMapping& projection() const { return projection_; }

    void add(Command&& command);
    void add_light(Command&& command);
    /// Adds what is seen of `area` to the next `end_fill`.
    void fill(const Area& area);
    void end_fill(Color color);

    /// The areas of a command that has no pixels.
    std::span<const Area> fills_of(const Command& command) const {
        return std::span(fills).subspan(command.source.x, command.source.width);
    }
    /// An area of the screen that holds all that a picture or a fill paints.
    Area bounds_of(const Command& command) const;

    std::vector<Scene> scenes;
    std::vector<Command> commands;
    std::vector<std::uint64_t> keys;  ///< For each command, its stage, layer and y as one number.
    std::vector<Area> fills;
    std::vector<Area> clips;                   ///< The first is the whole screen.
    std::vector<OutlineGlyph> outline_glyphs;  ///< Of texts in high resolution, in the order of their commands.

    // Kept from frame to frame.
    std::map<std::pair<int, int>, Picture> shadows;
    Picture glow;
    std::vector<double> crossings;

private:
    void update_key();

    Pass pass_ = Pass::world;
    Depth depth_;
    std::optional<Rect> clip_;
    bool scenery_ = false;
    std::uint32_t clip_index_ = 0;
    std::uint64_t key_ = 0;
    std::size_t first_fill_ = 0;
    ScreenMapping world_;
    ScreenMapping projection_;
};

void check_canvas_size(Size size);
[[noreturn]] void refuse_not_finite(const char* what);
/// Throws unless each number is finite. `what` is the thing being drawn.
template <class... Floats>
void require_finite(const char* what, Floats... numbers) {
    if (!std::isfinite((0.0 + ... + numbers))) refuse_not_finite(what);
}

}  // namespace butai::detail
