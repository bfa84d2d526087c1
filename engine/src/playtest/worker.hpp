#pragma once

#include <memory>

#include "playtest/messages.hpp"
#include "playtest/subject.hpp"

namespace butai::detail::autoplay {

/// A `Session` that takes requests in order, in this process or another.
class Worker {
public:
    Worker() = default;
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    virtual ~Worker() = default;

    virtual void send(Request request) = 0;
    /// Waits for the reply to the last request. If the game crashes or hangs, that is the reply's fault.
    virtual Reply receive() = 0;
    /// A copy, as this one will be once it has done all that was sent. Null where there is no `fork`.
    virtual std::unique_ptr<Worker> clone() { return nullptr; }

    int generation = 0;  ///< How many times over it is a copy.
};

/// Starts workers. It must outlive them.
class Launcher {
public:
    Launcher() = default;
    Launcher(const Launcher&) = delete;
    Launcher& operator=(const Launcher&) = delete;
    virtual ~Launcher() = default;

    /// With a game that has been set up, and has run no step.
    virtual std::unique_ptr<Worker> start() = 0;
};

/// Its games run in this process, which their crashes and hangs then end.
std::unique_ptr<Launcher> local_launcher(Subject subject);

/// Each of its games has a process: a fork of this one, or on Windows this program started again with the same command
/// line. In such a child, this call serves the parent and never returns. In a web page it throws.
std::unique_ptr<Launcher> process_launcher(const Subject& subject);

/// Whether `process_launcher` forks, and so works in any program.
#if defined(_WIN32) || defined(__EMSCRIPTEN__)
inline constexpr bool can_fork = false;
#else
inline constexpr bool can_fork = true;
#endif

}  // namespace butai::detail::autoplay
