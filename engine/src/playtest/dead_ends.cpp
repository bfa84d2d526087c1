#include "playtest/dead_ends.hpp"

#include <fmt/format.h>

#include <bit>
#include <utility>

namespace butai::detail::autoplay {

namespace {

using TrialState = Trial::State;

constexpr struct {
    int suspected = -3;  ///< A dead end has been found after it.
    int likely = 0;      ///< The last of something is gone, a crate is in a corner, or the hero cannot move.
    int possible = 1;
    int unlikely = 2;
    int remote = 3;
} ranks;

constexpr struct {
    std::int64_t turn = 6000;  ///< Steps.
    std::int64_t turns_a_rank = 8;
    int most_lanes = 5;  ///< On one trial.
    double curiosity = 0.12;
    int most_defeats = 5;  ///< In 100 moves. A fight that is too hard for the explorer is no dead end.
} trying;

bool can_walk_to(const Situation& seen, const std::string& map, Vec2 place) {
    const Key square = square_of(place, place_side);
    return seen.map == map &&
           std::ranges::any_of(seen.places, [&](Vec2 other) { return square_of(other, place_side) == square; });
}

}  // namespace

bool DeadEnds::follows_doom(const Trail* trail) const {
    for (; trail != nullptr && !doomed_.empty() && (goals_ == 0 || trail->leads_to != goals_);
         trail = trail->before.get()) {
        for (const Trail::Risk& risk : trail->risks) {
            if (doomed_.contains(risk.subject)) return true;
        }
    }
    return false;
}

void DeadEnds::suspect(Trial trial, const Visit& from) {
    Trail& trail = *trial.visit->trail;
    trail.risks.push_back(trial.risk);
    const auto safe = safe_from_.find(trial.risk.key);
    if (safe != safe_from_.end() && (trial.rank == ranks.remote || trail.story + points::story > safe->second)) return;
    Trial*& known = by_key_[trial.risk.key];
    const bool replaceable = known != nullptr && known->state != TrialState::cleared;
    if (known != nullptr && known->lanes > 0) return;
    if (replaceable && (known->search || trail.story >= known->visit->trail->story)) return;
    if (doomed_.contains(trial.risk.subject) || follows_doom(from.trail.get())) return;
    if (known == nullptr) known = trials_.emplace_back(std::make_unique<Trial>()).get();
    *known = std::move(trial);
}

void DeadEnds::note_story(const Visit& from, const Option& option, const VisitPtr& to) {
    const bool chosen = option.move.verb == Verb::choose;
    for (const Fact& was : from.facts) {
        const Facts::Field& field = lore_.facts.field(was.field);
        const Fact* is = find_fact(to->facts, was.field);
        const bool lost = is == nullptr && (field.role == Role::stock || field.role == Role::toggle);
        const bool spent = is != nullptr && field.role == Role::stock && is->number < was.number &&
                           (chosen || option.move.verb == Verb::use);
        if (!lost && !spent) continue;
        const Thing* target = from.seen.find(option.move.thing);
        if (!lost && !chosen && (target == nullptr || !target->interactive)) continue;  // A blow, most likely.
        const auto undone = [this, was](const Visit& visit) {
            if (lore_.facts.field(was.field).role == Role::drift) return true;
            const Fact* now = find_fact(visit.facts, was.field);
            return now != nullptr && now->number >= was.number;
        };
        const Key cause = chosen || option.move.verb == Verb::use ? option.key : option.family;
        suspect({.risk = {key_of(cause, was.field, lost), key_of(was.field, lost)},
                 .rank = !lost                       ? ranks.unlikely
                         : field.role == Role::stock ? ranks.likely
                                                     : ranks.possible,
                 .visit = to,
                 .change = fmt::format("{}, which {} {}", to->deed, lost ? "clears" : "lowers", field.name),
                 .undone = undone},
                from);
    }
    for (const Fact& fact : to->facts) {
        const Facts::Field& field = lore_.facts.field(fact.field);
        if (field.role != Role::story || lore_.standing(from).story_values.has(fact.value)) continue;
        // A field may yet turn out to be no part of the story.
        const auto undone = [this, index = fact.field](const Visit& /*visit*/) {
            return lore_.facts.field(index).role != Role::story;
        };
        return suspect({.risk = {key_of(fact.value, 0), key_of(fact.value, 0)},
                        .rank = chosen ? ranks.possible : ranks.remote,
                        .visit = to,
                        .change = fmt::format("{}, which sets {}", to->deed, field.name),
                        .undone = undone},
                       from);
    }
}

void DeadEnds::note_ways(const Visit& from, const Reply& reply, const VisitPtr& to) {
    const std::string map = from.seen.map;
    const Vec2 origin = from.seen.hero;
    if (reply.stuck) {
        const Key key = key_of(to->seen.map, square_of(to->seen.hero, place_side));
        const auto undone = [map, place = to->seen.hero](const Visit& visit) {
            return visit.seen.map != map || distance(visit.seen.hero, place) > 2 * arms_length;
        };
        suspect({{key, key_of(map, 0)}, ranks.likely, to, to->deed, undone, true}, from);
    }
    const bool elsewhere = to->seen.map != map;
    const bool shrunk = to->seen.places.size() < from.seen.places.size() && to->seen.zone != from.seen.zone;
    if (!elsewhere && !shrunk && can_walk_to(to->seen, map, origin)) return;
    // The way is won back with the place that was left, or with one that was lost.
    Vec2 lost = origin;
    for (const Vec2 place : from.seen.places) {
        if (can_walk_to(to->seen, map, lost)) lost = place;
    }
    const auto undone = [map, lost](const Visit& visit) { return can_walk_to(visit.seen, map, lost); };
    const auto is_way_on = [](const Thing& thing) { return thing.door && thing.reachable; };
    const int rank = std::ranges::any_of(to->seen.things, is_way_on) ? ranks.unlikely : ranks.likely;
    const Key zone = to->seen.zone;
    suspect({{key_of(zone, map), zone}, rank, to, to->deed, undone, true, key_of(map)}, from);
}

void DeadEnds::note_wedges(const Visit& from, const VisitPtr& to) {
    for (const Thing& thing : to->seen.things) {
        const Thing* before = thing.walls != 0 ? from.seen.find(thing.key) : nullptr;
        if (before == nullptr || before->walls == thing.walls || lore_.wanders(thing.kind)) continue;
        const auto undone = [key = thing.key](const Visit& visit) {
            const Thing* now = visit.seen.find(key);
            return now != nullptr && now->present && !now->displaced;
        };
        suspect({.risk = {key_of(thing.key, thing.walls), thing.key},
                 .rank = std::popcount(thing.walls) > 1 ? ranks.likely : ranks.unlikely,
                 .visit = to,
                 .change = to->deed + ", which leaves a thing against a wall",
                 .undone = undone,
                 .home = key_of(to->seen.map)},
                from);
    }
}

void DeadEnds::note_move(const Visit& from, const Option& option, const Reply& reply, const VisitPtr& to) {
    if (!from.seen.had_hero || from.astray || to->astray || to->seen.restarts != from.seen.restarts) return;
    note_story(from, option, to);
    if (to->seen.mode != Mode::free) return;
    if (from.seen.mode == Mode::free || to->seen.map != from.seen.map) note_ways(from, reply, to);
    note_wedges(from, to);
}

void DeadEnds::note_goals(const TrailPtr& trail, std::uint32_t goals) {
    if ((goals & ~goals_) != 0) {
        for (const auto& trial : trials_) {
            if (trial->state == TrialState::shelved) trial->state = TrialState::open;
        }
    }
    goals_ |= goals;
    for (Trail* at = trail.get(); at != nullptr && (goals & ~at->leads_to) != 0; at = at->before.get()) {
        at->leads_to |= goals;
        if (at->leads_to != goals_) continue;
        for (const Trail::Risk& risk : at->risks) {
            int& safe = safe_from_.try_emplace(risk.key, at->story).first->second;
            safe = std::min(safe, at->story);
        }
    }
}

bool DeadEnds::is_due(const Trial& trial) const {
    const bool open = trial.state == TrialState::open || trial.state == TrialState::running;
    if (!open || doomed_.contains(trial.risk.subject)) return false;
    if (goals_ == 0) return trial.trap;
    const Trail& trail = *trial.visit->trail;
    if ((goals_ & ~(trail.leads_to | trial.visit->seen.goals)) == 0) return false;
    const auto safe = safe_from_.find(trial.risk.key);
    return safe == safe_from_.end() || (trial.rank != ranks.remote && trail.story + points::story <= safe->second);
}

void DeadEnds::clear(Trial& trial) {
    if (trial.state == TrialState::doomed) doomed_.erase(trial.risk.subject);
    trial.state = TrialState::cleared;
    const int story = trial.visit->trail->story;
    int& safe = safe_from_.try_emplace(trial.risk.key, story).first->second;
    safe = std::min(safe, story);
}

// Those that have resisted a few turns make room for the next rank, and an earlier risk on a trail goes first.
Trial* DeadEnds::take_turn() {
    // One lane is quickest to a goal. More help only once there is nothing to do but try everything.
    const auto takes_help = [](const Trial& trial) {
        const bool stalled = trial.search && trial.search->idle_moves() > (trial.changes == 0 ? 8 : 30);
        return stalled && trial.lanes < trying.most_lanes;
    };
    std::vector<Key> running;
    for (const auto& trial : trials_) {
        if (trial->state == TrialState::running && !takes_help(*trial)) running.push_back(trial->risk.subject);
        if (trial->state == TrialState::cleared && trial->lanes == 0) trial->search.reset();
    }
    const auto spent = [](const Trial& trial) { return trial.search ? trial.search->steps() : 0; };
    const auto lateness = [&](const Trial& trial) {
        const std::int64_t rank =
            trial.rank + std::min<std::int64_t>(2, spent(trial) / (trying.turn * trying.turns_a_rank));
        return std::tuple{rank, -spent(trial), trial.visit->trail->story};
    };
    const auto is_ready = [&](const Trial& trial) {
        return is_due(trial) && std::ranges::count(running, trial.risk.subject) == 0;
    };
    Trial* next = nullptr;
    while (next == nullptr) {
        for (const auto& trial : trials_) {
            if (is_ready(*trial) && (next == nullptr || lateness(*trial) < lateness(*next))) next = trial.get();
        }
        if (next == nullptr) return nullptr;
        if (follows_doom(next->visit->trail->before.get())) std::exchange(next, nullptr)->state = TrialState::cleared;
    }
    if (const std::int64_t resisted = spent(*next); resisted > trying.turn * trying.turns_a_rank / 2) {
        for (const Trail* at = next->visit->trail->before.get(); at != nullptr; at = at->before.get()) {
            if (goals_ != 0 && at->leads_to == goals_) break;
            for (const Trail::Risk& risk : at->risks) {
                const auto earlier = by_key_.find(risk.key);
                Trial* cause = earlier != by_key_.end() ? earlier->second : nullptr;
                if (cause != nullptr && is_ready(*cause) && spent(*cause) < resisted) next = cause;
            }
        }
    }
    if (!next->search) next->search = std::make_unique<Search>(lore_, next->visit, trying.curiosity, next->home);
    next->state = TrialState::running;
    next->turn_ends = next->search->steps() + trying.turn;
    return next;
}

// If the trail took another risk before, that may be the cause: it is tried next, and this one explains nothing yet.
void DeadEnds::blame(const Trial& trial) {
    bool certain = true;
    for (const Trail* at = trial.visit->trail->before.get(); at != nullptr && goals_ != 0 && at->leads_to != goals_;
         at = at->before.get()) {
        for (const Trail::Risk& risk : at->risks) {
            const auto earlier = by_key_.find(risk.key);
            Trial* cause = earlier != by_key_.end() ? earlier->second : nullptr;
            if (cause == nullptr || cause->rank > trial.rank || !is_due(*cause)) continue;
            cause->rank = ranks.suspected;
            certain = false;
        }
    }
    if (certain || trial.trap) doomed_.insert(trial.risk.subject);
}

void DeadEnds::judge(Trial& trial, const Visit* to, int hardest) {
    if (trial.state == TrialState::cleared) return;
    const Search& search = *trial.search;
    if (to != nullptr && !to->astray) {
        const bool won = goals_ != 0 && (goals_ & ~to->seen.goals) == 0;
        if (won || trial.undone(*to)) return clear(trial);
    }
    if (trial.state != TrialState::running) return;
    // Where nothing at all can be done, there is no hard part to allow for.
    const bool trapped = trial.trap && trial.changes == 0 && trial.defeats == 0;
    if (goals_ == 0 && !trapped) {
        trial.state = TrialState::shelved;
    } else if (search.idle_moves() > search.enough_idle_moves() + (trapped ? 0 : 2 * hardest)) {
        const bool outfought = trial.defeats * 100 > trying.most_defeats * search.moves();
        trial.state = outfought ? TrialState::shelved : TrialState::doomed;
        if (!outfought) blame(trial);
    } else if (search.steps() >= trial.turn_ends) {
        trial.state = TrialState::open;
    }
}

std::vector<const Trial*> DeadEnds::verdicts() const {
    std::vector<const Trial*> doomed;
    for (const auto& trial : trials_) {
        const bool disproved = goals_ != 0 && trial->visit->trail->leads_to == goals_;
        if (trial->state == TrialState::doomed && !disproved) doomed.push_back(trial.get());
    }
    std::ranges::stable_sort(doomed, {}, [](const Trial* trial) { return trial->visit->trail->steps; });
    std::vector<const Trial*> causes;
    for (const Trial* trial : doomed) {
        const auto explains = [&](const Trial* cause) {
            for (const Trail* at = trial->visit->trail.get(); at != nullptr; at = at->before.get()) {
                if (std::ranges::count(at->risks, cause->risk.subject, &Trail::Risk::subject) > 0) return true;
            }
            return false;
        };
        if (std::ranges::none_of(causes, explains)) causes.push_back(trial);
    }
    return causes;
}

int DeadEnds::undecided() const {
    return static_cast<int>(std::ranges::count_if(trials_, [&](const auto& trial) {
        return is_due(*trial) || (trial->state == TrialState::shelved && goals_ != 0);
    }));
}

}  // namespace butai::detail::autoplay
