#include "playtest/checkpoints.hpp"

#include <limits>
#include <tuple>

namespace butai::detail::autoplay {

namespace {
constexpr struct {
    std::size_t most = 160;           ///< Each is a process, and a descriptor of the 256 that macOS allows.
    std::int64_t least_steps = 100;   ///< Replaying fewer costs less than a fork.
    std::int64_t first_chances = 30;  ///< Uses of others that a new one is safe from.
    std::int64_t leg = 4000;          ///< A long replay leaves a checkpoint after each so many steps.
    int most_generations = 24;        ///< Linux takes time and memory for each ancestor of a fork.
} keeping;
}  // namespace

Checkpoints::Checkpoints(Launcher& launcher) : launcher_(launcher) {
    std::unique_ptr<Worker> worker = launcher.start();
    worker->send({.kind = Request::Kind::survey});
    Reply reply = worker->receive();
    if (reply.fault) {
        throw Error(reply.fault.text + (reply.fault.kind == FaultKind::error ? "" : " while it was set up"));
    }
    contents_ = std::move(reply.contents);
    if (auto copy = worker->clone()) kept_[root_.get()] = {root_, std::move(copy)};
}

const Trail* Checkpoints::nearest(const Trail* trail) const {
    while (trail != nullptr && !kept_.contains(trail)) trail = trail->before.get();
    return trail;
}

// The nearest, unless it is of too late a generation. Then each generation fewer is worth half as long a replay again.
const Trail* Checkpoints::start_for(const Trail& end) const {
    const Trail* best = nearest(&end);
    if (best == nullptr || kept_.at(best).worker->generation < keeping.most_generations) return best;
    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    for (const Trail* at = best; at != nullptr; at = nearest(at->before.get())) {
        const int generation = kept_.at(at).worker->generation;
        const std::int64_t cost = end.steps - at->steps + (std::int64_t{1} << (generation * 2 / 3));
        if (generation < keeping.most_generations - 4 && cost < least) std::tie(best, least) = std::pair(at, cost);
    }
    return best;
}

std::unique_ptr<Worker> Checkpoints::open(const TrailPtr& trail, int lane) {
    const Trail* start = start_for(*trail);
    if (start != nullptr) kept_[start].used_at = ++clock_;
    std::unique_ptr<Worker> worker = start != nullptr ? kept_[start].worker->clone() : launcher_.start();
    std::vector<TrailPtr> stops;
    for (TrailPtr stop = trail; stop->steps > (start != nullptr ? start->steps : 0); stop = stop->before) {
        if (stops.empty() || (start != nullptr && stops.back()->steps - stop->steps >= keeping.leg))
            stops.push_back(stop);
    }
    for (; !stops.empty(); stops.pop_back()) {
        const TrailPtr& stop = stops.back();
        worker->send(
            {.kind = Request::Kind::catch_up, .lane = lane, .tape = tape_of(*stop, start), .hash = stop->hash});
        keep(stop, *worker);
        start = stop.get();
    }
    return worker;
}

void Checkpoints::keep(const TrailPtr& trail, Worker& worker) {
    const Trail* start = nearest(trail.get());
    if (start == nullptr) return;
    const bool renews = kept_.at(start).worker->generation >= keeping.most_generations &&
                        worker.generation + 1 < keeping.most_generations;
    if (!renews && trail->steps - start->steps < keeping.least_steps) return;
    if (kept_.size() == keeping.most && !kept_.contains(trail.get())) forget_one();
    kept_[trail.get()] = {trail, worker.clone(), ++clock_};
}

// The one that saves the fewest steps for the time since its last use.
void Checkpoints::forget_one() {
    const Trail* worst = nullptr;
    double least = std::numeric_limits<double>::infinity();
    for (const auto& [trail, checkpoint] : kept_) {
        if (trail == root_.get()) continue;
        const auto saved = static_cast<double>(trail->steps - nearest(trail->before.get())->steps);
        const double worth = saved / static_cast<double>(clock_ - checkpoint.used_at + keeping.first_chances);
        if (worth >= least) continue;
        worst = trail;
        least = worth;
    }
    kept_.erase(worst);
}

Reply Checkpoints::ask(Request request) {
    const std::unique_ptr<Worker> worker = open(root_);
    worker->send(std::move(request));
    return worker->receive();
}

}  // namespace butai::detail::autoplay
