#include <SDL_image.h>
#include <fmt/core.h>

#include "butai/core/files.hpp"
#include "formats/picture_header.hpp"
#include "graphics/pixels.hpp"
#include "graphics/surface.hpp"

namespace butai {

namespace detail {

static_assert(sizeof(Color) == 4, "Pictures are handed to SDL as RGBA32");

Sdl<SDL_Surface> surface_over(const Picture& picture) {
    return own(SDL_CreateRGBSurfaceWithFormatFrom(const_cast<Color*>(picture.pixels().data()), picture.width(),
                                                  picture.height(), 32, picture.width() * 4, SDL_PIXELFORMAT_RGBA32),
               "make a surface");
}

Picture picture_of(SDL_Surface& surface) {
    Sdl<SDL_Surface> converted;
    if (surface.format->palette != nullptr || SDL_HasColorKey(&surface) == SDL_TRUE) {
        converted = own(SDL_ConvertSurfaceFormat(&surface, SDL_PIXELFORMAT_RGBA32, 0), "convert a picture");
    }
    const SDL_Surface& from = converted ? *converted : surface;
    Picture picture(from.w, from.h);
    if (picture.size().empty()) return picture;
    if (SDL_ConvertPixels(from.w, from.h, from.format->format, from.pixels, from.pitch, SDL_PIXELFORMAT_RGBA32,
                          PictureAccess::edit(picture).data(), from.w * 4) != 0) {
        refuse_sdl("convert a picture");
    }
    return picture;
}

}  // namespace detail

namespace {

constexpr std::int64_t longest_file_side = 32768;
constexpr std::int64_t most_file_pixels = std::int64_t{1} << 25;
constexpr std::size_t most_bytes = std::size_t{144} << 20;

// A stream that appends to `bytes`. SDL's own memory streams cannot grow.
detail::Sdl<SDL_RWops> stream_into(std::string& bytes) {
    auto stream = detail::own(SDL_AllocRW(), "write to memory");
    stream->hidden.unknown.data1 = &bytes;
    stream->size = [](SDL_RWops*) -> Sint64 { return -1; };
    stream->seek = [](SDL_RWops*, Sint64, int) -> Sint64 { return -1; };
    stream->read = [](SDL_RWops*, void*, std::size_t, std::size_t) -> std::size_t { return 0; };
    stream->write = [](SDL_RWops* self, const void* data, std::size_t size, std::size_t count) {
        static_cast<std::string*>(self->hidden.unknown.data1)->append(static_cast<const char*>(data), size * count);
        return count;
    };
    stream->close = [](SDL_RWops* self) { return SDL_FreeRW(self), 0; };
    return stream;
}

}  // namespace

Picture Picture::read(const std::string& path) {
    std::string bytes = files::read(path, most_bytes);
    const auto header = detail::read_picture_header(bytes);
    if (!header) throw Error({path}, "not a PNG, JPEG, BMP or GIF picture, or its start is damaged");
    if (std::max(header->width, header->height) > longest_file_side ||
        header->width * header->height > most_file_pixels) {
        throw Error({path},
                    fmt::format("the picture is too large at {}x{}: the limits are {} pixels a side and {} in all",
                                header->width, header->height, longest_file_side, most_file_pixels));
    }
    if (header->format == std::string_view("PNG") && !detail::strip_png(bytes)) {
        throw Error({path}, "the PNG picture is damaged or cut short");
    }
    const detail::Sdl<SDL_Surface> surface(IMG_LoadTyped_RW(detail::stream_over(bytes).get(), 0, header->format));
    if (!surface) throw Error({path}, fmt::format("the {} picture is damaged: {}", header->format, SDL_GetError()));
    return detail::picture_of(*surface);
}

void Picture::write(const std::string& path) const {
    if (size().empty()) throw Error({path}, "cannot save a picture that has no pixels");
    std::string bytes;
    if (IMG_SavePNG_RW(detail::surface_over(*this).get(), stream_into(bytes).get(), 0) != 0) {
        throw Error({path}, fmt::format("cannot encode the picture: {}", SDL_GetError()));
    }
    files::write(path, bytes);
}

}  // namespace butai
