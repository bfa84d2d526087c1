#pragma once

#include <sys/resource.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <cstdio>
#include <filesystem>

#include "butai/core/assets.hpp"
#include "support/child.hpp"
#include "support/places.hpp"
#include "support/repeated.hpp"

// Sanitizers reserve terabytes, and neither they nor a Debug build run at the speed that is promised.
#if defined(__SANITIZE_ADDRESS__) || !defined(NDEBUG)
#define BUTAI_UNCAPPED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define BUTAI_UNCAPPED
#endif
#endif

namespace butai::test {

inline constexpr std::size_t mib = std::size_t{1} << 20;

/// Reads crafted files in a child process that may have one second of a processor and 200 MB.
class Capped : public ::testing::Test {
protected:
    static constexpr std::string_view no_error = "(no error)";

#ifdef __GLIBC__
    // Or the memory in which the files were made would stay in the heap, and count against each child.
    Capped() { mallopt(M_MMAP_THRESHOLD, mib); }
#endif

    /// Expects `read` to throw an `Error` of one line that holds each of `parts`; or with `no_error`, to end.
    static void expect(const std::function<void()>& read, std::initializer_list<std::string_view> parts) {
        const Shared<rusage> usage;
        const auto attempt = [&] {
            const std::string text = error_of(read);
            getrusage(RUSAGE_SELF, usage.at);
            throw Error(text);
        };
        std::string error;
        for (int tries = 0; tries < most_tries && error.empty(); ++tries) error = error_in_child(set_caps, attempt);
        const auto seconds = [](timeval time) { return static_cast<double>(time.tv_sec) + time.tv_usec / 1e6; };
        std::printf("%.2f s, %3ld MB: %s\n", seconds(usage.at->ru_utime) + seconds(usage.at->ru_stime),
                    usage.at->ru_maxrss * 1024 / 1'000'000, std::string(std::data(parts)[parts.size() - 1]).c_str());
        EXPECT_TRUE(says(error.empty() ? "(the reader crashed, or passed a cap)" : error, parts));
        EXPECT_EQ(error.find('\n'), std::string::npos);
    }

    /// The same for loading the asset at `path`.
    template <class T>
    void expect_of(const std::string& path, std::initializer_list<std::string_view> parts) {
        expect([&] { assets.get<T>(path); }, parts);
    }

    /// Writes a file. It takes the text over, so that the child does not start with that in its memory.
    std::string file(std::string_view name, std::string&& text) {
        return folder.write(name, std::string(std::move(text)));
    }

    /// A file of `size` bytes that starts with `start`, and takes no room on most disks.
    std::string sparse(std::string_view name, std::size_t size, std::string_view start = "") {
        std::string path = folder.write(name, start);
        std::filesystem::resize_file(path, size);
        return path;
    }

    TempFolder folder;
    Assets assets{folder.path(), Warnings::Echo::quiet};

private:
    // A virtual machine counts the time that its host takes away. A reader that needs more than a cap dies each time.
    static constexpr int most_tries = 3;

    static void set_caps() {
#ifndef BUTAI_UNCAPPED
        const rlimit seconds{1, 1};
        const rlimit bytes{200'000'000, 200'000'000};
        const rlimit none{0, 0};
        if (setrlimit(RLIMIT_CPU, &seconds) != 0 || setrlimit(RLIMIT_DATA, &bytes) != 0) std::abort();
        setrlimit(RLIMIT_CORE, &none);
#endif
    }
};

}  // namespace butai::test
