#include <zlib.h>

#include "butai/core/files.hpp"
#include "pictures.hpp"

namespace butai::test {
namespace {

using namespace std::string_literals;
using PictureFormats = Studio;

std::string png_chunk(const std::string& type_and_data) {
    const auto four_bytes = [](std::size_t n) {
        return std::string{static_cast<char>(n >> 24), static_cast<char>(n >> 16), static_cast<char>(n >> 8),
                           static_cast<char>(n)};
    };
    const auto* bytes = reinterpret_cast<const Bytef*>(type_and_data.data());
    return four_bytes(type_and_data.size() - 4) + type_and_data +
           four_bytes(crc32(0, bytes, static_cast<uInt>(type_and_data.size())));
}

// Two pixels in a row.
std::string small_png(char depth, char color_type, const std::string& row, const std::string& chunks) {
    const std::string filtered = '\0' + row;
    std::string packed(100, '\0');
    uLongf size = packed.size();
    compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(filtered.data()),
             filtered.size());
    return "\x89PNG\r\n\x1A\n" + png_chunk("IHDR\0\0\0\2\0\0\0\1"s + depth + color_type + "\0\0\0"s) + chunks +
           png_chunk("IDAT" + packed.substr(0, size)) + png_chunk("IEND");
}

std::string picture_fixture(const std::string& name) { return source_path("tests/fixtures/pictures/" + name); }

void expect_patches(const std::string& name, Color last) {
    const Picture picture = Picture::read(picture_fixture(name));
    ASSERT_EQ(picture.size(), Size(64, 16)) << name;
    const Color wanted[] = {colors::white, red, blue, last};
    for (int i = 0; i < 4; ++i) {
        const Color color = picture.at(16 * i + 8, 8);
        EXPECT_TRUE(near(color.a == 0 ? colors::transparent : color, wanted[i])) << name << " " << i;
    }
}

TEST_F(PictureFormats, APngIsTransparentWhereItSaysAtEveryDepthAndColorType) {
    struct Case {
        std::string bytes;
        std::uint32_t second;  // The first pixel is clear.
    };
    const Case cases[] = {
        {small_png(1, 0, "\x80", png_chunk("tRNS\0\1"s)), 0},
        {small_png(2, 0, "\x90", png_chunk("tRNS\0\2"s)), 0x555555},
        {small_png(4, 0, "\xC3", png_chunk("tRNS\0\x0C"s)), 0x333333},
        {small_png(8, 0, "\xC8\x40", png_chunk("tRNS\0\xC8"s)), 0x404040},
        {small_png(16, 0, "\xC8\x01\xC8\xC8", png_chunk("tRNS\xC8\x01")), 0xC8C8C8},
        {small_png(8, 4, "\x10\0\x40\xFF"s, ""), 0x404040},
        {small_png(16, 4, "\x10\x10\0\0\x40\x40\xFF\xFF"s, ""), 0x404040},
        {small_png(8, 2, "\1\2\3\1\2\4", png_chunk("tRNS\0\1\0\2\0\3"s)), 0x010204},
        {small_png(16, 2, "\1\0\2\2\3\3\1\1\2\2\3\3"s, png_chunk("tRNS\1\0\2\2\3\3"s)), 0x010203},
        {small_png(2, 3, "\x10", png_chunk("PLTE\7\6\5\7\6\5") + png_chunk("tRNS\0"s)), 0x070605},
        {small_png(16, 6, "\1\1\2\2\3\3\0\0\1\1\2\2\3\3\xFF\xFF"s, ""), 0x010203},
    };
    for (const Case& each : cases) {
        SCOPED_TRACE(&each - cases);
        const Picture picture = Picture::read(folder.write("a.png", each.bytes));
        EXPECT_EQ(picture.at(0, 0).a, 0);
        EXPECT_EQ(picture.at(1, 0), Color::hex(each.second));
    }
}

TEST_F(PictureFormats, WebpAndGifKeepTheirColorsAndTransparency) {
    for (const char* name : {"lossless.webp", "lossy.webp", "animated.webp", "clear.gif"}) {
        expect_patches(name, colors::transparent);
    }
}

TEST_F(PictureFormats, JpegsForPrintHaveTheColorsOfThoseForScreens) {
    for (const char* name : {"cmyk.jpg", "ycck.jpg", "progressive.jpg", "plain.bmp"}) {
        expect_patches(name, Color::hex(0x808080));
    }
}

TEST_F(PictureFormats, AFileThatIsCutShortOrChangedIsRefused) {
    for (const char* name : {"lossless.webp", "lossy.webp", "cmyk.jpg", "progressive.jpg", "plain.bmp"}) {
        const std::string bytes = files::read(picture_fixture(name));
        EXPECT_ERROR(Picture::read(folder.write(name, bytes.substr(0, bytes.size() - 12))), name, "damaged");
    }
    std::string png = small_png(2, 3, "\x10", png_chunk("PLTE\7\6\5\7\6\5"));
    png[png.find("PLTE") + 4] = 9;
    EXPECT_ERROR(Picture::read(folder.write("a.png", png)), "a.png", "checksum");
}

}  // namespace
}  // namespace butai::test
