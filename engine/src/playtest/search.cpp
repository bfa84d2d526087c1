#include "playtest/search.hpp"

#include <utility>

namespace butai::detail::autoplay {

namespace {

constexpr struct {
    int zone = 8;
    int value = 2;
    int place = 1;
    int most = 12;  ///< That one situation can claim.
} worth;

constexpr struct {
    double full_appetite = 20;
    double dull_appetite = 12;  ///< Below this a lane may go back,
    float leaving_dull = 0.6F;  ///< with at most this chance.
    double stall = 3000;        ///< Steps without a find, after which a map is picked half as often.
    double furthest = 6;        ///< How much more often the map of the furthest situation is picked,
    double unfinished = 1;      ///< and one with doors or people that were never reached.
    double frontier = 0.65;     ///< The share of steps that go to the newest of such maps, until a goal is reached.
    int frontier_maps = 2;
    double most_debt = 20'000;  ///< Steps by which that share can be missed or passed.
    float recall = 0.35F;       ///< The chance that a lane elsewhere goes back, while it is missed.
    double older = 0.3;         ///< What each of those weighs against the one found after it.
    double patience = 200'000;  ///< Steps without a find, after which one weighs half as much.
    float prospecting = 0.6F;   ///< The share of picks in a map that go to where something unreached is near.
    float near = 150;           ///< From this many pixels away, it draws a quarter as many.
    float out_of_sight = 1000;
    int fresh_picks = 20;  ///< After so many, it draws half as many.
    int story_first = 4;   ///< What saved progress weighs in half of the picks, against that in the scene.
    float greedy = 0.65F;  ///< The share of picks that favor the furthest situations, until a goal is reached.
    int most_rejections = 4;
    int highest_tally = 20;  ///< The level past which a count makes no new cell.
    float thing_square = 32;
    float hero_square = 128;
} picking;

constexpr struct {
    int points = 64;  ///< For each one of the item.
    int most = 12;
} hoarding;

}  // namespace

Search::Search(const Lore& lore, VisitPtr start, double curiosity, Key home)
    : lore_(lore), chooser_(lore, curiosity, home), hurries_(curiosity < 1), furthest_(std::move(start)) {
    add(VisitPtr(furthest_), {});
}

int Search::hoard_in(const Visit& visit) const {
    const Fact* fact = find_fact(visit.facts, hoarded_);
    return fact != nullptr ? std::min(lore_.facts.value(fact->value).level, hoarding.most) : 0;
}

// Each item in turn, and first the one that was found last, as it is likely the hardest to come by.
void Search::hoard_another() {
    const int count = static_cast<int>(lore_.facts.fields().size());
    const auto is_counted = [](const Facts::Field& field) { return field.item && field.role != Role::story; };
    do {
        hoarded_ = hoarded_ < 0 ? count - 1 : hoarded_ - 1;
    } while (hoarded_ >= 0 && !is_counted(lore_.facts.field(hoarded_)));
}

int Search::story_of(const Visit& visit) const {
    return lore_.standing(visit).story + hoarding.points * hoard_in(visit);
}

int Search::rank_of(const Visit& visit, int story_weight) const {
    const Standing& standing = lore_.standing(visit);
    return (standing.near + hoarding.points * hoard_in(visit)) * story_weight + standing.local;
}

std::vector<Search::Feature> Search::features_of(const Visit& visit) const {
    const Situation& seen = visit.seen;
    const Standing& standing = lore_.standing(visit);
    std::vector<Feature> features;
    const auto add = [&, map = key_of(seen.map, seen.goals)](int kind, Key key, int value) {
        features.push_back({key_of(map + key, kind), value, kind == 1 ? picking.story_first : 1});
    };
    if (seen.mode != Mode::free) {
        add(0, seen.menu, worth.most);
        if (seen.had_hero) return features;
    }
    add(1, seen.zone, worth.zone);
    add(2, key_of(seen.zone, standing.carried, standing.placings), worth.zone);
    add(3, square_of(seen.hero, picking.hero_square), worth.place);
    for (const Key feat : standing.feats) add(4, feat + seen.zone, worth.value);
    for (const Thing& thing : seen.things) {
        if (thing.gone || lore_.wanders(thing.kind) || thing.object == 0) continue;
        add(5, thing.key + (thing.displaced ? square_of(thing.center, picking.thing_square) : 0), worth.value);
    }
    auto fact = visit.facts.begin();
    for (int index = 0; index < std::ssize(lore_.facts.fields()); ++index) {
        const Facts::Field& field = lore_.facts.field(index);
        const int value = fact != visit.facts.end() && fact->field == index ? fact++->value : field.any_value;
        const bool countless = field.role == Role::tally && lore_.facts.value(value).level > picking.highest_tally;
        if (field.role == Role::drift || countless || (field.visits && hurries_)) continue;
        add(6, key_of(value), field.role == Role::story || field.role == Role::stock ? worth.value : worth.place);
    }
    return features;
}

// Whether it shows a thing, a place or a part of the story for the first time.
bool Search::note_finds(const Visit& visit) {
    bool found = false;
    const auto note = [&](Key key) {
        const bool is_new = seen_.insert(key).second;
        found = found || is_new;
        return is_new;
    };
    for (const Thing& thing : visit.seen.things) {
        if (thing.reachable && note(thing.key)) ++things_reached_;
    }
    const Key map = key_of(visit.seen.map);
    for (const Vec2 place : visit.seen.places) note(map + square_of(place, picking.hero_square));
    for (const Key feat : lore_.standing(visit).feats) note(key_of(feat));
    for (const Fact& fact : visit.facts) {
        const Role role = lore_.facts.field(fact.field).role;
        // A crop that has grown a stage is news. So are more means, to a search that needs them for something.
        if (role == Role::stock && (hurries_ || lore_.facts.field(fact.field).of_map)) note(key_of(fact.value));
        if (role == Role::story && note(key_of(fact.value))) hoarded_ = -1;
        if (role == Role::stock) note(key_of(lore_.facts.field(fact.field).any_value));
    }
    note(key_of(visit.seen.goals, 0));
    return found;
}

void Search::note_prospects(const VisitPtr& visit, Area& area) {
    std::erase_if(area.prospects, [&](const Prospect& prospect) { return has_reached(prospect.thing); });
    for (const Thing& thing : visit->seen.things) {
        if (!thing.present || thing.object == 0 || thing.displaced || has_reached(thing.key)) continue;
        const auto known = std::ranges::find(area.prospects, thing.key, &Prospect::thing);
        if (known == area.prospects.end()) {
            area.prospects.push_back({thing.key, thing.door || thing.interactive, thing.gap, visit});
        } else if (thing.gap < known->gap - place_side) {
            *known = {thing.key, known->matters, thing.gap, visit};
        } else if (thing.gap < known->gap + place_side && rank_of(*visit, 1) > rank_of(*known->vantage, 1)) {
            known->vantage = visit;
        }
    }
}

Search::News Search::add(const VisitPtr& visit, const Reply& reply) {
    chooser_.note_arrival(*visit, reply.footprints);
    Area& area = areas_[visit->seen.map];
    if (!area.best) newest_first_.insert(newest_first_.begin(), &area);
    const Standing& standing = lore_.standing(*visit);
    bool finds = note_finds(*visit);
    bool advance = finds;
    for (const Key line : reply.lines) advance = (!hurries_ && seen_.insert(line).second) || advance;
    note_prospects(visit, area);
    if (advance) area.stall = 0;
    const auto leads = [&](const VisitPtr& other) { return story_of(*visit) - story_of(*other); };
    const int further = standing.story - lore_.standing(*furthest_).story;
    if (further >= points::possession) advance = finds = true;
    if (further >= 0) furthest_ = visit;
    if (area.best && leads(area.best) >= points::possession) area.stall /= 2;
    if (!area.best || leads(area.best) > 0) area.best = visit;
    if (advance) longest_idle_ = std::max(longest_idle_, std::exchange(idle_moves_, 0));
    // A larger hoard is followed up like a find, but is none until somebody wants it.
    const int hoard = hoard_in(*visit);
    if (hoard > 1 && seen_.insert(key_of(hoarded_, hoard, 0)).second) advance = finds = true;
    if (advance) moves_on_hoard_ = 0;
    if (finds) last_find_ = moves_;

    const auto entry = std::make_shared<Entry>(Entry{visit, 0, moves_, picking.full_appetite});
    bool gains = false;
    for (const Feature& feature : features_of(*visit)) {
        EntryPtr& cell = cells_[feature.key];
        if (cell == entry) continue;
        const int lead = cell ? rank_of(*visit, feature.story_weight) - rank_of(*cell->visit, feature.story_weight) : 1;
        if (lead == 0) {
            const int richer = standing.means - lore_.standing(*cell->visit).means;
            if (richer < 0 || (richer == 0 && visit->trail->steps >= cell->visit->trail->steps)) continue;
        }
        if (lead < 0) continue;
        gains = gains || lead > 0;
        entry->picks = lead > 0 ? 0 : std::min(entry->picks, cell->picks);
        entry->claim += feature.worth;
        if (cell) cell->claim -= feature.worth;
        cell = entry;
    }
    if (entry->claim > 0) {
        area.entries.push_back(entry);
        entries_[visit.get()] = entry.get();
    }
    const bool lags = standing.near + points::story <= lore_.standing(*area.best).near;
    return advance ? News::advance : gains && !lags ? News::better : News::none;
}

bool Search::Area::is_unfinished() const { return std::ranges::any_of(prospects, &Prospect::matters); }

// The frontier is the newest maps that are unfinished.
bool Search::is_at_frontier(const Area& area) const {
    int newer = 0;
    for (const Area* each : newest_first_) {
        if (each == &area) break;
        newer += each->is_unfinished() ? 1 : 0;
    }
    return area.is_unfinished() && newer < picking.frontier_maps;
}

bool Search::owes_frontier() const {
    return frontier_debt_ > 0 && furthest_->seen.goals == 0 && !hurries_ &&
           std::ranges::any_of(newest_first_, &Area::is_unfinished);
}

Search::Area& Search::pick_area(Random& random) {
    const bool at_frontier = owes_frontier();
    const int furthest = story_of(*furthest_);
    double recency = 1;
    std::vector<double> weights;
    for (const Area* area : newest_first_) {
        if (at_frontier) {
            weights.push_back(area->is_unfinished() ? recency / (picking.patience + area->stall) : 0);
            if (area->is_unfinished()) recency *= picking.older;
            continue;
        }
        const bool leads = story_of(*area->best) + points::possession > furthest;
        const double weight = 1 + (leads ? picking.furthest : 0) + (area->is_unfinished() ? picking.unfinished : 0);
        const bool before_the_hero = !area->best->seen.had_hero && furthest_->seen.had_hero;
        weights.push_back((before_the_hero ? 0.5 : weight) / (picking.stall + area->stall));
    }
    return *newest_first_[draw(weights, random)];
}

// A zone from which something unreached is near, or 0 for any.
Key Search::pick_zone(Area& area, Random& random) {
    if (area.prospects.empty() || furthest_->seen.goals != 0 || !random.chance(picking.prospecting)) return 0;
    std::vector<double> weights;
    for (const Prospect& prospect : area.prospects) {
        const double far = 1 + std::min(prospect.gap, picking.out_of_sight) / picking.near;
        weights.push_back(1 / (far * far * (picking.fresh_picks + prospect.picks)));
    }
    Prospect& prospect = area.prospects[draw(weights, random)];
    ++prospect.picks;
    return prospect.vantage->seen.zone;
}

Search::Entry& Search::pick_entry(Area& area, Key zone, Random& random) {
    std::erase_if(area.entries, [&](const EntryPtr& entry) {
        if (entry->claim <= 0) entries_.erase(entry->visit.get());
        return entry->claim <= 0;
    });
    const int story_weight = random.chance(0.5F) ? picking.story_first : 1;
    int best = 0;
    std::vector<Entry*> entries;
    for (const EntryPtr& entry : area.entries) {
        if (zone == 0 || entry->visit->seen.zone == zone) entries.push_back(entry.get());
    }
    if (entries.empty()) return pick_entry(area, 0, random);
    for (const Entry* entry : entries) best = std::max(best, rank_of(*entry->visit, story_weight));
    const bool greedy = random.chance(furthest_->seen.goals == 0 || hurries_ ? picking.greedy : picking.greedy / 2);
    std::vector<double> weights;
    for (const Entry* entry : entries) {
        const double behind = 1 + static_cast<double>(best - rank_of(*entry->visit, story_weight)) / points::possession;
        const double weight = std::min(entry->claim, worth.most) *
                              (std::min(entry->appetite, picking.full_appetite) + 0.01) / (4 + entry->picks);
        weights.push_back(greedy ? weight / (behind * behind * behind) : hurries_ ? weight / behind : weight);
    }
    return *entries[draw(weights, random)];
}

// An appetite is brought up to date only when its situation is picked, and one that has faded is passed over.
Search::Plan Search::go_back(Random& random) {
    Area& area = pick_area(random);
    const Key zone = pick_zone(area, random);
    for (int rejections = 0;; ++rejections) {
        Entry& entry = pick_entry(area, zone, random);
        const Chooser::Choice choice = chooser_.choose(*entry.visit, random);
        const double expected = std::min(std::exchange(entry.appetite, choice.appetite), picking.full_appetite);
        if (choice.appetite < expected * random.uniform() && rejections < picking.most_rejections) continue;
        ++entry.picks;
        chooser_.note_try(*entry.visit, choice.option);
        return {entry.visit, choice.option};
    }
}

Search::Plan Search::go_on(const VisitPtr& visit, Random& random) {
    const Chooser::Choice choice = chooser_.choose(*visit, random);
    if (const auto found = entries_.find(visit.get()); found != entries_.end()) {
        found->second->appetite = choice.appetite;
    }
    const bool dull = visit->seen.mode == Mode::free && choice.appetite < picking.dull_appetite * random.uniform();
    if (dull && random.chance(picking.leaving_dull)) return go_back(random);
    const auto area = areas_.find(visit->seen.map);
    const bool strays = visit->seen.mode == Mode::free && area != areas_.end() && !is_at_frontier(area->second);
    if (strays && owes_frontier() && random.chance(picking.recall)) return go_back(random);
    if (!visit->astray) chooser_.note_try(*visit, choice.option);
    return {visit, choice.option};
}

void Search::spend(const Visit& from, std::int64_t steps) {
    constexpr double least_cost = 30;  // A move in a menu takes few steps, and is no cheaper to the explorer.
    steps_ += steps;
    ++moves_;
    if (from.seen.mode == Mode::free || !from.paused) {
        ++idle_moves_;
        if (++moves_on_hoard_ % enough_idle_moves() == 0) hoard_another();
    }
    const auto area = areas_.find(from.seen.map);
    if (area == areas_.end()) return;
    const double cost = std::max(least_cost, static_cast<double>(steps));
    area->second.stall += cost;
    frontier_debt_ += cost * (picking.frontier - (is_at_frontier(area->second) ? 1 : 0));
    frontier_debt_ = std::clamp(frontier_debt_, -picking.most_debt, picking.most_debt);
}

}  // namespace butai::detail::autoplay
