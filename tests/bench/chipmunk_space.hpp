#pragma once

#include <chipmunk/chipmunk.h>
#include <unistd.h>

#include <cstdio>
#include <memory>

namespace butai::bench {

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

/// A build of Chipmunk with assertions prints a banner here, which must stay out of the results.
inline cpSpace* new_space() {
    std::fflush(stdout);
    const int results = dup(STDOUT_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    cpSpace* space = cpSpaceNew();
    std::fflush(stdout);
    dup2(results, STDOUT_FILENO);
    close(results);
    return space;
}

}  // namespace butai::bench
