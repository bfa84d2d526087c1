// The content check of what a player can get to, within maps and through their doors.
#include <algorithm>
#include <cmath>

#include "app/enter_map.hpp"
#include "butai/scene/sprite_actor.hpp"
#include "check/check_rules.hpp"
#include "navigation/path_search.hpp"

namespace butai::detail {

namespace {

// Cells are this wide, so a reached place lies within three quarters of it from wherever a player can stand.
constexpr float cell = 16;
constexpr float touching = cell * 0.75F;
constexpr PathOptions flooding{.avoid = Avoid::standing, .limit = 1 << 24, .cell = cell};

// The places of one map that a player gets to from the seeds that it is given.
class FloodFill {
public:
    FloodFill(MapScene& map, const CheckRules& rules) : map_(map), player_(player_of(map)) {
        for (const Name& tag : rules.barring) {
            player_.stop_passing(tag);
            player_.stop_ignoring(tag);
        }
        for (SpriteActor& mover : map.all<SpriteActor>()) mover.set_hittable(&mover == &player_);
        for (const MapObject& object : map.objects()) {
            if (object.actor() != nullptr && std::ranges::count(rules.opening, object.class_name()) > 0) {
                object.actor()->set_hittable(false);
            }
            const auto [first, last] = rules.ways.equal_range(object.class_name());
            for (auto way = first; way != last; ++way) ways_.emplace_back(object, &way->second);
        }
    }

    bool empty() const { return places_.empty(); }

    void spread_from(Vec2 seed) {
        std::size_t next = places_.size();
        walk_from(seed);
        for (; next < places_.size(); ++next) {
            for (const auto& [object, way] : ways_) {
                if (const std::optional<Vec2> landing = (*way)(map_, object, places_[next])) walk_from(*landing);
            }
        }
    }

    void spread_from_edges() {
        const Size size = map_.size();
        for (int i = 0; static_cast<float>(i) * cell < std::max(size.width, size.height); ++i) {
            const float at = (static_cast<float>(i) + 0.5F) * cell;
            if (at < size.width) {
                spread_from({at, 0});
                spread_from({at, size.height});
            }
            if (at < size.height) {
                spread_from({0, at});
                spread_from({size.width, at});
            }
        }
    }

    /// Whether the player's hit area comes within `margin` of `area`.
    bool comes_to(const Rect& area, float margin) const {
        const Vec2 half = player_.bounds().size().half();
        const Rect centers =
            Rect{area.top_left() - half, {area.width + 2 * half.x, area.height + 2 * half.y}}.grown(margin);
        return std::ranges::any_of(places_, [&](Vec2 place) { return centers.contains(place); });
    }

private:
    static std::pair<float, float> cell_of(Vec2 place) {
        return {std::floor(place.x / cell), std::floor(place.y / cell)};
    }

    void walk_from(Vec2 seed) {
        if (cells_.contains(cell_of(checked_goal(seed))) || !tried_.emplace(seed.x, seed.y).second) return;
        PathFinder& finder = PathFinder::of(map_);
        const std::optional<Vec2> start = finder.walkable(player_, flooding).settle(seed);
        if (!start || cells_.contains(cell_of(*start))) return;
        for (const Vec2 place : finder.flood(player_, *start, flooding)) {
            if (cells_.insert(cell_of(place)).second) places_.push_back(place);
        }
    }

    MapScene& map_;
    SpriteActor& player_;
    std::vector<std::pair<MapObject, const Checks::Way*>> ways_;
    std::vector<Vec2> places_;
    std::set<std::pair<float, float>> cells_;
    std::set<std::pair<float, float>> tried_;
};

class ReachabilitySearch {
public:
    ReachabilitySearch(Game& game, const std::vector<std::string>& maps, const std::set<std::string>& joined)
        : game_(game), joined_(joined) {
        for (const std::string& name : maps) maps_[name];
    }

    // From each of `starts` through every door that is come to. What earlier calls reached is left as it is, or the
    // way back from beyond a blocked door would hide the block.
    void set_out(const std::vector<std::string>& starts) {
        for (const std::string& name : starts) arrive({.map = name});
        while (!due_.empty()) visit(due_.extract(due_.begin()).value());
        for (auto& [name, map] : maps_) map.settled = !map.spots.empty();
    }

    void report(Faults& faults) const {
        for (const auto& [name, map] : maps_) {
            for (const std::string& fault : map.faults.all()) faults.add(Source{}, fault);
        }
    }

private:
    struct Map {
        std::set<std::string> spots;  // At which it is entered. The empty name is its own start.
        std::set<std::string> reached;
        Faults faults;
        bool settled = false;
    };

    void arrive(const Entrance& entrance) {
        const auto found = maps_.find(entrance.map);
        if (found == maps_.end() || found->second.settled) return;
        Map& map = found->second;
        if (map.spots.insert(entrance.spot).second && !map.reached.contains(entrance.spot)) due_.insert(entrance.map);
    }

    void visit(const std::string& name) {
        Map& known = maps_.at(name);
        known.faults = {};
        MapScene& map = enter_map(game_, {.map = name});
        FloodFill flood(map, CheckRules::of(game_));
        for (const std::string& spot : known.spots) {
            // A door to a spot that is not there is a fault of its own.
            Vec2 seed = map.arrival();
            if (!spot.empty()) Faults().attempt([&] { seed = map.object(spot).bounds().center(); });
            flood.spread_from(seed);
        }
        if (joined_.contains(name)) flood.spread_from_edges();
        if (flood.empty()) {
            return known.faults.add(Source{map.assets().path_of(name)}, "a player has no room to stand on arriving");
        }
        for (const MapObject& object : map.objects()) look_for(object, map, flood, known);
    }

    void look_for(const MapObject& object, const MapScene& map, const FloodFill& flood, Map& known) {
        if (!is_thing(object)) return;
        std::optional<Entrance> beyond;
        Faults().attempt([&] { beyond = destination_of(map, object); });
        const bool spot = object.class_name() == "Spot";
        const float margin = spot || beyond ? touching : std::max(game_.service<Checks>().reach, touching);
        const Actor* actor = object.actor();
        if (flood.comes_to(object.bounds(), margin) || (actor != nullptr && flood.comes_to(actor->bounds(), margin))) {
            if (spot && !object.name().empty()) known.reached.insert(object.name());
            if (beyond) arrive(*beyond);
        } else if (!CheckRules::of(game_).exempts(object)) {
            known.faults.add(object, "no player can reach this " + object.class_name());
        }
    }

    Game& game_;
    const std::set<std::string>& joined_;
    std::map<std::string, Map> maps_;
    std::set<std::string> due_;
};

}  // namespace

void check_reach(Game& game, const std::vector<std::string>& maps, const std::string& first,
                 const std::set<std::string>& joined, Faults& faults) {
    ReachabilitySearch search(game, maps, joined);
    search.set_out({first});
    search.set_out(maps);  // The game has its own ways to those that no door leads to.
    search.report(faults);
}

}  // namespace butai::detail
