#include "playtest/chooser.hpp"

#include <numeric>
#include <utility>

namespace butai::detail::autoplay {

namespace {

// Only sums, products and roots are taken, which are the same on every system.
constexpr struct {
    double untried = 30;
    double new_story = 8;
    double new_detail = 2.5;
    double unwalked = 2.5;
    double walked = 0.2;
    double promise = 40;
    double feat = 14;
    double unvisited_zone = 10;
    double unvisited_map = 3;
    double known_way = 0.15;
    double most_repeats = 4;
    double pull = 30;
    double rooted = 40;      ///< With this much done in a scene, which leaving would undo, a pull is half as strong.
    double pull_kept = 0.7;  ///< Through each door.
    double leaving_menu = 0.3;
    double cheap_steps = 200;
    double long_shot = 0.1;
} weights;

}  // namespace

std::size_t draw(const std::vector<double>& weights, Random& random) {
    double left = std::accumulate(weights.begin(), weights.end(), 0.0) * random.uniform();
    for (std::size_t i = 0; i + 1 < weights.size(); ++i) {
        left -= weights[i];
        if (left < 0) return i;
    }
    return weights.size() - 1;
}

int Chooser::count(Key context) const {
    const auto found = counts_.find(context);
    return found == counts_.end() ? 0 : found->second;
}

Key Chooser::context_of(const Standing& standing, const Option& option) const {
    const Key means = option.move.verb == Verb::choose ? standing.stocks : standing.arrangement;
    return key_of(option.key, standing.chapter + means + standing.carried + option.posture);
}

// For each other map, how near it is to one where something is to be had.
Chooser::Pulls Chooser::pulls_on(const Visit& visit) const {
    const Key here = key_of(visit.seen.map);
    const Key chapter = lore_.standing(visit).chapter;
    Pulls pulls;
    if (home_ != 0 && home_ != here) pulls[home_] = 1;
    for (const Key move : lore_.fruitful()) {
        const Lore::Record& record = *lore_.record(move);
        if (record.map == here || count(key_of(move, chapter)) > 0 || !lore_.promises(record, visit)) continue;
        pulls[record.map] = 1;
    }
    for (bool spreading = !pulls.empty(); std::exchange(spreading, false);) {
        for (const Key move : lore_.passages()) {
            const Lore::Record& record = *lore_.record(move);
            const auto beyond = pulls.find(record.to_map);
            if (record.map == here || beyond == pulls.end()) continue;
            const double pull = beyond->second * weights.pull_kept;
            if (pull <= pulls[record.map]) continue;
            pulls[record.map] = pull;
            spreading = true;
        }
    }
    return pulls;
}

double Chooser::interest_in(const Standing& standing, const Option& option) const {
    const auto found = tries_.find(option.key);
    if (found == tries_.end()) return weights.untried;
    const Tries& tries = found->second;
    const double weariness = std::sqrt(static_cast<double>(tries.count));
    // What has never given anything may have been out of reach until the scene was as it is now.
    const Lore::Record* record = lore_.record(option.key);
    const bool unrewarded =
        option.move.verb == Verb::use && record != nullptr && record->values.empty() && record->last_line == 0;
    if (unrewarded && count(key_of(option.key, standing.arrangement, 0)) == 0) return weights.untried / weariness;
    const bool new_story =
        !standing.story_values.within(tries.with_any) || !tries.with_every.within(standing.story_values);
    if (new_story) return weights.new_story / weariness;
    return (standing.other_values.within(tries.with_any) ? 1 : weights.new_detail) / weariness;
}

double Chooser::lure_of(const Visit& visit, const Option& option, const Lore::Record& record,
                        const Pulls& pulls) const {
    const Standing& standing = lore_.standing(visit);
    const double tries = std::max(1, record.tries);
    const double reliability = std::max(0.1, record.successes / tries);
    // What went with a move only by chance, such as a fall or a blow, should not draw the search to it.
    const bool deliberate = option.move.verb == Verb::use || option.move.verb == Verb::choose;
    double lure = 0;
    if (lore_.promises(record, visit)) {
        lure += weights.promise * (deliberate ? std::max(0.5, reliability) : reliability * reliability) /
                (1 + count(key_of(option.key, standing.chapter)));
    }
    const auto lacking = [&](Key feat) { return std::ranges::count(standing.feats, feat) == 0; };
    if (std::ranges::any_of(record.feats, lacking)) lure += weights.feat * reliability * reliability;
    if (record.journeys == 0 || record.to_zone == visit.seen.zone) return lure;
    const double share = record.journeys / tries;
    if (count(key_of(record.to_zone, standing.chapter + standing.placings)) == 0) {
        lure += (record.to_map == record.map ? weights.unvisited_zone : weights.unvisited_map) * share * share;
    }
    const auto pull = pulls.find(record.to_map);
    if (pull == pulls.end()) return lure;
    const double at_stake = standing.local / weights.rooted;
    return lure + weights.pull * pull->second * share * share / (1 + at_stake * at_stake);
}

Chooser::Choice Chooser::choose(const Visit& visit, Random& random) const {
    const Standing& standing = lore_.standing(visit);
    std::vector<Option> options = options_in(visit, lore_);
    const Pulls pulls = pulls_on(visit);
    std::vector<double> all;
    for (const Option& option : options) {
        const Lore::Record* record = lore_.record(option.key);
        // Unlikely moves are many, so each counts for less than its rate.
        const double rate = lore_.rate(option, standing.carried);
        double weight = curiosity_ * rate * std::sqrt(rate) * interest_in(standing, option);
        // A long walk is worth less for a long shot.
        double steps = option.walk / (rate < weights.long_shot ? 1 : 4);
        if (record != nullptr) {
            if (record->journeys > 0) weight *= weights.known_way;
            weight /= std::min(1.0 + record->repeats, weights.most_repeats);
            weight += lure_of(visit, option, *record, pulls);
            weight /= 1 + 20.0 * record->faults * record->faults;
            steps += record->steps / (record->tries + 1) / 2;
        }
        // A skill differs from try to try, so it wears off more slowly.
        const double again = 1 + count(context_of(standing, option));
        const bool varies = option.move.verb == Verb::skill || option.move.verb == Verb::pelt;
        all.push_back(weight * option.share * weights.cheap_steps / (weights.cheap_steps + steps) /
                      (again * (varies ? 1 : again)));
    }

    std::vector<Vec2> unwalked;
    for (const Vec2 place : visit.seen.places) {
        if (!walked_.contains(key_of(key_of(visit.seen.map), square_of(place, place_side)))) unwalked.push_back(place);
    }
    for (const std::vector<Vec2>* places : {&std::as_const(unwalked), &visit.seen.places}) {
        if (places->empty()) continue;
        const Option& walk = options.emplace_back(walk_option(visit, random.pick(*places)));
        const double again = 1 + (tries_.contains(walk.key) ? tries_.at(walk.key).count : 0);
        all.push_back(curiosity_ * (places == &unwalked ? weights.unwalked : weights.walked) / (again * again));
    }

    const double appetite = std::accumulate(all.begin(), all.end(), 0.0);
    if (visit.seen.closable) all.back() += curiosity_ * weights.leaving_menu;
    Option option = options[draw(all, random)];
    option.move.seed = random.next();
    return {option, appetite};
}

void Chooser::note_try(const Visit& visit, const Option& option) {
    const Standing& standing = lore_.standing(visit);
    Tries& tries = tries_[option.key];
    if (tries.count++ == 0) tries.with_every = standing.story_values;
    tries.with_every.keep_only(standing.story_values);
    tries.with_any.add(standing.story_values);
    tries.with_any.add(standing.other_values);
    ++counts_[context_of(standing, option)];
    ++counts_[key_of(option.key, standing.chapter)];
    ++counts_[key_of(option.key, standing.arrangement, 0)];
}

void Chooser::note_arrival(const Visit& visit, const std::vector<Footprint>& footprints) {
    const Standing& standing = lore_.standing(visit);
    ++counts_[key_of(visit.seen.zone, standing.chapter + standing.placings)];
    for (const Footprint& print : footprints) {
        walked_.insert(key_of(print.map, square_of(Vec2{print.x, print.y} * Footprint::side, place_side)));
    }
}

}  // namespace butai::detail::autoplay
