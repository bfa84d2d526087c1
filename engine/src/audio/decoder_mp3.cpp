#include <mpg123.h>

#include <memory>

#include "audio/decoders.hpp"
#include "butai/core/error.hpp"

namespace butai::detail {

// MP3 has no checksums and need not state its length, so the length is that of the frames that are found.
SoundScan scan_mp3(std::string_view bytes, double seconds, std::string* samples) {
    const std::unique_ptr<mpg123_handle, decltype(&mpg123_delete)> owner(mpg123_new(nullptr, nullptr), mpg123_delete);
    mpg123_handle* decoder = owner.get();
    long rate = 0;
    int channels = 0;
    int encoding = 0;
    if (decoder == nullptr || mpg123_param(decoder, MPG123_ADD_FLAGS, MPG123_QUIET, 0) != MPG123_OK ||
        mpg123_open_feed(decoder) != MPG123_OK ||
        mpg123_feed(decoder, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size()) != MPG123_OK ||
        mpg123_getformat(decoder, &rate, &channels, &encoding) != MPG123_OK) {
        throw Error("the MP3 file is damaged or cut short");
    }
    SoundScan scan{channels, rate};
    // Asking for the format has read the first frame. A fault after the last one is a tag, such as APE's.
    for (int status = MPG123_OK; status == MPG123_OK || status == MPG123_NEW_FORMAT;
         status = mpg123_framebyframe_next(decoder)) {
        mpg123_getformat(decoder, &rate, &channels, &encoding);
        if (rate != scan.rate || channels != scan.channels)
            throw Error("the MP3 changes its format midway; save it anew");
        scan.length += mpg123_spf(decoder);
        if (!scan.short_of(seconds)) continue;
        unsigned char* block = nullptr;
        std::size_t size = 0;
        if (mpg123_framebyframe_decode(decoder, nullptr, &block, &size) != MPG123_OK) {
            throw Error("the MP3 data is damaged");
        }
        if (samples != nullptr && size > 0) samples->append(reinterpret_cast<const char*>(block), size);
        scan.decoded = scan.length;
    }
    return scan;
}

}  // namespace butai::detail
