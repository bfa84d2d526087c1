#pragma once

#include <map>
#include <unordered_map>

#include "graphics/pixels.hpp"
#include "platform/sdl.hpp"

namespace butai::detail {

/// Keeps the parts of pictures that are drawn in a few textures, as changing texture is slow.
/// Each part goes in when first drawn, already flipped and keyed, with a rim of its own pixels so that nothing bleeds.
class Atlas {
public:
    /// The longest side of a part. The painter cuts up anything larger.
    static constexpr int largest_part = 512;

    struct Slot {
        SDL_Texture* texture = nullptr;
        Area area{};          ///< In the texture.
        Area inked{};         ///< The bounds of what is not transparent, from the corner of `area`.
        bool opaque = false;  ///< Whether all of `inked` is.
        bool cutout = false;  ///< Whether `inked` has clear pixels, and none that is translucent.
    };

    explicit Atlas(SDL_Renderer& renderer);

    /// Where `source` is, with the `bake` bits of `baking` applied. Valid until the next call.
    const Slot& find(const std::shared_ptr<const Pixels>& pixels, const Area& source, std::uint32_t baking);
    /// Starts afresh if much of it holds pictures that are gone, changed or long unused, as after a map is left.
    void begin_frame();
    /// Drops every texture. Parts come back as they are drawn.
    void clear();
    /// The height of all its textures, which are equally wide.
    int rows() const;

private:
    struct Key {
        const Pixels* pixels;
        Area source;
        std::uint32_t revision;
        std::uint32_t baking;

        friend bool operator==(const Key&, const Key&) = default;
    };
    struct KeyHash {
        std::size_t operator()(const Key& key) const noexcept;
    };
    struct Entry {
        Slot slot;
        std::weak_ptr<const Pixels> pin;  ///< Keeps the address in the key from being used again.
        unsigned last_drawn;
    };
    struct Page {
        Sdl<SDL_Texture> texture;
        int height;
        int used_height = 0;
    };
    struct Shelf {
        SDL_Texture* texture;
        Area room;
    };

    void stage(const Pixels& pixels, const Area& source, std::uint32_t baking, const Area& part);
    Slot upload(const Pixels& pixels, const Area& source, std::uint32_t baking);
    /// Forgets the parts of pictures that are gone, changed or long unused. Their rooms await parts of the same size.
    void sweep();
    Shelf reserve(int width, int height);
    Page& page_with_room(int height);

    SDL_Renderer* renderer_;
    int least_page_height_;
    std::vector<Page> pages_;
    std::vector<Shelf> shelves_;
    std::multimap<std::pair<int, int>, Shelf> vacant_;  // By width and height.
    std::unordered_map<Key, Entry, KeyHash> entries_;
    std::vector<std::uint32_t> staging_;
    unsigned frames_ = 0;
};

}  // namespace butai::detail
