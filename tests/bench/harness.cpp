#include "harness.hpp"

#include <algorithm>
#include <ctime>
#include <limits>
#include <span>

namespace butai::bench {
namespace {

/// Of the whole process, so that work handed to a thread counts.
double cpu_ms() {
    timespec now{};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

constexpr double no_limit = std::numeric_limits<double>::infinity();

/// Returns the mean time of a step. It stops short once that must come to more than `limit`.
double time_turn(Contender& contender, int steps, double limit = no_limit) {
    double total = 0;
    for (int step = 0; step < steps && total / steps <= limit; ++step) {
        contender.prepare();
        const double start = cpu_ms();
        contender.step();
        total += cpu_ms() - start;
    }
    return total / std::max(steps, 1);
}

double median(std::vector<double> times) {
    std::ranges::sort(times);
    return (times[(times.size() - 1) / 2] + times[times.size() / 2]) / 2;
}

/// With one more sample over this time, most of a peer's samples would be slower than most of some rival's, and so
/// would its median.
double knockout_time(const std::vector<double>& own, std::span<const std::vector<double>> peers, int rounds) {
    const int half = rounds / 2;
    double best = no_limit;
    for (std::vector<double> rival : peers) {
        std::ranges::sort(rival);
        if (std::ssize(rival) > half) best = std::min(best, rival[half]);
    }
    return std::ranges::count_if(own, [best](double time) { return time > best; }) >= half ? best : no_limit;
}

}  // namespace

Result run(const Race& race, const Contenders& contenders) {
    for (const auto& contender : contenders) time_turn(*contender, race.warm_up);
    std::vector<std::vector<double>> times(contenders.size());
    for (int round = 0; round < race.rounds; ++round) {
        for (std::size_t i = 0; i < contenders.size(); ++i) {
            Contender& contender = *contenders[i];
            if (contender.beaten) continue;
            const bool at_risk = race.knockout && i > 0;
            const double limit = at_risk ? knockout_time(times[i], std::span(times).subspan(1), race.rounds) : no_limit;
            times[i].push_back(time_turn(contender, race.steps, limit));
            contender.beaten = times[i].back() > limit;
        }
        if (race.check) race.check();
    }
    const auto fastest = std::ranges::min_element(times.begin() + 1, times.end(), {}, median);
    return {race.scene, race.n, median(times.front()), contenders[fastest - times.begin()]->name(), median(*fastest)};
}

}  // namespace butai::bench
