// butai-fuzz: libFuzzer over the reader that BUTAI_FUZZ names. See docs/fuzzing.md.

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <filesystem>

#include "butai/core/files.hpp"
#include "fuzz/readers.hpp"
#include "support/places.hpp"

namespace {

using butai::fuzz::Reader;

const Reader& chosen_reader() {
    const char* name = std::getenv("BUTAI_FUZZ");
    for (const Reader* reader : butai::fuzz::readers) {
        if (name != nullptr && reader->name == name) return *reader;
    }
    std::fputs("set BUTAI_FUZZ to maps, sheets, yarn, tables, saves or replays\n", stderr);
    std::exit(2);
}

void write_seeds(const std::string& prefix, const butai::fuzz::Inputs& seeds) {
    int number = 0;
    for (const std::string& seed : seeds) butai::files::write(prefix + std::to_string(++number), seed);
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    const Reader& reader = chosen_reader();
    const std::string corpus = butai::test::build_path("corpus/" + std::string(reader.name));
    std::filesystem::create_directories(corpus);
    write_seeds(corpus + "/seed-", reader.seeds());
    write_seeds(corpus + "/kept-", kept_inputs(reader));
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const Reader& reader = chosen_reader();
    try_input(reader, {reinterpret_cast<const char*>(data), size});
    return 0;
}
