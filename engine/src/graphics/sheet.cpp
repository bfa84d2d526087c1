#include "butai/graphics/sheet.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "butai/core/assets.hpp"
#include "formats/aseprite/aseprite.hpp"
#include "graphics/sheet_baking.hpp"

namespace butai {

namespace {

Animation::Direction direction_of(detail::AsepriteTag::Direction direction) {
    using Read = detail::AsepriteTag::Direction;
    switch (direction) {
        case Read::reverse: return Animation::Direction::reverse;
        case Read::pingpong: return Animation::Direction::pingpong;
        case Read::pingpong_reverse: return Animation::Direction::pingpong_reverse;
        default: return Animation::Direction::forward;
    }
}

[[noreturn]] void refuse_unknown(const std::string& path, const char* kind, const Name& name, const auto& known) {
    std::vector<std::string> names;
    names.reserve(known.size());
    for (const auto& each : known) names.push_back(each.name.str());
    throw Error({path}, fmt::format("no {} \"{}\"{}", kind, name.text(), did_you_mean(name.text(), names)));
}

}  // namespace

Sheet Sheet::load(Assets& assets, const std::string& path) {
    const detail::AsepriteSheet read = detail::read_aseprite(path);
    Sheet sheet;
    sheet.path_ = path;
    sheet.picture_ = assets.get<Picture>(read.image);
    const Size room = sheet.picture_.size();
    for (std::size_t i = 0; i < read.frames.size(); ++i) {
        for (const detail::AsepriteCel& cel : read.frames[i].cels) {
            if (cel.area.right() <= room.width && cel.area.bottom() <= room.height) continue;
            throw Error({path}, fmt::format("frame {} lies outside {}, which is {}x{}; export the sheet again", i,
                                            read.image, room.width, room.height));
        }
    }
    try {
        sheet.frames_ = detail::bake_frames(read.frames, sheet.picture_);
    } catch (const Error& cause) {
        throw Error({path}, cause.what());
    }
    for (const std::string& warning : read.warnings) assets.warnings().add(warning);
    sheet.whole_.to = read.length - 1;
    for (const auto& tag : read.tags) {
        sheet.tags_.push_back({.name = tag.name,
                               .from = tag.from,
                               .to = tag.to,
                               .direction = direction_of(tag.direction),
                               .passes = tag.repeat});
    }
    for (const auto& slice : read.slices) {
        for (const auto& key : slice.keys) {
            sheet.slice_keys_.push_back({slice.name, key.frame, {key.bounds, key.center, key.pivot}});
        }
    }
    return sheet;
}

const Sheet::Frame& Sheet::frame(int index) const {
    if (index < 0 || index >= std::ssize(frames_)) {
        throw Error({path_}, fmt::format("no frame {}: the sheet has frames 0 to {}", index, frames_.size() - 1));
    }
    return frames_[static_cast<std::size_t>(index)];
}

bool Sheet::has_tag(const Name& name) const { return std::ranges::count(tags_, name, &Animation::name) > 0; }

const Animation& Sheet::tag(const Name& name) const {
    if (name.empty()) return whole_;
    const auto found = std::ranges::find(tags_, name, &Animation::name);
    if (found == tags_.end()) refuse_unknown(path_, "tag", name, tags_);
    return *found;
}

std::optional<Sheet::Slice> Sheet::slice(const Name& name, int frame_index) const {
    frame(frame_index);
    if (std::ranges::count(slice_keys_, name, &SliceKey::name) == 0) refuse_unknown(path_, "slice", name, slice_keys_);
    const Slice* found = nullptr;
    for (const SliceKey& key : slice_keys_) {
        if (key.name == name && key.frame <= frame_index) found = &key.slice;
    }
    if (found == nullptr || found->bounds.size().empty()) return std::nullopt;
    return *found;
}

}  // namespace butai
