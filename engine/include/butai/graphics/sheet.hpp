#pragma once

#include <optional>
#include <span>
#include <vector>

#include "butai/core/name.hpp"
#include "butai/core/shapes.hpp"
#include "butai/graphics/picture.hpp"

namespace butai {

/// A run of frames: an Aseprite tag, or cells of a plain grid.
struct Animation {
    /// The order of its frames. A ping-pong does not show the frame at which it turns twice.
    enum class Direction : std::uint8_t { forward, reverse, pingpong, pingpong_reverse };

    Name name{};                               ///< The tag.
    int from = 0;                              ///< The lowest frame.
    int to = 0;                                ///< The highest frame.
    int milliseconds = 100;                    ///< Each frame's time in a grid. A sheet's frames have their own.
    Direction direction = Direction::forward;  ///< The order of its frames.
    int passes = 0;  ///< Its length when played once; each way of a ping-pong is a pass. 0 is one full cycle.
};

/// The frames, tags and slices that Aseprite exports as JSON: `assets.get<Sheet>("hero.json")`.
/// Split layers are stacked; the tag `LAYER/TAG` shows one alone, and `LAYER/` all its frames. A frame that Ignore
/// Empty left out is put back, with its neighbor's duration. Tags of one name become `idle`, `idle 2` and so on.
class Sheet {
public:
    /// One drawing.
    struct Frame {
        Rect source{};           ///< Its pixels in the picture.
        Vec2 offset{};           ///< Where those lie in the frame, if it was trimmed.
        Size size{};             ///< Before trimming.
        int milliseconds = 100;  ///< How long it shows.
    };
    /// A named part of a frame, such as a hit area or a hand.
    struct Slice {
        Rect bounds{};                 ///< From the frame's top-left corner.
        std::optional<Rect> center{};  ///< The middle of a nine-slice, from the corner of `bounds`.
        std::optional<Vec2> pivot{};   ///< From the corner of `bounds`.
    };

    /// Makes it an asset. Throws if the JSON or its picture is broken, or a frame lies outside the picture.
    static Sheet load(Assets& assets, const std::string& path);

    /// What the frames are cut from: the exported picture, with rotated and stacked frames drawn anew below it.
    const Picture& picture() const { return picture_; }
    /// Every frame, in the sprite's order, and then those of each split layer alone; at least one.
    std::span<const Frame> frames() const { return frames_; }
    /// One frame. Throws if there is no such.
    const Frame& frame(int index) const;
    /// Every tag, in the file's order.
    std::span<const Animation> tags() const { return tags_; }
    /// Whether it has a tag of that name.
    bool has_tag(const Name& name) const;
    /// The tag of that name, or the whole sprite for the empty name. Throws, with a suggestion, if there is none.
    const Animation& tag(const Name& name) const;
    /// A slice as it is in one frame; nothing where it has not begun, or is empty. Throws if there is no such slice.
    std::optional<Slice> slice(const Name& name, int frame_index = 0) const;

private:
    struct SliceKey {
        Name name;
        int frame = 0;
        Slice slice;
    };
    Sheet() = default;

    std::string path_;
    Picture picture_;
    std::vector<Frame> frames_;
    std::vector<Animation> tags_;
    Animation whole_;
    std::vector<SliceKey> slice_keys_;
};

}  // namespace butai
