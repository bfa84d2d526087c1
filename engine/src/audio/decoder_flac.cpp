#include <FLAC/stream_decoder.h>

#include <memory>

#include "audio/decoders.hpp"
#include "butai/core/error.hpp"
#include "platform/sdl.hpp"

namespace butai::detail {
namespace {

// What libFLAC's callbacks share.
struct FlacReading {
    Sdl<SDL_RWops> stream;
    std::string* samples = nullptr;
    SoundScan scan{};
    bool damaged = false;

    static FlacReading& of(void* self) { return *static_cast<FlacReading*>(self); }

    void take(const FLAC__FrameHeader& block, const FLAC__int32* const* channels) {
        scan.decoded += block.blocksize;
        for (std::uint32_t i = 0; samples != nullptr && i < block.blocksize; ++i) {
            for (std::uint32_t channel = 0; channel < block.channels; ++channel) {
                const auto sample =
                    static_cast<std::int16_t>(channels[channel][i] * std::int64_t{65536} >> block.bits_per_sample);
                samples->append(reinterpret_cast<const char*>(&sample), sizeof sample);
            }
        }
    }
};

bool start_flac(FLAC__StreamDecoder* decoder, FlacReading& reading) {
    using Decoder = const FLAC__StreamDecoder*;
    const auto read = [](Decoder, FLAC__byte* to, std::size_t* size, void* self) {
        *size = SDL_RWread(FlacReading::of(self).stream.get(), to, 1, *size);
        return *size > 0 ? FLAC__STREAM_DECODER_READ_STATUS_CONTINUE : FLAC__STREAM_DECODER_READ_STATUS_END_OF_STREAM;
    };
    const auto seek = [](Decoder, FLAC__uint64 to, void* self) {
        SDL_RWseek(FlacReading::of(self).stream.get(), static_cast<Sint64>(to), RW_SEEK_SET);
        return FLAC__STREAM_DECODER_SEEK_STATUS_OK;
    };
    const auto tell = [](Decoder, FLAC__uint64* at, void* self) {
        *at = static_cast<FLAC__uint64>(SDL_RWtell(FlacReading::of(self).stream.get()));
        return FLAC__STREAM_DECODER_TELL_STATUS_OK;
    };
    const auto length = [](Decoder, FLAC__uint64* size, void* self) {
        *size = static_cast<FLAC__uint64>(SDL_RWsize(FlacReading::of(self).stream.get()));
        return FLAC__STREAM_DECODER_LENGTH_STATUS_OK;
    };
    const auto at_end = [](Decoder, void* self) -> FLAC__bool {
        SDL_RWops* stream = FlacReading::of(self).stream.get();
        return SDL_RWtell(stream) >= SDL_RWsize(stream);
    };
    const auto write = [](Decoder, const FLAC__Frame* frame, const FLAC__int32* const* channels, void* self) {
        FlacReading::of(self).take(frame->header, channels);
        return FLAC__STREAM_DECODER_WRITE_STATUS_CONTINUE;
    };
    const auto describe = [](Decoder, const FLAC__StreamMetadata* block, void* self) {
        const FLAC__StreamMetadata_StreamInfo& info = block->data.stream_info;
        FlacReading::of(self).scan = {static_cast<int>(info.channels), info.sample_rate,
                                      static_cast<std::int64_t>(info.total_samples)};
    };
    const auto fail = [](Decoder, FLAC__StreamDecoderErrorStatus, void* self) { FlacReading::of(self).damaged = true; };
    return FLAC__stream_decoder_init_stream(decoder, read, seek, tell, length, at_end, write, describe, fail,
                                            &reading) == FLAC__STREAM_DECODER_INIT_STATUS_OK &&
           FLAC__stream_decoder_process_until_end_of_metadata(decoder) != 0;
}

}  // namespace

SoundScan scan_flac(std::string_view bytes, double seconds, std::string* samples) {
    const auto require = [](bool sound) {
        if (!sound) throw Error("the FLAC file is damaged or cut short");
    };
    FlacReading reading{stream_over(bytes), samples};
    const std::unique_ptr<FLAC__StreamDecoder, decltype(&FLAC__stream_decoder_delete)> decoder(
        FLAC__stream_decoder_new(), FLAC__stream_decoder_delete);
    require(decoder && start_flac(decoder.get(), reading) && !reading.damaged);

    SoundScan& scan = reading.scan;
    const bool piped = scan.length == 0;  // It states no length, so it is decoded to find that out.
    while ((piped || (scan.short_of(seconds) && scan.decoded < scan.length)) &&
           FLAC__stream_decoder_get_state(decoder.get()) != FLAC__STREAM_DECODER_END_OF_STREAM) {
        require(FLAC__stream_decoder_process_single(decoder.get()) != 0 && !reading.damaged);
    }
    if (piped) scan.length = scan.decoded;
    const SoundScan result = scan;
    reading.samples = nullptr;
    // A file that is cut short lacks its last sample.
    require(result.decoded >= result.length ||
            FLAC__stream_decoder_seek_absolute(decoder.get(), static_cast<FLAC__uint64>(result.length - 1)) != 0);
    return result;
}

}  // namespace butai::detail
