#include "formats/aseprite.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "butai/core/files.hpp"
#include "core/suggest_file.hpp"
#include "formats/element.hpp"

namespace butai::detail {

namespace {

constexpr int far = 1 << 20;
constexpr std::size_t slice_name_limit = 256;  // Each key holds a copy.

Vec2 place_of(const Element& node, int low) { return {node.integer("x", low, far), node.integer("y", low, far)}; }
Size size_of(const Element& node) { return {node.integer("w", 0, far), node.integer("h", 0, far)}; }
Rect rect_of(const Element& node, int low = -far) { return {place_of(node, low), size_of(node)}; }

AsepriteFrame read_frame(const Element& node) {
    if (node.flag("rotated")) node.fail("rotated frames are not supported; export the sheet without rotation");
    AsepriteFrame frame;
    frame.name = node.string("filename", node.name);
    frame.area = rect_of(node.at("frame"), 0);
    if (const Element* trimmed = node.find("spriteSourceSize")) frame.offset = place_of(*trimmed, -far);
    const Element* whole = node.find("sourceSize");
    frame.size = whole != nullptr ? size_of(*whole) : frame.area.size();
    frame.milliseconds = node.integer("duration", 0, 3'600'000, frame.milliseconds);
    return frame;
}

AsepriteTag read_tag(const Element& node, int frames) {
    AsepriteTag tag;
    tag.name = node.string("name");
    tag.from = node.integer("from", 0, frames - 1);
    tag.to = node.integer("to", tag.from, frames - 1);
    tag.direction = static_cast<AsepriteTag::Direction>(
        node.choice("direction", {"forward", "reverse", "pingpong", "pingpong_reverse"}));
    tag.repeat = node.integer("repeat", 0, 65535, 0);
    return tag;
}

AsepriteSlice read_slice(const Element& node) {
    AsepriteSlice slice{node.string("name"), {}};
    if (slice.name.size() > slice_name_limit) {
        node.fail(fmt::format("a slice's name is longer than the limit of {} bytes", slice_name_limit));
    }
    for (const Element& item : node.items("keys")) {
        AsepriteSliceKey& key = slice.keys.emplace_back();
        key.frame = item.integer("frame", 0, far, 0);
        key.bounds = rect_of(item.at("bounds"));
        if (const Element* center = item.find("center")) key.center = rect_of(*center);
        if (const Element* pivot = item.find("pivot")) key.pivot = place_of(*pivot, -far);
    }
    std::ranges::stable_sort(slice.keys, {}, &AsepriteSliceKey::frame);
    return slice;
}

// Older versions wrote the image's absolute path on the artist's machine, so look beside the sheet too.
std::string find_image(const Element& meta, const std::string& path) {
    const std::string written = meta.string("image", files::stem_of(path) + ".png");
    const std::string folder = files::folder_of(path);
    const std::string beside = files::join(folder, written.substr(written.find_last_of("/\\") + 1));
    for (const std::string& candidate : {files::join(folder, written), beside}) {
        if (const auto found = files::find(candidate)) return *found;
    }
    const Element* place = meta.find("image");
    (place != nullptr ? *place : meta).fail(fmt::format("there is no image \"{}\"{}", written, suggest_file(beside)));
}

}  // namespace

AsepriteSheet read_aseprite(const std::string& path) {
    const Element root = json_elements(files::read_text(path, std::size_t{32} << 20), path);
    AsepriteSheet sheet;
    for (const Element& frame : root.items("frames")) sheet.frames.push_back(read_frame(frame));
    if (sheet.frames.empty()) root.fail("there are no \"frames\"; export the sheet from Aseprite with JSON data");
    const Element& meta = root.at("meta");
    for (const Element& tag : meta.items("frameTags")) {
        sheet.tags.push_back(read_tag(tag, static_cast<int>(sheet.frames.size())));
    }
    for (const Element& slice : meta.items("slices")) sheet.slices.push_back(read_slice(slice));
    sheet.image = find_image(meta, path);
    return sheet;
}

}  // namespace butai::detail
