#include "graphics/atlas.hpp"

#include <array>

#include "graphics/recording.hpp"

namespace butai::detail {

namespace {

// Room for four of the largest parts. Rows a power of two apart would also compete for the same lines of the cache.
constexpr int page_side = 1040;
constexpr int most_rows = 16 * page_side;  // 69 MB.
// In software a change of texture is free, and a new one takes a millisecond for each megabyte.
constexpr int software_page_height = page_side / 8;
constexpr std::size_t most_entries = 100'000;
constexpr int shelf_grain = 4;
constexpr unsigned frames_between_reviews = 64;
constexpr unsigned frames_kept_unused = 1800;

// SDL's multiplying mode expects colors that are already weighted by their alpha.
std::uint32_t packed(Color color, std::uint32_t baking) {
    if ((baking & bake::premultiply) != 0) color = color * Color{color.a, color.a, color.a};
    return static_cast<std::uint32_t>(color.a) << 24 | color.r << 16 | color.g << 8 | color.b;
}

}  // namespace

Atlas::Atlas(SDL_Renderer& renderer)
    : renderer_(&renderer), least_page_height_(is_software(renderer) ? software_page_height : page_side) {}

int Atlas::rows() const {
    int rows = 0;
    for (const Page& page : pages_) rows += page.height;
    return rows;
}

std::size_t Atlas::KeyHash::operator()(const Key& key) const noexcept {
    auto hash = static_cast<std::uint64_t>(reinterpret_cast<std::uintptr_t>(key.pixels));
    for (const int part : {key.source.x, key.source.y, key.source.width, key.source.height}) hash = hash * 8191 + part;
    hash = (hash * 8191 + key.baking) * 8191 + key.revision;
    return static_cast<std::size_t>(hash ^ hash >> 32);
}

const Atlas::Slot& Atlas::find(const std::shared_ptr<const Pixels>& pixels, const Area& source, std::uint32_t baking) {
    const Key key{pixels.get(), source, pixels->revision, baking};
    if (const auto found = entries_.find(key); found != entries_.end()) {
        found->second.last_drawn = frames_;
        return found->second.slot;
    }
    if (entries_.size() >= most_entries) clear();
    const Slot slot = upload(*pixels, source, baking);
    return entries_.emplace(key, Entry{slot, pixels, frames_}).first->second.slot;
}

void Atlas::begin_frame() {
    if (++frames_ % frames_between_reviews != 0) return;
    sweep();
    std::int64_t used = 0;
    std::int64_t vacant = 0;
    for (const auto& [key, entry] : entries_) used += std::int64_t{entry.slot.area.width} * entry.slot.area.height;
    for (const auto& [size, shelf] : vacant_) vacant += std::int64_t{size.first} * size.second;
    if (vacant > std::max<std::int64_t>(used / 3, page_side * page_side)) clear();
}

void Atlas::sweep() {
    std::erase_if(entries_, [&](const auto& keyed) {
        const auto& [key, entry] = keyed;
        const auto pixels = entry.pin.lock();
        if (pixels && pixels->revision == key.revision && frames_ - entry.last_drawn < frames_kept_unused) return false;
        const Area& area = entry.slot.area;
        const Area room{area.x - 1, area.y - 1, area.width + 2, area.height + 2};
        if (entry.slot.texture != nullptr)
            vacant_.emplace(std::pair{room.width, room.height}, Shelf{entry.slot.texture, room});
        return true;
    });
}

void Atlas::clear() {
    entries_.clear();
    shelves_.clear();
    vacant_.clear();
    pages_.clear();
}

// Fills `staging_` with the part as baked, inside a rim of one pixel.
void Atlas::stage(const Pixels& pixels, const Area& source, std::uint32_t baking, const Area& part) {
    const std::ptrdiff_t stride = part.width + 2;
    staging_.resize(static_cast<std::size_t>(stride * (part.height + 2)));
    const Area whole{0, 0, pixels.width, static_cast<int>(pixels.count() / pixels.width)};
    const bool as_it_is = (baking & ~bake::skip_cutout) == 0 && intersection(source, whole) == source;
    std::array<Color, largest_part> room;
    for (int y = 0; y < part.height; ++y) {
        std::uint32_t* row = staging_.data() + (y + 1) * stride + 1;
        if (as_it_is) {
            const Color* from =
                pixels.run(std::ptrdiff_t{source.y + y} * pixels.width + source.x, std::span(room).first(part.width));
            std::transform(from, from + part.width, row, [](Color color) { return packed(color, 0); });
        } else {
            for (int x = 0; x < part.width; ++x)
                row[x] = packed(baked_pixel(pixels, source, baking, part, x, y), baking);
        }
        row[-1] = row[0];
        row[part.width] = row[part.width - 1];
    }
    std::copy_n(staging_.begin() + stride, stride, staging_.begin());
    std::copy_n(staging_.end() - 2 * stride, stride, staging_.end() - stride);
}

Atlas::Slot Atlas::upload(const Pixels& pixels, const Area& source, std::uint32_t baking) {
    Area part{0, 0, source.width, source.height};
    if ((baking & bake::flip_diagonal) != 0) std::swap(part.width, part.height);
    stage(pixels, source, baking, part);
    int left = part.width;
    int top = part.height;
    int right = 0;
    int bottom = 0;
    int solid = 0;
    int seen = 0;
    for (int y = 0; y < part.height; ++y) {
        const std::uint32_t* row = staging_.data() + std::ptrdiff_t{y + 1} * (part.width + 2) + 1;
        int first = 0;
        int end = part.width;
        while (first < end && row[first] >> 24 == 0) ++first;
        while (first < end && row[end - 1] >> 24 == 0) --end;
        if (first == end) continue;
        left = std::min(left, first);
        top = std::min(top, y);
        right = std::max(right, end);
        bottom = y + 1;
        for (int x = first; x < end; ++x) {
            solid += row[x] >> 24 == 255 ? 1 : 0;
            seen += row[x] >> 24 != 0 ? 1 : 0;
        }
    }
    if (right == 0) return {};
    const Area inked{left, top, right - left, bottom - top};
    const bool opaque = solid == inked.width * inked.height;
    const bool cutout = !opaque && solid == seen;
    if (cutout && (baking & bake::skip_cutout) != 0) return {.inked = inked, .cutout = true};

    const auto [texture, room] = reserve(part.width + 2, part.height + 2);
    const SDL_Rect with_rim{room.x, room.y, room.width, room.height};
    if (SDL_UpdateTexture(texture, &with_rim, staging_.data(), room.width * 4) != 0) refuse_sdl("fill a texture");
    return {texture, {room.x + 1, room.y + 1, part.width, part.height}, inked, opaque, cutout};
}

Atlas::Shelf Atlas::reserve(int width, int height) {
    const int shelf_height = (height + shelf_grain - 1) / shelf_grain * shelf_grain;
    auto shelf = std::ranges::find_if(
        shelves_, [&](const Shelf& each) { return each.room.height == shelf_height && each.room.width >= width; });
    // Before it grows, so that a picture which keeps changing goes round the same few rooms.
    if (shelf == shelves_.end() && !vacant_.contains({width, height})) sweep();
    if (const auto found = vacant_.find({width, height}); found != vacant_.end())
        return vacant_.extract(found).mapped();
    if (shelf == shelves_.end()) {
        Page& page = page_with_room(shelf_height);
        shelf = shelves_.insert(shelves_.end(), {page.texture.get(), {0, page.used_height, page_side, shelf_height}});
        page.used_height += shelf_height;
    }
    const Shelf taken{shelf->texture, {shelf->room.x, shelf->room.y, width, height}};
    shelf->room.x += width;
    shelf->room.width -= width;
    return taken;
}

Atlas::Page& Atlas::page_with_room(int height) {
    for (Page& page : pages_) {
        if (page.used_height + height <= page.height) return page;
    }
    height = std::max(height, least_page_height_);
    // Safe in the middle of a frame: SDL carries out what is queued for a texture before it destroys it.
    if (rows() + height > most_rows) clear();
    auto texture =
        own(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STREAMING, page_side, height),
            "make a texture");
    SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeNearest);
    return pages_.emplace_back(Page{std::move(texture), height});
}

}  // namespace butai::detail
