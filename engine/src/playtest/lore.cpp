#include "playtest/lore.hpp"

#include <algorithm>
#include <utility>

namespace butai::detail::autoplay {

namespace {

// What a move's results count for, of 1.
constexpr struct {
    double stock = 0.4;
    double carrying = 0.5;
    double shift = 0.25;
    double removal = 0.5;
    double side_effect = 0.02;
    double talk = 0.3;
    double menu = 0.08;
} effects;

constexpr int least_lifts = 3;
constexpr std::size_t most_gains = 8;
constexpr int earlier_maps_divisor = 8;

void add_once(auto& list, auto element) {
    if (list.size() < most_gains && std::ranges::count(list, element) == 0) list.push_back(element);
}

}  // namespace

void Lore::rank_facts(const Visit& visit, Standing& standing) const {
    const int map = order_of(visit.seen.map);
    int earlier = 0;
    for (const Fact& fact : visit.facts) {
        const Facts::Field& field = facts.field(fact.field);
        const Facts::FieldValue& value = facts.value(fact.value);
        if (field.role == Role::drift) continue;
        int worth = field.visits ? points::heard : 0;
        if (field.role == Role::story) {
            worth = points::story * std::max(1, value.depth);
        } else if (field.role == Role::stock) {
            worth = points::possession;
            standing.means += value.level;
            standing.stocks += key_of(fact.value);
        }
        standing.story += worth;
        const int counted = field.role == Role::story ? fact.value : field.any_value;
        const auto origin = origins_.find(counted);
        if (field.visits || (origin != origins_.end() && origin->second < map)) earlier += worth;
        if (field.role != Role::story) standing.other_values.set(fact.value);
        if (worth == 0) continue;
        if (!field.visits) standing.chapter += key_of(counted);
        (field.visits ? standing.other_values : standing.story_values).set(counted);
    }
    standing.near = standing.story - earlier + earlier / earlier_maps_divisor;
}

int Lore::order_of(const std::string& map) const {
    return static_cast<int>(std::ranges::find(maps_, map) - maps_.begin());
}

// A plate that lies further on is worth more, so that a load is moved on from one that has served.
int Lore::worth_of_base(Key base, const Visit& visit) const {
    const auto found = regions_.find(base);
    const int before = found == regions_.end() ? visit.regions.count() : visit.regions.count_below(found->second);
    return points::placed + std::min(before, points::placed);
}

void Lore::place(Visit& visit) {
    const int map = order_of(visit.seen.map);
    if (map == std::ssize(maps_)) maps_.push_back(visit.seen.map);
    for (const Fact& fact : visit.facts) {
        origins_.try_emplace(fact.value, map);
        origins_.try_emplace(facts.field(fact.field).any_value, map);
    }
    const int next_region = region_count_;
    for (const Thing& thing : visit.seen.things) {
        if (!thing.reachable || thing.object == 0 || thing.displaced || thing.moving) continue;
        const int region = regions_.try_emplace(thing.key, next_region).first->second;
        region_count_ = std::max(region_count_, region + 1);
        visit.regions.set(region);
    }
}

const Standing& Lore::standing(const Visit& visit) const {
    Standing& standing = visit.standing;
    if (standing.version == facts.version()) return standing;
    standing = {.version = facts.version()};
    rank_facts(visit, standing);
    standing.local = points::region * visit.regions.count();
    float nearest = carrying_distance;
    for (const Thing& thing : visit.seen.things) {
        const bool placed = thing.rests_on != 0 && !wanders(thing.kind);
        if (placed || (thing.gone && !is_tool(thing.kind))) {
            standing.local += placed       ? worth_of_base(thing.rests_on, visit)
                              : thing.gate ? points::opened
                                           : points::removed;
            standing.feats.push_back(placed ? key_of(thing.rests_on, thing.kind) : thing.key);
            if (placed) standing.placings += standing.feats.back();
        }
        if (thing.displaced && thing.solid && !placed && slides(thing.kind)) standing.local += points::strayed;
        const float away = distance(thing.center, visit.seen.hero);
        if (!thing.displaced || thing.solid || placed || away >= nearest) continue;
        nearest = away;
        standing.carried = thing.kind;
    }
    standing.local += points::placed * visit.seen.progress;
    if (visit.seen.progress != 0) standing.feats.push_back(key_of(visit.seen.map, visit.seen.progress));
    for (const Key feat : standing.feats) standing.arrangement += feat;
    return standing;
}

bool Lore::wanders(Key kind) const {
    const auto found = habits_.find(kind);
    return found != habits_.end() && found->second.moves_alone >= 3 &&
           found->second.moves_alone * 8 >= found->second.shifts;
}

bool Lore::is_tool(Key kind) const {
    const auto found = habits_.find(kind);
    return found != habits_.end() && found->second.carried && !wanders(kind);
}

std::vector<Lore::Lift> Lore::lifts() const {
    std::vector<Lift> known;
    for (const auto& [lift, count] : lifts_) {
        if (count >= least_lifts && !wanders(lift.kind)) known.push_back(lift);
    }
    return known;
}

bool Lore::slides(Key kind) const {
    const auto found = habits_.find(kind);
    return found != habits_.end() && found->second.pushed && !wanders(kind);
}

double Lore::smoothed(Key key, double prior, double weight) const {
    const auto found = scores_.find(key);
    return found == scores_.end() ? prior : (found->second.effect + weight * prior) / (found->second.tries + weight);
}

// What is unknown of a class is guessed from the button, and what is unknown with a load from the class.
double Lore::rate(const Option& option, Key carried) const {
    const double of_family = smoothed(option.family, option.prior, 6);
    const double of_kind = smoothed(option.kind, std::max(of_family, option.prior / 10), 2);
    const double rate =
        carried == 0 ? of_kind : smoothed(key_of(option.kind, carried), std::max(of_kind, of_family), 2);
    return std::max(rate, option.least_rate);
}

const Lore::Record* Lore::record(Key move) const {
    const auto found = records_.find(move);
    return found == records_.end() ? nullptr : &found->second;
}

bool Lore::promises(const Record& record, const Visit& visit) const {
    return std::ranges::any_of(record.values, [&](int index) {
        const Facts::FieldValue& value = facts.value(index);
        const Role role = facts.field(value.field).role;
        const Fact* fact = find_fact(visit.facts, value.field);
        if (role == Role::stock) return fact == nullptr;
        return role == Role::story && (fact == nullptr || facts.value(fact->value).depth < value.depth);
    });
}

void Lore::credit(Key move, int value) {
    Record& record = records_[move];
    if (record.values.empty()) fruitful_.push_back(move);
    add_once(record.values, value);
}

double Lore::learn_things(const Visit& from, const Option& option, const Visit& to) {
    double effect = 0;
    for (std::size_t i = 0; i < std::min(from.seen.things.size(), to.seen.things.size()); ++i) {
        const Thing& was = from.seen.things[i];
        const Thing& is = to.seen.things[i];
        if (was.key != is.key || !is.present || distance(was.center, is.center) < 4) continue;
        Habits& habits = habits_[is.kind];
        ++habits.shifts;
        if (is.moving && is.key != option.move.thing && distance(is.center, to.seen.hero) > 64) ++habits.moves_alone;
        if (is.key != option.move.thing || is.interactive || wanders(is.kind)) continue;
        const bool shoved = option.move.verb == Verb::push || option.move.verb == Verb::bring;
        effect = shoved || distance(was.center, is.center) > arms_length ? effects.shift : effects.side_effect;
        habits.pushed = habits.pushed || (option.move.verb == Verb::push && is.solid && !is.moving);
    }
    const Thing* target = to.seen.find(option.move.thing);
    const bool vanished = option.move.thing != 0 && from.seen.find(option.move.thing) != nullptr && target == nullptr;
    return vanished ? effects.removal : effect;
}

// Life that comes back during a blow is from a meal or from time, and not from the blow.
bool Lore::has_profited(const Visit& from, const Option& option, const Visit& to) const {
    if (standing(to).means <= standing(from).means) return false;
    if (option.move.thing == 0 || option.move.verb == Verb::use || option.move.verb == Verb::choose) return true;
    return std::ranges::any_of(to.facts, [&](const Fact& fact) {
        const Fact* was = find_fact(from.facts, fact.field);
        return facts.field(fact.field).item && (was == nullptr || was->number < fact.number);
    });
}

double Lore::learn_gains(const Visit& from, const Option& option, const Visit& to) {
    const Standing& before = standing(from);
    const Standing& after = standing(to);
    double effect = has_profited(from, option, to) ? effects.stock : 0;
    const Fact* gain = nullptr;
    for (const Fact& fact : to.facts) {
        const Facts::Field& field = facts.field(fact.field);
        if (field.role == Role::story && !before.story_values.has(fact.value)) gain = &fact;
        if (field.role == Role::stock && !before.story_values.has(field.any_value) && gain == nullptr) gain = &fact;
    }
    if (gain != nullptr) {
        if (!has_missed(from, option, to)) credit(option.key, gain->value);
        if (from.seen.mode != Mode::free && from.opener != 0) credit(from.opener, gain->value);
        effect = 1;
    }
    if (to.seen.map != from.seen.map || from.seen.mode != Mode::free || to.seen.mode != Mode::free) return effect;
    if (after.carried != before.carried && after.carried != 0) {
        effect = std::max(effect, effects.carrying);
        habits_[after.carried].carried = true;
        const Thing* struck = option.move.verb == Verb::strike ? to.seen.find(option.move.thing) : nullptr;
        if (struck != nullptr && struck->kind == after.carried) ++lifts_[{struck->kind, option.move.number}];
    }
    if (after.local <= before.local) return effect;
    for (const Key feat : after.feats) {
        if (std::ranges::count(before.feats, feat) == 0) add_once(records_[option.key].feats, feat);
    }
    if (after.local - before.local >= points::placed) return 1;
    const Thing* target = to.seen.find(option.move.thing);
    return std::max(effect, target != nullptr && target->gone ? effects.removal : effects.side_effect);
}

// A blow or a push that left its target as it was gets no credit for what happened on the way there.
bool Lore::has_missed(const Visit& from, const Option& option, const Visit& to) const {
    const Verb verb = option.move.verb;
    const Thing* was = from.seen.find(option.move.thing);
    const bool bumps = verb == Verb::use && was != nullptr && was->solid && !was->interactive;
    const bool shoves = verb == Verb::push || verb == Verb::bring;
    if (verb != Verb::strike && verb != Verb::fight && verb != Verb::pelt && !shoves && !bumps) return false;
    const Thing* is = to.seen.find(option.move.thing);
    if (was == nullptr || to.seen.map != from.seen.map || to.seen.mode != Mode::free) return true;
    if (is == nullptr || !is->present) return was->object == 0 && !was->solid;  // A coin is taken by walking.
    const bool moved = distance(was->center, is->center) > 4 && !wanders(is->kind);
    const bool loaded = std::ranges::count(to.seen.things, is->key, &Thing::rests_on) > 0;
    const bool reached = is->reachable && !was->reachable;
    const bool changed = !wanders(is->kind) && has_profited(from, option, to);
    if (shoves) return !moved;
    return !moved && !loaded && !reached && !changed;
}

bool Lore::learn(const Visit& from, const Option& option, const Reply& reply, const Visit* to) {
    Record& record = records_[option.key];
    ++record.tries;
    record.steps += static_cast<double>(reply.steps);
    record.map = key_of(from.seen.map);
    record.faults += reply.fault && !reply.alive ? 1 : 0;
    double effect = 0;
    if (to != nullptr && !to->astray && !from.astray) {
        const bool restarted = to->seen.restarts != from.seen.restarts;
        if (!restarted) facts.learn(from.facts, to->facts, option.key, reply.walked);
        const bool free = from.seen.mode == Mode::free && to->seen.mode == Mode::free;
        if (free && to->seen.map == from.seen.map) effect = learn_things(from, option, *to);
        effect = std::max(effect, learn_gains(from, option, *to));
        if (to->seen.mode == Mode::free && to->seen.zone != from.seen.zone && !restarted) {
            const Key map = key_of(to->seen.map);
            if (map != record.map && std::ranges::count(passages_, option.key) == 0) passages_.push_back(option.key);
            // A zone also changes under a hero who stands on a plate, which is no journey.
            const Key square = square_of(to->seen.hero, place_side);
            const auto is_there = [&](Vec2 place) { return square_of(place, place_side) == square; };
            if (map != record.map || (free && std::ranges::none_of(from.seen.places, is_there))) {
                ++record.journeys;
                record.to_zone = to->seen.zone;
                record.to_map = map;
                effect = 1;
            }
        }
    }
    const bool changed = effect > 0;
    if (to != nullptr && has_missed(from, option, *to)) effect = std::min(effect, effects.side_effect);
    record.successes += effect >= effects.removal ? 1 : 0;
    const Verb verb = option.move.verb;
    if (!reply.lines.empty() && (verb == Verb::use || verb == Verb::choose)) {
        effect = std::max(effect, effects.talk);
        const bool same = std::exchange(record.last_line, reply.lines.back()) == reply.lines.back();
        record.repeats = same && !changed ? record.repeats + 1 : 0;
    }
    if (to != nullptr && !to->astray && to->seen.mode != Mode::free && to->seen.menu != from.seen.menu) {
        effect = std::max(effect, effects.menu);
    }
    const Key carried = standing(from).carried;
    for (const Key key : {option.family, carried == 0 ? option.kind : key_of(option.kind, carried)}) {
        ++scores_[key].tries;
        scores_[key].effect += effect;
    }
    return changed;
}

}  // namespace butai::detail::autoplay
