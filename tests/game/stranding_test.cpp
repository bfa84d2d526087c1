// A search over where the hero can be in the sea cave, at either tide. Gates count as open: `CaveLeftHalfDone` plays
// those.
#include <algorithm>
#include <butai/core/files.hpp>
#include <butai/dialogue/variables.hpp>
#include <butai/kit/barrier.hpp>
#include <map>
#include <set>

#include "cave_room.hpp"
#include "terrain/terrain.hpp"
#include "tide/blowhole.hpp"
#include "winch/drawbridge.hpp"

namespace isle {
namespace {

constexpr float grain = 16;
constexpr float chain = AnchorTuning{}.chain - 4;
constexpr float aimed_hurl = 270;
constexpr float stray_hurl = 288;

/// A stretch of ground that hangs together, at one tide.
struct Shore {
    std::string map;
    bool high = false;
    int part = -1;

    friend auto operator<=>(const Shore&, const Shore&) = default;
};

/// One map at one tide, cut into its shores.
struct Survey {
    std::map<Cell, int> parts;

    static Vec2 middle(Cell cell) { return Vec2{cell.x, cell.y} * grain; }

    explicit Survey(const Hero& hero) {
        const Rect whole{{}, hero.scene().size()};
        const auto free = [&](Cell cell) {
            return whole.contains(middle(cell)) && hero.fits_at(middle(cell) - hero.hit_area().center());
        };
        int count = 0;
        for (Cell seed; middle(seed).y < whole.height; seed = {0, seed.y + 1}) {
            for (; middle(seed).x < whole.width; ++seed.x, ++count) {
                for (std::vector<Cell> due{seed}; !due.empty();) {
                    const Cell cell = due.back();
                    due.pop_back();
                    if (parts.contains(cell) || !free(cell)) continue;
                    parts[cell] = count;
                    due.insert(
                        due.end(),
                        {{cell.x + 1, cell.y}, {cell.x - 1, cell.y}, {cell.x, cell.y + 1}, {cell.x, cell.y - 1}});
                }
            }
        }
    }

    /// That of the nearest ground within a tile and a half, or -1.
    int part_at(Vec2 point) const {
        int part = -1;
        float nearest = 48;
        for (const auto& [cell, number] : parts) {
            if (distance(middle(cell), point) >= nearest) continue;
            nearest = distance(middle(cell), point);
            part = number;
        }
        return part;
    }
};

class CaveSearch {
public:
    /// `left_out` names an object to do without.
    explicit CaveSearch(std::string left_out = "") : left_out_(std::move(left_out)) {
        for (const auto look : {&CaveSearch::survey, &CaveSearch::link}) {
            for (const char* map :
                 {"cave_1", "cave_2", "cave_3", "cave_4", "cave_5", "cave_6", "cave_7", "cave_8", "cave_secret"}) {
                for (const bool high : {false, true}) (this->*look)(enter(map, high), Shore{map, high});
            }
        }
    }

    /// The shores that she can come to, and from which there is no way to the lair.
    std::set<Shore> traps() const {
        Links back;
        for (const auto& [from, to] : sure_) back.emplace(to, from);
        const std::set<Shore> safe = spread({Shore{"lair"}}, back);
        std::set<Shore> found = reached();
        std::erase_if(found, [&](const Shore& shore) { return safe.contains(shore); });
        return found;
    }
    std::set<Shore> reached() const { return spread(starts_, possible_); }

private:
    using Links = std::set<std::pair<Shore, Shore>>;

    static std::set<Shore> spread(std::set<Shore> shores, const Links& links) {
        for (std::size_t before = 0; before != shores.size();) {
            before = shores.size();
            for (const auto& [from, to] : links) {
                if (shores.contains(from)) shores.insert(to);
            }
        }
        return shores;
    }

    Place& enter(const std::string& map, bool high) {
        play_.game().state<Variables>().set("tide_in", high);
        play_.game().service<Travel>().start({.map = map});
        play_.step(2);
        Place& place = play_.place();
        for (Barrier& barrier : place.all<Barrier>()) barrier.release();
        for (SpriteActor& thing : place.all<SpriteActor>()) thing.set_hittable(&thing == &place.hero());
        for (const MapObject& stake : place.objects("Stake")) stake.actor()->release();
        place.hero().stop_passing("gap");
        return place;
    }

    void survey(Place& place, const Shore& here) {
        surveys_.emplace(here, place.hero());
        for (const MapObject& spot : place.objects("Spot")) spots_[{here.map, spot.name()}] = spot.position();
    }

    Shore shore_at(const Shore& map, Vec2 point) const { return {map.map, map.high, surveys_.at(map).part_at(point)}; }

    void add(const Shore& from, const Shore& to, bool sure = true) {
        if (from.part < 0 || (to.part < 0 && to.map != "lair")) return;
        possible_.emplace(from, to);
        if (sure) sure_.emplace(from, to);
    }

    void link(Place& place, const Shore& here) {
        const Survey& ground = surveys_.at(here);
        const Shore turned{here.map, !here.high};
        const auto each_in_reach = [&](const Actor& thing, float range, const auto& act) {
            for (const auto& [cell, part] : ground.parts) {
                const Vec2 at = Survey::middle(cell);
                if (distance(at, thing.center()) > range || wall_between(place, at, thing.center(), &thing)) continue;
                act(Shore{here.map, here.high, part}, cell);
            }
        };
        // Where she is once the tide has turned: there, or washed to the sluice.
        const auto after_turning = [&](Cell cell, const Actor& sluice) {
            const auto& parts = surveys_.at(turned).parts;
            const auto found = parts.find(cell);
            if (found != parts.end()) return Shore{here.map, turned.high, found->second};
            const bool washed = ground_at(place, Survey::middle(cell), 12) == Ground::firm;
            return washed ? shore_at(turned, sluice.center() + Vec2{0, 26}) : turned;
        };
        std::set<Shore> armed;
        for (const MapObject& ripple : place.objects("Ripple")) {
            if (ripple.actor() == nullptr) continue;
            each_in_reach(*ripple.actor(), chain, [&](const Shore& from, Cell /*cell*/) {
                if (ripple.properties().has("load")) armed.insert(from);
                for (const MapObject& stones : place.objects("Stones")) {
                    if (stones.get("when", "") != ripple.get("flag", "")) continue;
                    const Vec2 half{stones.bounds().width / 2 + grain, 0};
                    const Shore west = shore_at(here, stones.bounds().center() - half);
                    const Shore east = shore_at(here, stones.bounds().center() + half);
                    if (from == west || from == east) add(from, from == west ? east : west);
                }
            });
        }
        for (const MapObject& object : place.objects()) {
            const std::string& kind = object.class_name();
            const Actor* thing = object.actor();
            if (thing == nullptr || (!left_out_.empty() && object.name() == left_out_)) continue;
            if (kind == "SavePoint" || object.name() == "to_cliffs") {
                starts_.insert(shore_at(here, thing->center()));
            } else if (kind == "Door") {
                if (here.map == "cave_1" && object.name() == "to_cave_6") continue;  // It opens from the far end.
                const Shore beyond{files::stem_of(object.get("map", "")), here.high};
                const auto spot = spots_.find({beyond.map, object.get("spot", "")});
                add(shore_at(here, thing->center()),
                    spot != spots_.end() ? shore_at(beyond, spot->second) : Shore{beyond.map});
            } else if (const auto* bridge = thing->as<Drawbridge>()) {
                add(shore_at(here, bridge->tip()), shore_at(here, bridge->hinge() * 1.5F - bridge->tip() / 2));
            } else if ((kind == "Post" || kind == "Pile") && answer_of(*thing, {}) == Answer::post) {
                const Shore landing = shore_at(here, thing->center());
                each_in_reach(*thing, AnchorTuning{}.long_chain, [&](const Shore& from, Cell cell) {
                    add(from, landing, distance(Survey::middle(cell), thing->center()) <= chain);
                });
            } else if (const auto* hole = thing->as<Blowhole>()) {
                const bool tidal = object.get("tidal", false);
                if (tidal && here.high) continue;
                add(shore_at(here, hole->center()), shore_at(tidal ? turned : here, hole->landing()));
            } else if (kind == "Sluice") {
                each_in_reach(*thing, stray_hurl, [&](const Shore& from, Cell cell) {
                    const float range = armed.contains(from) ? aimed_hurl : chain;
                    add(from, after_turning(cell, *thing), distance(Survey::middle(cell), thing->center()) <= range);
                });
                if (here.high || object.get("seconds", 0) == 0) continue;
                for (const auto& [cell, part] : ground.parts) add({here.map, false, part}, after_turning(cell, *thing));
            }
        }
    }

    Playing play_{"cave_1"};
    std::string left_out_;
    std::map<Shore, Survey> surveys_;
    std::map<std::pair<std::string, std::string>, Vec2> spots_;
    std::set<Shore> starts_;  // The cave's mouth and its bells, to which she can come at either tide.
    Links possible_;          // With luck or the long chain.
    Links sure_;
};

std::set<std::string> names_of(const std::set<Shore>& shores) {
    std::set<std::string> names;
    for (const Shore& shore : shores)
        names.insert(shore.map + (shore.high ? " high " : " low ") + std::to_string(shore.part));
    return names;
}

TEST(SeaCave, HasNoShoreOnWhichATideStrandsHer) {
    const CaveSearch search;
    EXPECT_GT(search.reached().size(), 40U);
    EXPECT_EQ(names_of(search.traps()), std::set<std::string>{});
}

TEST(SeaCave, WouldStrandHerWithoutTheDocksSluice) { EXPECT_FALSE(CaveSearch("dock_sluice").traps().empty()); }

}  // namespace
}  // namespace isle
