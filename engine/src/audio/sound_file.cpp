#include "audio/sound_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdint>

#include "butai/core/files.hpp"

namespace butai::detail {
namespace {

constexpr std::size_t size_limit = std::size_t{64} << 20;
constexpr double longest_effect_seconds = 60;
// A Vorbis packet can be an eighth of the largest block, so an honest file's bound is up to eight times its length.
constexpr double longest_bound_seconds = 8 * longest_effect_seconds;

// A little-endian number. The caller has checked that it lies within `bytes`.
std::uint64_t number(std::string_view bytes, std::size_t at, std::size_t size) {
    std::uint64_t value = 0;
    while (size-- > 0) value = value << 8 | static_cast<unsigned char>(bytes[at + size]);
    return value;
}

[[noreturn]] void refuse(const SoundFile& file, std::string_view problem) { throw Error({file.path}, problem); }

void require_layout(const SoundFile& file, std::uint64_t channels, std::uint64_t rate) {
    if (channels < 1 || channels > 2) refuse(file, fmt::format("{} channels; save it as mono or stereo", channels));
    if (rate < 4000 || rate > 192000) refuse(file, fmt::format("a rate of {} Hz; use 4000 to 192000", rate));
}

// Checks a "fmt " chunk, and gives the bytes that a second takes.
std::uint64_t wav_bytes_per_second(const SoundFile& file, std::string_view format) {
    constexpr std::uint64_t pcm = 1, floating = 3, extensible = 0xfffe;
    if (format.size() < 16) refuse(file, "the WAV format chunk is cut short");
    std::uint64_t encoding = number(format, 0, 2);
    if (encoding == extensible && format.size() >= 40) encoding = number(format, 24, 2);
    const auto channels = number(format, 2, 2), rate = number(format, 4, 4), bits = number(format, 14, 2);
    const bool whole_bytes = bits == 8 || bits == 16 || bits == 24 || bits == 32;
    if (!(encoding == pcm && whole_bytes) && !(encoding == floating && bits == 32)) {
        refuse(file,
               fmt::format("WAV encoding {} with {} bits is not supported; save it as 16-bit PCM", encoding, bits));
    }
    require_layout(file, channels, rate);
    if (number(format, 12, 2) != channels * bits / 8) refuse(file, "the WAV block size does not fit its format");
    return rate * channels * bits / 8;
}

void measure_wav(SoundFile& file) {
    std::string_view rest = std::string_view(file.bytes).substr(12);
    std::uint64_t bytes_per_second = 0;
    while (rest.size() >= 8) {
        const std::size_t size = number(rest, 4, 4);
        if (size > rest.size() - 8) refuse(file, "the WAV file is cut short");
        if (rest.starts_with("fmt ") && bytes_per_second == 0) {
            bytes_per_second = wav_bytes_per_second(file, rest.substr(8, size));
        } else if (rest.starts_with("data") && bytes_per_second > 0) {
            file.most_seconds = file.seconds = static_cast<double>(size) / static_cast<double>(bytes_per_second);
            return;
        }
        rest.remove_prefix(std::min(rest.size(), 8 + size + size % 2));
    }
}

// Ogg's CRC-32 is unreflected, unlike zlib's, and counts its own four bytes as zeros.
std::uint32_t ogg_checksum(std::string_view page) {
    static constexpr auto table = [] {
        std::array<std::uint32_t, 256> entries{};
        for (std::uint32_t i = 0; i < entries.size(); ++i) {
            entries[i] = i << 24;
            for (int bit = 0; bit < 8; ++bit) entries[i] = entries[i] << 1 ^ (entries[i] >> 31 != 0 ? 0x04c11db7 : 0);
        }
        return entries;
    }();
    std::uint32_t sum = 0;
    for (std::size_t i = 0; i < page.size(); ++i) {
        const std::uint32_t byte = i >= 22 && i < 26 ? 0 : static_cast<unsigned char>(page[i]);
        sum = sum << 8 ^ table[sum >> 24 ^ byte];
    }
    return sum;
}

struct OggPage {
    std::string_view body;
    std::uint64_t samples = 0;  // Up to the end of this page.
    std::uint64_t packets = 0;  // That end on this page.
    bool last = false;
};

OggPage take_page(const SoundFile& file, std::string_view& rest) {
    constexpr std::size_t fixed = 27;
    if (rest.size() < fixed || rest.size() < fixed + number(rest, 26, 1)) refuse(file, "the Ogg file is cut short");
    const std::size_t header = fixed + number(rest, 26, 1);
    OggPage page{.body = {}, .samples = number(rest, 6, 8), .last = (number(rest, 5, 1) & 4) != 0};
    std::size_t size = header;
    for (std::size_t i = fixed; i < header; ++i) {
        size += number(rest, i, 1);
        if (number(rest, i, 1) < 255) ++page.packets;
    }
    if (rest.size() < size) refuse(file, "the Ogg file is cut short");
    if (!rest.starts_with("OggS") || ogg_checksum(rest.substr(0, size)) != number(rest, 22, 4)) {
        refuse(file, fmt::format("the Ogg page at byte {} is damaged", file.bytes.size() - rest.size()));
    }
    page.body = rest.substr(header, size - header);
    rest.remove_prefix(size);
    return page;
}

void measure_ogg(SoundFile& file) {
    std::string_view rest = file.bytes;
    OggPage page = take_page(file, rest);
    const std::string_view header = page.body;
    if (header.size() < 30 || !header.starts_with("\1vorbis")) refuse(file, "not Vorbis; save it as Ogg Vorbis");
    const auto rate = number(header, 12, 4);
    require_layout(file, number(header, 11, 1), rate);
    const std::uint64_t largest_block = std::uint64_t{1} << (number(header, 28, 1) >> 4);
    std::uint64_t packets = 0;
    while (!page.last) {
        page = take_page(file, rest);
        packets += page.packets;
    }
    if (rest.find("OggS") != std::string_view::npos) refuse(file, "several Ogg streams in a row; save it as one");
    file.seconds = static_cast<double>(page.samples) / static_cast<double>(rate);
    file.most_seconds = static_cast<double>(packets * largest_block) / static_cast<double>(2 * rate);
}

}  // namespace

SoundFile SoundFile::load(Assets& /*assets*/, const std::string& path) {
    SoundFile file{.path = path, .bytes = files::read(path, size_limit)};
    const std::string_view bytes = file.bytes;
    if (bytes.starts_with("OggS")) {
        measure_ogg(file);
    } else if (bytes.size() >= 12 && bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WAVE") {
        measure_wav(file);
    } else {
        refuse(file, "not a WAV or Ogg Vorbis file");
    }
    if (file.seconds == 0) refuse(file, "the file holds no sound");
    return file;
}

void SoundFile::require_short() const {
    if (seconds <= longest_effect_seconds && most_seconds <= longest_bound_seconds) return;
    refuse(*this, fmt::format("an effect may last {} seconds at most; use play_music", longest_effect_seconds));
}

}  // namespace butai::detail
