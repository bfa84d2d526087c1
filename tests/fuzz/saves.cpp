#include "butai/save/saves.hpp"

#include "butai/dialogue/variables.hpp"
#include "butai/map/map_scene.hpp"
#include "butai/rpg/inventory.hpp"
#include "butai/rpg/quests.hpp"
#include "loop/game_instance.hpp"
#include "readers.hpp"

namespace butai::fuzz {

namespace {

struct Journey {
    static constexpr auto key = "journey";
    Entrance checkpoint;
    std::int64_t steps = 0;
    void fields(Fields& field) {
        field("checkpoint", checkpoint);
        field("steps", steps);
    }
};

void use_settings(const std::string& bytes) {
    put("user/settings.json", bytes);
    detail::GameInstance play({.assets = stage()}, {.save_folder = stage() + "/user"});
    play.game().assets().warnings() = Warnings(Warnings::Echo::quiet);
    play.start([](Game& game) { game.start<Scene>("empty", Size{64, 64}); });
    play.step();
    play.game().input().bindings();
    const std::string& problem = play.game().service<Settings>().problem();
    if (!problem.empty()) throw Error(problem);
}

// The slots are in memory, as a real folder waits for the disk at each save.
void use_save(const std::string& bytes) {
    Game game({.assets = stage()});
    game.assets().warnings() = Warnings(Warnings::Echo::quiet);
    game.state<Inventory>();
    game.state<Quests>();
    game.state<Variables>();
    game.state<Journey>();
    auto& slots = game.service<Saves>();
    slots.assign(Value::Map{{"save-1.json", bytes}, {"save-2.json", bytes}});
    slots.save("2", game.states());
    require(slots.slot("2").status == SaveStatus::good, "any file can be saved over");

    const SaveSlot slot = slots.load("1", game.states());
    game.start<MapScene>("features");
    game.step();
    const Value state = game.states().to_value();
    slots.save("1", game.states(), slot.summary);
    slots.load("1", game.states());
    require(game.states().to_value() == state, "a state that is saved loads the same");
}

void read_save(const std::string& bytes) {
    bytes.find("\"settings\"") != std::string::npos ? use_settings(bytes) : use_save(bytes);
}

// Each also without its checksum, which no changed file would pass.
Inputs save_seeds() {
    Inputs seeds = files_in("tests/fixtures/saves/format-1", ".json");
    seeds.push_back(files_in("tests/fixtures/saves/anchor-isle-1", ".json")[0]);
    for (std::string text : Inputs(seeds)) {
        constexpr std::string_view start = "\"checksum\": \"";
        seeds.push_back(text.replace(text.find(start) + start.size(), 16, "none"));
    }
    return seeds;
}

}  // namespace

const Reader saves{"saves", read_save, save_seeds};

}  // namespace butai::fuzz
