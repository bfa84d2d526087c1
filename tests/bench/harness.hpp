#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "collision/broad_phase/dynamic_tree.hpp"

namespace butai::bench {

/// The engine builds its tree of movers once in this many steps. A sample of fewer could leave that cost out.
inline constexpr int whole_cycle = detail::PredictionTuning::steps;

/// One way to do a case's work, with a world of its own.
class Contender {
public:
    virtual ~Contender() = default;

    /// As the table shows it.
    virtual std::string name() const = 0;
    /// Runs before each step, off the clock.
    virtual void prepare() {}
    /// The work that is timed.
    virtual void step() = 0;

    bool beaten = false;  ///< It has left the race, so its world is behind the others.
};

/// The engine first, then its peers.
using Contenders = std::vector<std::unique_ptr<Contender>>;

/// One line of the results. In each round every contender takes a sample of several steps, so that all of them meet
/// the same noise from the machine.
struct Race {
    std::string scene{};
    int n = 0;
    int warm_up = 2;  ///< Steps before the first round, off the clock.
    int rounds = 9;
    int steps = 5;                  ///< In each sample.
    std::function<void()> check{};  ///< Runs after each round, and throws if the contenders disagree.
    /// Whether a peer leaves once no later sample could make it the fastest. That saves time and changes no result.
    bool knockout = false;
};

/// Times are the median over the rounds of the CPU time for one step.
struct Result {
    std::string scene;
    int n;
    double ms;
    std::string peer;  ///< The fastest one.
    double peer_ms;
    bool growth = false;  ///< The peer is the engine with fewer actors.
};

using Results = std::vector<Result>;

/// Needs the engine and at least one peer.
Result run(const Race& race, const Contenders& contenders);

}  // namespace butai::bench
