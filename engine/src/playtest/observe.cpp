// What a session sees after each move.
#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "butai/dialogue/variables.hpp"
#include "butai/rpg/dialogue_box.hpp"
#include "butai/rpg/door.hpp"
#include "butai/rpg/inventory.hpp"
#include "butai/text/strings.hpp"
#include "map/map_memory.hpp"
#include "playtest/session.hpp"
#include "rpg/stair_route.hpp"
#include "ui/menu_state.hpp"

namespace butai::detail::autoplay {

namespace {

// Flattens the saved states into readings.
class StateReader {
public:
    explicit StateReader(Situation& situation) : situation_(situation) {}

    void read(const Game& game) {
        // Maps are read as they are kept, as packing them for a save costs more than a move.
        auto& maps = const_cast<MapMemory&>(game.state<MapMemory>()).maps;
        auto kept = std::exchange(maps, {});
        const Value states = game.states().to_value();
        maps = std::move(kept);
        const std::vector<std::string>& bookkeeping = GuideRules::of(game).bookkeeping;
        for (const auto& [key, state] : states.as_map()) {
            if (std::ranges::count(bookkeeping, key) == 0) add(key, state);
        }
        in_maps_ = true;
        for (const auto& [name, map] : maps) {
            path_ = name;
            for (auto& [object, memories] : map.objects.all_by_key()) add(object, std::move(memories));
            for (const auto& [path, layer] : map.layers) {
                Key cells = layer.tiles.hash();
                for (const auto& [property, values] : layer.properties) cells = key_of(cells, values.hash());
                add(path, std::to_string(cells));
            }
        }
    }

private:
    void add(std::string_view name, const Value& value) {
        const std::size_t length = path_.size();
        path_.append(length == 0 ? "" : "/").append(name);
        if (value.type() == Value::Type::map) {
            for (const auto& [key, member] : value.as_map()) add(key, member);
        } else if (value.type() == Value::Type::list) {
            add_list(value);
        } else if (!value.is_null() && value != false && value != 0 && value != "") {
            add_reading(value);
        }
        path_.resize(length);
    }

    // An element goes by its `id` or `name`, so that it stays the same field when the list is reordered.
    void add_list(const Value& list) {
        const Value::List& elements = list.as_list();
        if (elements.empty()) return;
        const Value::Type type = elements.front().type();
        if (type != Value::Type::map && type != Value::Type::string) return add_reading(list);
        for (std::size_t i = 0; i < elements.size(); ++i) {
            const Value& element = elements[i];
            const char* label = element.find("id") != nullptr ? "id" : "name";
            const Value* name = element.find(label);
            if (element.type() == Value::Type::string) {
                add(element.as_string(), true);
            } else if (name != nullptr && name->type() == Value::Type::string && element.as_map().size() > 1) {
                Value::Map rest = element.as_map();
                rest.erase(label);
                add(name->as_string(), std::move(rest));
            } else {
                add(std::to_string(i), element);
            }
        }
    }

    void add_reading(const Value& value) {
        constexpr std::size_t most = 4096;
        if (situation_.readings.size() == most) return;
        const bool visits = path_.starts_with(Variables::key) && !path_.starts_with("butai.variables/values/");
        situation_.readings.push_back({key_of(path_), value.hash(), value.is_number() ? value.as_real() : 0,
                                       value.is_number(), visits, path_.starts_with(Inventory::key), in_maps_});
        const std::size_t start = situation_.field_names.size();
        situation_.field_names += path_;
        std::replace(situation_.field_names.begin() + static_cast<std::ptrdiff_t>(start), situation_.field_names.end(),
                     '\n', ' ');
        situation_.field_names += '\n';
    }

    Situation& situation_;
    std::string path_;
    bool in_maps_ = false;
};

// Numbers are left out, as prices, counts and play times would make one entry many.
Key key_of_words(const Session& session, const Phrase& phrase) {
    std::string words = phrase.in(session.game().service<Strings>()).text;
    std::erase_if(words, [](char c) { return c >= '0' && c <= '9'; });
    return key_of(words);
}

std::uint8_t walls_round(const Player& hero, const Actor& thing) {
    constexpr float probe = 10;
    const Rect box = thing.bounds();
    const Vec2 middle = box.center();
    const Vec2 sides[] = {{box.x - probe, middle.y},
                          {box.right() + probe, middle.y},
                          {middle.x, box.y - probe},
                          {middle.x, box.bottom() + probe}};
    const auto is_wall = [&](const Actor& other) { return other.fixed() && hero.is_stopped_by(other); };
    std::uint8_t walls = 0;
    for (std::size_t i = 0; i < std::size(sides); ++i) {
        const bool outside = !Rect{{}, hero.scene().size()}.contains(sides[i]);
        if (outside || std::ranges::any_of(hero.scene().actors_at(sides[i]), is_wall)) walls |= bit(i);
    }
    return walls;
}

Key base_of(const Player& hero, const Actor& thing, const Roster& roster) {
    constexpr float largest = 64;  // A larger area is a trigger or a region, which nothing is put on.
    for (const Roster::Member& member : roster.first_members()) {
        const Actor* base = member.actor.get();
        if (base == nullptr || base == &thing || !base->hittable() || hero.is_stopped_by(*base)) continue;
        if (std::max(member.home.width, member.home.height) > largest || base->center() != member.home.center()) {
            continue;
        }
        if (base->as<Door>() == nullptr && member.home.grown(2).contains(thing.center())) return member.key;
    }
    return 0;
}

void measure_way(Ground& ground, const std::vector<const Ground::Spot*>& places, const Rect& area, float reach,
                 Thing& thing) {
    const Ground::Spot* best = ground.nearest(area, reach);
    thing.reachable = best != nullptr;
    thing.gap = best != nullptr ? gap_between(ground.box_at(best->place), area) : WalkGrid::endless;
    if (best == nullptr) {
        const Vec2 middle = area.center();
        const auto found = std::ranges::min_element(
            places, {}, [&](const auto* spot) { return (spot->place - middle).length_squared(); });
        if (found == places.end()) return;
        best = *found;
        thing.gap = gap_between(ground.box_at(best->place), area);
    }
    thing.walk = best->walked;
}

void try_stairs(const Player& hero, const Actor& actor, Thing& thing) {
    const std::optional<Vec2> stairs = StairRoute().next(hero, {}, &actor);
    if (!stairs) return;
    thing.reachable = true;
    thing.gap = 0;
    thing.walk = distance(hero.center(), *stairs) + distance(*stairs, actor.center());
}

Thing describe(const Session& session, const Roster::Member& member) {
    const Player& hero = *session.hero();
    Thing thing{.key = member.key, .kind = member.kind, .object = member.object, .center = member.home.center()};
    thing.gate = member.gate;
    thing.displaced = member.was_present && Roster::displaced(member);
    const Actor* actor = member.actor.get();
    thing.present = actor != nullptr && actor->hittable();
    thing.gone = member.was_present && !thing.present && !thing.displaced;
    if (actor == nullptr) return thing;
    thing.center = actor->center();
    thing.moving = actor->movement() != Vec2{};
    if (!thing.present) return thing;
    thing.solid = hero.is_stopped_by(*actor);
    thing.pushable = Roster::pushable(*actor);
    thing.interactive = actor->has_handler<Interact>();
    thing.door = actor->as<Door>() != nullptr;
    if (thing.displaced) thing.rests_on = base_of(hero, *actor, session.roster());
    if (thing.displaced && thing.solid) thing.walls = walls_round(hero, *actor);
    for (std::size_t i = 0; session.hints() && i < session.rules().skills.size(); ++i) {
        if (session.rules().skills[i].suits(*actor)) thing.skills |= static_cast<std::uint32_t>(bit(i));
    }
    return thing;
}

std::vector<const Ground::Spot*> sample_places(const Ground& ground, Situation& situation) {
    constexpr float between_exits = 128;
    constexpr float edge_margin = 12;
    std::vector<const Ground::Spot*> places;
    std::unordered_set<std::int64_t> squares;
    std::unordered_set<Key> exits;
    for (const Ground::Spot& spot : ground.spots()) {
        const auto square = [](float at) { return static_cast<std::int64_t>(std::floor(at / place_side)); };
        if (squares.insert(square(spot.place.y) * 1'000'003 + square(spot.place.x)).second) {
            places.push_back(&spot);
            situation.places.push_back(spot.place);
        }
        const Vec2 outward = ground.outward(spot.place, edge_margin);
        if (!spot.dropped && outward == Vec2{}) continue;
        if (exits.insert(key_of(square_of(spot.place, between_exits), square_of(outward, 1))).second) {
            situation.exits.push_back({spot.place, outward});
        }
    }
    return places;
}

void observe_scene(Session& session, Situation& situation) {
    const Player& hero = *session.hero();
    Ground& ground = session.flood(session.roster().obstacles(hero, Roster::Solids::lasting));
    const std::vector<const Ground::Spot*> places = sample_places(ground, situation);
    Key landmarks = 0;
    for (const Roster::Member& member : session.roster().members(hero)) {
        Thing& thing = situation.things.emplace_back(describe(session, member));
        const float reach = thing.interactive ? std::max(arms_length, hero.size().width * 0.75F) : arms_length;
        if (thing.present) measure_way(ground, places, member.actor->bounds(), reach, thing);
        if (thing.present && !thing.reachable) try_stairs(hero, *member.actor, thing);
        if (member.was_present && ground.nearest(member.home, arms_length) != nullptr) landmarks += member.key;
    }
    if (landmarks == 0) {
        for (const Vec2 place : situation.places) landmarks = std::max(landmarks, square_of(place, place_side));
    }
    situation.zone = key_of(session.map(), landmarks);
    if (!session.hints()) return;
    for (const auto& measure : session.rules().measures) situation.progress += measure(hero.scene());
}

}  // namespace

std::vector<Key> entry_keys(const Session& session, const Menu& menu) {
    const Source& question = session.last_line();
    const DialogueBox* box = DialogueBox::in(menu.scene());
    const bool answers = box != nullptr && box->menu() == &menu;
    Key heading = answers ? key_of(question.file, question.line)
                          : key_of(name_of(menu.scene()), key_of_words(session, MenuState::of(menu).options.title));
    if (menu.count() > 0 && !menu.widget(0).selectable()) heading += key_of_words(session, menu.widget(0).label);
    std::vector<Key> keys;
    std::unordered_map<Key, int> repeats;
    for (int i = 0; i < menu.count(); ++i) {
        const ui::Widget& widget = menu.widget(i);
        const Key words = key_of_words(session, widget.label);
        const int repeat = repeats[words]++;
        keys.push_back(widget.selectable() && widget.enabled ? key_of(heading, words, repeat) : 0);
    }
    return keys;
}

void observe(Session& session, Situation& situation) {
    const Game& game = session.game();
    StateReader(situation).read(game);
    for (const ItemStack& stack : game.state<Inventory>().all()) situation.items.push_back(stack.id);
    situation.buttons = static_cast<int>(game.input().actions().size());
    if (situation.mode == Mode::free) {
        observe_scene(session, situation);
    } else if (situation.mode == Mode::menu) {
        const Menu& menu = *session.menu();
        situation.closable = MenuState::of(menu).options.closable;
        situation.entries = entry_keys(session, menu);
        std::erase(situation.entries, 0);
        for (const Key entry : situation.entries) situation.menu += entry;
    } else {
        // A scene that only runs, such as the credits, is new for its first minutes.
        const Scene& top = game.scene();
        situation.menu = key_of(name_of(top), std::min<std::int64_t>(top.steps() / (10 * steps_per_second), 30));
    }
}

}  // namespace butai::detail::autoplay
