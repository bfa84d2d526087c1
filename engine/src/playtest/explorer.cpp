#include "playtest/explorer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <bit>
#include <utility>

#include "butai/input/pointer.hpp"

namespace butai::detail::autoplay {

namespace {

constexpr struct {
    float going_on = 0.7F;  ///< The chance that a lane goes on after a move that brought nothing.
    float after_setback = 0.3F;
    int moves_in_menus = 10;    ///< After which the hero must be able to get free.
    int moves_astray = 5;       ///< That are made after a restart, to try loading a save.
    double trials_share = 0.6;  ///< Of the steps, once a goal has been reached,
    double traps_share = 0.1;   ///< and before.
    int most_hangs = 8;         ///< Each takes seconds.
    std::size_t most_faults = 20;
} exploring;

}  // namespace

// Numbers in a message vary with the occasion, but for the line after a file's name.
Key identity_of(const Finding& finding, const std::string& map) {
    std::string words;
    bool keeps_digits = false;
    for (const char c : finding.text) {
        const bool numeric = (c >= '0' && c <= '9') || c == '.' || c == '-';
        if (!numeric) keeps_digits = c == ':' || c == '_';
        if (!numeric || keeps_digits) words += c;
    }
    if (finding.kind == FaultKind::no_control) words.erase(std::min(words.size(), words.find(';')));
    const bool placed = finding.kind != FaultKind::error && finding.kind != FaultKind::invariant &&
                        finding.kind != FaultKind::crash && finding.kind != FaultKind::hang &&
                        finding.kind != FaultKind::content;
    return key_of(finding.kind, words, placed ? map : "");
}

void Explorer::note(const Reply& reply, const TrailPtr& trail, const Situation& before) {
    steps_ += reply.steps;
    coverage_.add(reply, trail, steps_, checkpoints_.contents().reach);
    for (std::size_t i = 0; i < goals_.size(); ++i) {
        Goal& goal = goals_[i];
        if ((reply.situation.goals & ~before.goals & bit(i)) == 0) continue;
        if (goal.reached_at < 0) {
            goal.reached_at = steps_;
            hardest_ = search_ ? std::max(search_->longest_idle(), search_->idle_moves()) : 0;
        }
        if (!goal.trail || trail->steps < goal.trail->steps) goal.trail = trail;
    }
    if (!reply.fault) return;
    hangs_ += reply.fault.kind == FaultKind::hang ? 1 : 0;
    given_up_ = given_up_ || reply.fault.kind == FaultKind::unrepeatable || hangs_ == exploring.most_hangs;
    const Situation& where = reply.situation.map.empty() ? before : reply.situation;  // A crash tells nothing.
    const Sighting sighting{reply.fault, where.map, where.hero, trail};
    const Key identity = identity_of(reply.fault, where.map);
    if (const auto known = sighted_.find(identity); known != sighted_.end()) {
        if (trail->steps < sightings_[known->second].trail->steps) sightings_[known->second] = sighting;
    } else if (sightings_.size() < exploring.most_faults) {
        sighted_[identity] = sightings_.size();
        sightings_.push_back(sighting);
    }
}

std::shared_ptr<Visit> Explorer::visit_after(const Visit& from, const Option& option, Reply& reply,
                                             const TrailPtr& trail) {
    if (!reply.alive) return nullptr;
    auto to = std::make_shared<Visit>(Visit{trail, reply.situation, lore_.facts.read(reply.situation), reply.deed});
    to->seen.readings = std::vector<Reading>();
    to->seen.field_names = std::string();
    const bool was_free = from.seen.mode == Mode::free;
    const bool free = to->seen.mode == Mode::free;
    to->moves_held = free && !from.astray ? 0 : from.moves_held + 1;
    to->opener = was_free ? option.key : from.opener;
    to->paused = was_free ? option.move.verb == Verb::press : from.paused;

    // After a defeat, play goes on if the story is as it was. A load from the pause menu would get out of any dead end.
    const bool restarted = to->seen.restarts != from.seen.restarts;
    if (!restarted && to->seen.map == from.seen.map) to->regions = from.regions;
    lore_.place(*to);
    to->astray = from.astray || restarted || (reply.changed_settings && from.seen.mode == Mode::menu && !free);
    to->left_chapter = from.left_chapter;
    if (restarted && !from.astray && !to->paused) to->left_chapter = lore_.standing(from).chapter + 1;
    if (to->astray && !from.astray) to->moves_held = 0;
    if (to->astray && free && to->left_chapter == lore_.standing(*to).chapter + 1) {
        to->astray = false;
        to->left_chapter = 0;
        to->moves_held = 0;
    }
    return to;
}

bool Explorer::begin() {
    goals_.resize(checkpoints_.contents().goals.size());
    Reply reply = checkpoints_.ask({});
    const TrailPtr trail = extend(checkpoints_.root(), {}, reply);
    note(reply, trail, {});
    const Visit nothing{.seen = {.restarts = reply.situation.restarts}};
    const VisitPtr first = visit_after(nothing, {}, reply, trail);
    if (!first) return false;
    lore_.facts.learn({}, first->facts, 0, false);
    first->standing = {};
    search_ = std::make_unique<Search>(lore_, first, 1);
    return true;
}

void Explorer::plan(Lane& lane) {
    if (lane.trial != nullptr && lane.trial->state != Trial::State::running) {
        --std::exchange(lane.trial, nullptr)->lanes;
        lane.goes_on = false;
    }
    if (lane.trial == nullptr && (!lane.goes_on || lane.at->seen.mode == Mode::free)) {
        const double share = dead_ends_.goals() != 0 ? exploring.trials_share : exploring.traps_share;
        const auto on_trials = static_cast<double>(steps_ - search_->steps());
        if (on_trials < share * static_cast<double>(steps_)) lane.trial = dead_ends_.take_turn();
        if (lane.trial != nullptr) ++lane.trial->lanes;
        lane.goes_on = lane.goes_on && lane.trial == nullptr;
    }
    Search& search = search_of(lane);
    if (!lane.goes_on) {
        lane.plan = search.go_back(random_);
    } else if (lane.at->seen.mode == Mode::menu && lane.at->moves_held >= exploring.moves_in_menus) {
        lane.plan = {lane.at, {.move = {.verb = Verb::escape, .seed = random_.next()}}};
    } else {
        lane.plan = search.go_on(lane.at, random_);
    }
}

void Explorer::dispatch(int index) {
    Lane& lane = lanes_[index];
    if (lane.at != lane.plan.from) lane.worker = checkpoints_.open(lane.plan.from->trail, index);
    lane.worker->send({.lane = index, .move = lane.plan.option.move});
}

void Explorer::take_reply(Lane& lane, Reply reply) {
    const Visit& from = *lane.plan.from;
    const Option& option = lane.plan.option;
    const TrailPtr trail = extend(from.trail, option.move, reply);
    note(reply, trail, from.seen);
    Search& search = search_of(lane);
    search.spend(from, reply.steps);
    const std::shared_ptr<Visit> to = visit_after(from, option, reply, trail);
    if (to) to->standing = {};  // Its new values have no depth yet.
    const bool changed = lore_.learn(from, option, reply, to.get());

    Search::News news = Search::News::none;
    if (to && !to->astray) {
        trail->story = lore_.standing(*to).story;
        if (lane.trial == nullptr) dead_ends_.note_move(from, option, reply, to);
        // What follows the last goal is played, but not gone back to.
        const bool finished = !goals_.empty() && std::popcount(from.seen.goals) == std::ssize(goals_);
        if (!finished || to->seen.mode != Mode::free) news = search.add(to, reply);
        if (news == Search::News::advance && lane.trial != nullptr) search_->add(to, reply);
        if (news == Search::News::advance) checkpoints_.keep(trail, *lane.worker);
    }
    if (!from.astray) dead_ends_.note_goals(trail, reply.situation.goals);
    if (lane.trial != nullptr) {
        lane.trial->changes += changed ? 1 : 0;
        lane.trial->defeats += to && to->seen.restarts != from.seen.restarts && !to->paused && !from.astray ? 1 : 0;
        const Visit ended{.seen = {.goals = from.astray ? 0 : reply.situation.goals}};
        dead_ends_.judge(*lane.trial, to ? to.get() : &ended, hardest_);
    }

    lane.at = to;
    if (!to) {
        lane.goes_on = false;
    } else if (to->astray) {
        const bool in_menus = to->seen.mode != Mode::free && to->seen.restarts > 0;
        lane.goes_on = in_menus && to->moves_held < exploring.moves_astray && (lane.trial == nullptr || !to->paused);
    } else if (to->seen.mode == Mode::menu && to->seen.had_hero) {
        lane.goes_on = option.move.verb != Verb::escape;
    } else if (news != Search::News::advance && search.is_setback(from, *to)) {
        lane.goes_on = random_.chance(exploring.after_setback);
    } else {
        lane.goes_on = news != Search::News::none || random_.chance(exploring.going_on);
    }
}

void Explorer::run(std::int64_t steps, int jobs, const std::function<bool()>& go_on) {
    if (!begin()) return;
    std::deque<int> queue;
    for (int i = 0; i < lane_count; ++i) {
        plan(lanes_[i]);
        queue.push_back(i);
    }
    int sent = 0;  // From the queue's front.
    while (steps_ < steps && !given_up_ && go_on()) {
        for (; sent < std::min(jobs, lane_count); ++sent) dispatch(queue[sent]);
        const int index = queue.front();
        queue.pop_front();
        --sent;
        take_reply(lanes_[index], lanes_[index].worker->receive());
        plan(lanes_[index]);
        queue.push_back(index);
    }
    for (int i = 0; i < sent; ++i) lanes_[queue[i]].worker->receive();  // Their recorders are needed again.
    for (Lane& lane : lanes_) lane.worker.reset();
}

bool Explorer::exhausted() const {
    if (!search_ || given_up_) return false;
    return search_->fruitless_moves() > std::max(3 * search_->enough_idle_moves(), search_->moves() / 3);
}

std::vector<Sighting> Explorer::sightings() const {
    std::vector<Sighting> all = sightings_;
    for (const Trial* trial : dead_ends_.verdicts()) {
        const Visit& visit = *trial->visit;
        std::vector<std::string> lost;
        for (std::size_t i = 0; i < goals_.size(); ++i) {
            if ((dead_ends_.goals() & ~visit.seen.goals & bit(i)) != 0)
                lost.push_back(checkpoints_.contents().goals[i]);
        }
        std::string text = fmt::format("\"{}\" can no longer be reached", fmt::join(lost, "\" or \""));
        if (lost.empty() || (trial->trap && trial->changes == 0)) text = "the hero is trapped";
        text += " after " + trial->change;
        if (goals_.empty()) text += "; if this is the ending, make it a goal";
        all.push_back({{FaultKind::dead_end, text}, visit.seen.map, visit.seen.hero, visit.trail, trial->visit});
    }
    all.resize(std::min(all.size(), exploring.most_faults));
    return all;
}

bool Explorer::is_like(const Reply& reply, const Visit& visit) {
    const Situation& seen = reply.situation;
    if (!reply.alive || seen.map != visit.seen.map || seen.mode != visit.seen.mode) return false;
    if (seen.zone != visit.seen.zone || seen.menu != visit.seen.menu || seen.goals != visit.seen.goals) return false;
    if (seen.places.size() > visit.seen.places.size() || distance(seen.hero, visit.seen.hero) > place_side)
        return false;
    for (const Thing& thing : visit.seen.things) {
        if (lore_.wanders(thing.kind) || thing.object == 0) continue;
        const Thing* other = seen.find(thing.key);
        if (other == nullptr || (thing.walls != 0 && distance(thing.center, other->center) > 4)) return false;
    }
    const Visit other{.facts = lore_.facts.read(seen)};
    const Standing& standing = lore_.standing(other);
    return standing.chapter == lore_.standing(visit).chapter && standing.means <= lore_.standing(visit).means;
}

}  // namespace butai::detail::autoplay
