#include "interface/leads.hpp"

#include <algorithm>
#include <butai/core/files.hpp>
#include <butai/rpg/door.hpp>
#include <cstdlib>
#include <string>
#include <string_view>
#include <utility>

namespace isle {

namespace {

/// The maps that the story passes through, in order.
constexpr std::string_view main_road[] = {"village", "wood",   "wood_hollow", "cliffs_cove", "cliffs_ridge",
                                          "cliffs",  "cave_1", "cave_2",      "cave_3",      "cave_4",
                                          "cave_5",  "cave_6", "lair"};
/// The map that each of these opens from. Any other map off the road opens from the village.
constexpr std::pair<std::string_view, std::string_view> byways[] = {
    {"wood_cellar", "wood"},        {"cliffs_wreck", "cliffs_cove"}, {"cliffs_race", "cliffs_cove"},
    {"cliffs_reef", "cliffs_cove"}, {"cave_secret", "cave_3"},       {"cave_7", "cave_5"},
    {"cave_8", "cave_5"},           {"lighthouse_top", "lighthouse"}};

std::string_view opens_from(std::string_view map) {
    const auto* byway = std::ranges::find(byways, map, &std::pair<std::string_view, std::string_view>::first);
    return byway != std::end(byways) ? byway->second : "village";
}

bool is_on_road(std::string_view map) { return std::ranges::count(main_road, map) > 0; }

int milestone(std::string_view map) {
    while (!is_on_road(map)) map = opens_from(map);
    return static_cast<int>(std::ranges::find(main_road, map) - main_road);
}

/// How many doors lie between two maps, by the road.
int doors_between(std::string_view from, std::string_view to) {
    if (from == to) return 0;
    if (!is_on_road(to) && opens_from(to) == from) return 1;
    if (!is_on_road(from)) return 1 + doors_between(opens_from(from), to);
    if (!is_on_road(to)) return 1 + doors_between(from, opens_from(to));
    return std::abs(milestone(from) - milestone(to));
}

std::optional<Vec2> door_toward(const kit::Place& place, std::string_view goal) {
    const auto doors_left = [&](const Door& door) {
        return doors_between(files::stem_of(door.destination().map), goal);
    };
    const Door* best = nullptr;
    for (const Door& door : place.all<Door>()) {
        if (best == nullptr || doors_left(door) < doors_left(*best)) best = &door;
    }
    return best != nullptr ? std::optional(best->center()) : std::nullopt;
}

}  // namespace

Quest story_so_far(const Services& game) {
    const std::string_view stage = game.state<Quests>().stage(main_quest);
    return {main_quest, std::string(stage.empty() ? "see_keeper" : stage)};
}

const std::vector<Item>& story_steps(const Services& game) { return game.assets().get<ItemTable>("leads.csv").all(); }

const Item* next_step(kit::Place& place) {
    const std::string stage = story_so_far(place.services()).stage;
    const int here = milestone(files::stem_of(place.entrance().map));
    const Item* last_open = nullptr;
    for (const Item& step : story_steps(place.services())) {
        const std::string& until = step.text("until");
        if (step.text("stage") != stage || (!until.empty() && place.switches().holds(Condition(until)))) continue;
        if (milestone(step.text("map")) >= here) return &step;
        last_open = &step;
    }
    return last_open;
}

std::optional<Lead> lead_in(kit::Place& place) {
    const Item* step = next_step(place);
    if (step == nullptr) return std::nullopt;
    Lead lead{main_quest, "lead." + step->id};
    if (files::stem_of(place.entrance().map) != step->text("map")) {
        lead.point = door_toward(place, step->text("map"));
        return lead;
    }
    for (const MapObject& object : place.objects()) {
        if (object.name() == step->text("goal")) lead.point = object.bounds().center();
    }
    return lead;
}

}  // namespace isle
