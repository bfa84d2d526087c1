#pragma once

#include <optional>
#include <string>
#include <vector>

#include "butai/core/error.hpp"
#include "butai/core/shapes.hpp"

namespace butai::detail {

struct AsepriteFrame {
    std::string name;
    Rect area;               ///< Its pixels in the image.
    Vec2 offset;             ///< Where `area` goes in the untrimmed frame.
    Size size;               ///< The untrimmed frame.
    int milliseconds = 100;  ///< How long it shows.
};

struct AsepriteTag {
    enum class Direction { forward, reverse, pingpong, pingpong_reverse };

    std::string name;
    int from = 0;  ///< The first frame; always one that exists.
    int to = 0;    ///< The last frame, included; never before `from`.
    Direction direction = Direction::forward;
    int repeat = 0;  ///< Passes to play, where each way of a ping-pong is one; 0 for ever.
};

/// A slice from `frame` on, until its next key. Coordinates count from the untrimmed frame's corner.
struct AsepriteSliceKey {
    int frame = 0;
    Rect bounds;
    std::optional<Rect> center;  ///< The middle of a nine-patch, from the corner of `bounds`.
    std::optional<Vec2> pivot;   ///< From the corner of `bounds`.
};

struct AsepriteSlice {
    std::string name;
    std::vector<AsepriteSliceKey> keys;  ///< By frame.
};

struct AsepriteSheet {
    std::string image;                  ///< The path of a file that exists.
    std::vector<AsepriteFrame> frames;  ///< In file order; at least one.
    std::vector<AsepriteTag> tags;
    std::vector<AsepriteSlice> slices;
};

/// Reads the JSON that Aseprite exports, in its hash or array form, of up to 32 MiB.
AsepriteSheet read_aseprite(const std::string& path);

}  // namespace butai::detail
