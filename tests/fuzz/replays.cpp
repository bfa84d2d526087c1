#include "butai/save/saves.hpp"
#include "engine/app/wanderer.hpp"
#include "loop/game_instance.hpp"
#include "readers.hpp"

namespace butai::fuzz {

namespace {

void read_replay(const std::string& bytes) {
    detail::GameInstance play({.assets = stage()}, {.replay = put("input.replay", bytes)});
    play.game().assets().warnings() = Warnings(Warnings::Echo::quiet);
    play.start(test::wanderer_game());
    play.game().service<Saves>().slots();
    for (int step = 0; step < 130 && !play.over(); ++step) play.step();
}

Inputs replay_seeds() { return files_in("tests/fixtures/replays", ".replay"); }

}  // namespace

const Reader replays{"replays", read_replay, replay_seeds};

}  // namespace butai::fuzz
