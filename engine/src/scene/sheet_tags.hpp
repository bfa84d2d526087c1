#pragma once

#include <cmath>
#include <string_view>

#include "butai/core/assets.hpp"
#include "butai/core/files.hpp"
#include "butai/graphics/sheet.hpp"
#include "butai/graphics/sprite.hpp"

namespace butai::detail {

/// The sprite's Aseprite sheet, or null if it has a plain picture or none.
inline const Sheet* sheet_of(Assets& assets, const Sprite& sprite) {
    return files::extension_of(sprite.image.text()) == ".json" ? &assets.get<Sheet>(sprite.image) : nullptr;
}

/// The end of a tag's name for a facing. An exact diagonal is left or right, and so is more with a higher `sideways`.
inline std::string_view suffix_for(Vec2 facing, float sideways = 1) {
    if (std::abs(facing.x) * sideways >= std::abs(facing.y)) return facing.x < 0 ? "_left" : "_right";
    return facing.y < 0 ? "_up" : "_down";
}

/// The tag `<name><suffix>`, or else `<name>`, or null. It builds no text.
inline const Animation* find_tag(const Sheet& sheet, const Name& name, std::string_view suffix) {
    std::uint64_t hash = name.hash();
    for (const char c : suffix) hash = fnv_step(hash, c);
    for (const std::uint64_t wanted : {hash, name.hash()}) {
        for (const Animation& tag : sheet.tags()) {
            if (tag.name.hash() == wanted) return &tag;
        }
    }
    return nullptr;
}

}  // namespace butai::detail
