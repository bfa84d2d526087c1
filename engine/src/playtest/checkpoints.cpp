#include "playtest/checkpoints.hpp"

#include <limits>

namespace butai::detail::autoplay {

namespace {
constexpr struct {
    std::size_t most = 160;           ///< Each is a process, and a descriptor of the 256 that macOS allows.
    std::int64_t least_steps = 200;   ///< Replaying fewer costs less than a fork.
    std::int64_t first_chances = 30;  ///< Uses of others that a new one is safe from.
    std::int64_t leg = 4000;          ///< A long replay leaves a checkpoint after each so many steps.
    int most_generations = 32;        ///< Linux takes time and memory for each ancestor of a fork,
    int young = 6;                    ///< so at that depth all but the first generations are made anew.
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

std::unique_ptr<Worker> Checkpoints::open(const TrailPtr& trail, int lane) {
    const Trail* start = nearest(trail.get());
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
    if (worker.generation >= keeping.most_generations) {
        std::erase_if(kept_, [](const auto& each) { return each.second.worker->generation > keeping.young; });
        return;
    }
    const Trail* start = nearest(trail.get());
    if (start == nullptr || trail->steps - start->steps < keeping.least_steps) return;
    if (kept_.size() == keeping.most) forget_one();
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
