#include "harness.hpp"

#include <algorithm>
#include <ctime>

namespace butai::bench {
namespace {

/// Of the whole process, so that work handed to a thread counts.
double cpu_ms() {
    timespec now{};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

double time_turn(Contender& contender, int steps) {
    double total = 0;
    for (int step = 0; step < steps; ++step) {
        contender.prepare();
        const double start = cpu_ms();
        contender.step();
        total += cpu_ms() - start;
    }
    return total;
}

double median(std::vector<double> times) {
    std::ranges::sort(times);
    return (times[(times.size() - 1) / 2] + times[times.size() / 2]) / 2;
}

}  // namespace

Result run(const Race& race, const Contenders& contenders) {
    for (const auto& contender : contenders) time_turn(*contender, race.warm_up);
    std::vector<std::vector<double>> times(contenders.size());
    for (int round = 0; round < race.rounds; ++round) {
        for (std::size_t i = 0; i < contenders.size(); ++i) {
            times[i].push_back(time_turn(*contenders[i], race.steps) / race.steps);
        }
        if (race.check) race.check();
    }
    const auto fastest = std::ranges::min_element(times.begin() + 1, times.end(), {}, median);
    return {race.scene, race.n, median(times.front()), contenders[fastest - times.begin()]->name(), median(*fastest)};
}

}  // namespace butai::bench
