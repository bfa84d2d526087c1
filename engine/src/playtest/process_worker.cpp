#include "playtest/process_worker.hpp"

#include <chrono>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <thread>

#include "playtest/session.hpp"
#include "playtest/wire.hpp"

namespace butai::detail::autoplay {

namespace {

using FlightPhase = FlightRecorder::Phase;

// If the other end is gone, the next read tells.
void send_message(Channel& channel, auto& message) {
    WireWriter wire;
    std::size_t size = 0;
    wire(size, message);
    size = wire.bytes.size() - sizeof size;
    std::memcpy(wire.bytes.data(), &size, sizeof size);
    for (std::string_view rest = wire.bytes; !rest.empty();) {
        const std::int64_t sent = channel.write(rest.data(), rest.size());
        if (sent <= 0) return;
        rest.remove_prefix(static_cast<std::size_t>(sent));
    }
}

bool receive_message(Channel& channel, auto& message) {
    std::string bytes;
    const auto fill = [&](std::size_t size) {
        bytes.resize(size);
        for (std::size_t filled = 0; filled < size;) {
            const std::int64_t count = channel.read(&bytes[filled], size - filled);
            if (count <= 0) return false;
            filled += static_cast<std::size_t>(count);
        }
        return true;
    };
    std::size_t size = 0;
    if (!fill(sizeof size)) return false;
    std::memcpy(&size, bytes.data(), sizeof size);
    if (!fill(size)) return false;
    WireReader{bytes}(message);
    return true;
}

Finding cause_of_death(const FlightRecorder& recorder) {
    switch (recorder.phase.load()) {
        case FlightPhase::unheard:
            throw Error("a process for the game could not be started, or was ended from outside");
        case FlightPhase::catching_up:
            return {FaultKind::unrepeatable, "the game crashed on input that it had played well before"};
        case FlightPhase::hung: return {FaultKind::hang, "a step never ends"};
        case FlightPhase::exited: return {FaultKind::crash, "the game called exit; to end it, call quit()"};
        case FlightPhase::working: break;
    }
    switch (recorder.signal) {
        case SIGSEGV: return {FaultKind::crash, "the game crashed on an invalid memory access"};
        case SIGABRT: return {FaultKind::crash, "the game aborted"};
        case SIGFPE: return {FaultKind::crash, "the game crashed on a division by zero"};
        default: return {FaultKind::crash, "the game crashed"};
    }
}

class ProcessWorker final : public Worker {
public:
    ProcessWorker(std::unique_ptr<Channel> channel, FlightRecorders& recorders)
        : channel_(std::move(channel)), recorders_(recorders) {}

    void send(Request request) override {
        lane_ = request.lane;
        send_message(*channel_, request);
    }

    Reply receive() override {
        Reply reply;
        FlightRecorder& recorder = recorders_[lane_];
        if (!receive_message(*channel_, reply)) reply.fault = cause_of_death(recorder);
        reply.steps = recorder.steps;
        reply.tape = recorder.tape();
        recorder.begin(FlightPhase::unheard);
        return reply;
    }

    std::unique_ptr<Worker> clone() override {
        if (!can_fork) return nullptr;
        Request request{.kind = Request::Kind::clone};
        send_message(*channel_, request);
        std::unique_ptr<Worker> copy = worker_behind(channel_->branch(), recorders_);
        copy->generation = generation + 1;
        return copy;
    }

private:
    std::unique_ptr<Channel> channel_;
    FlightRecorders& recorders_;
    int lane_ = 0;
};

// What the signal handlers and the watchdog of a worker's process know.
std::atomic<FlightRecorder*> flight_under_way = nullptr;
std::atomic<double> flight_hang_seconds = 0;
std::atomic<std::int64_t> flights_begun = 0;

void note_signal(int number) {
    if (FlightRecorder* recorder = flight_under_way) recorder->signal = number;
    std::_Exit(EXIT_FAILURE);
}

// It also keeps the handlers of the program that this is a fork of from running.
void note_exit() {
    if (FlightRecorder* recorder = flight_under_way) recorder->phase = FlightPhase::exited;
    std::_Exit(EXIT_FAILURE);
}

// It goes by processor time, so that a busy machine makes no hang. A game that only waits gets twelve times as long.
[[maybe_unused]] void watch_for_hangs() {
    constexpr std::chrono::milliseconds tick(200);
    constexpr double longer_for_waiting = 12;
    std::pair<std::int64_t, std::int64_t> seen{-1, -1};
    std::clock_t since = 0;
    for (int ticks = 0;; ++ticks) {
        std::this_thread::sleep_for(tick);
        FlightRecorder* recorder = flight_under_way;
        const std::pair now{flights_begun.load(), recorder != nullptr ? recorder->steps.load() : -1};
        if (std::exchange(seen, now) != now || recorder == nullptr) {
            since = std::clock();
            ticks = 0;
            continue;
        }
        const double worked = static_cast<double>(std::clock() - since) / CLOCKS_PER_SEC;
        const double waited = std::chrono::duration<double>(tick * ticks).count();
        if (std::max(worked, waited / longer_for_waiting) < flight_hang_seconds) continue;
        recorder->phase = FlightPhase::hung;
        std::_Exit(EXIT_FAILURE);
    }
}

void start_watchdog() {
#ifndef __EMSCRIPTEN__
    std::thread(watch_for_hangs).detach();
#endif
}

}  // namespace

std::unique_ptr<Worker> worker_behind(std::unique_ptr<Channel> channel, FlightRecorders& recorders) {
    return std::make_unique<ProcessWorker>(std::move(channel), recorders);
}

void serve_requests(Channel& channel, FlightRecorders& recorders, const Subject& subject) {
    constexpr double longer_for_loading = 12;
    for (const int number : {SIGSEGV, SIGABRT, SIGFPE, SIGILL}) std::signal(number, note_signal);
    std::signal(SIGINT, SIG_IGN);  // The explorer still needs it, to write the report.
    std::atexit(note_exit);
    bool watched = false;
    const auto begin = [&](FlightRecorder& recorder, bool loading) {
        if (!std::exchange(watched, true)) start_watchdog();
        ++flights_begun;
        flight_hang_seconds = subject.hang_seconds * (loading ? longer_for_loading : 1);
        flight_under_way = &recorder;
    };

    // The set-up waits for the first request, whose recorder then tells of a crash in it.
    std::unique_ptr<Session> session;
    for (Request request; receive_message(channel, request); request = {}) {
        if (request.kind == Request::Kind::clone) {
            if (channel.split()) watched = false;  // A fork has no other thread.
            continue;
        }
        FlightRecorder& recorder = recorders[request.lane];
        if (!session) {
            recorder.begin(FlightPhase::working);
            begin(recorder, true);
            session = std::make_unique<Session>(subject);
        }
        begin(recorder, request.kind == Request::Kind::record || request.kind == Request::Kind::survey);
        Reply reply = session->serve(request, recorder);
        flight_under_way = nullptr;
        if (request.kind != Request::Kind::catch_up) send_message(channel, reply);
    }
    // Nothing is gained by taking the game apart.
    [[maybe_unused]] static Session* const abandoned = session.release();
}

}  // namespace butai::detail::autoplay
