#include <butai/app/game.hpp>
#include <butai/dialogue/variables.hpp>
#include <butai/dialogue/vocabulary.hpp>
#include <butai/kit/screens.hpp>
#include <butai/save/settings.hpp>
#include <charconv>

#include "pit/arena.hpp"
#include "subjects.hpp"

namespace isle {

void set_up_pit(Game& game) {
    game.service<ActorRegistry>().add("WaveGate", {});
    game.service<Screens>().modes.push_back({"title.tide_pit", [](Services& services) { start_tide_pit(services); }});
    // It affects play because it changes the closing menu's size, and so what a click there hits.
    game.service<Settings>().define(best_score_setting, 0, {.affects_play = true, .low = 0, .high = Score::most});
    // `$pit_wave` is the wave that she reached on her latest visit.
    game.service<Vocabulary>().command("tide_pit", [&game](const Resume& resume) {
        Arena& arena = game.push<Arena>(PitOptions{.visit = true});
        arena.on<WaveBegan>([&game, &arena] { game.state<Variables>().set("pit_wave", arena.waves().number()); });
        arena.on<Left>(resume);
    });
}

void start_tide_pit(Services& game, PitOptions options) { game.start<Arena>(options); }

std::optional<PitOptions> pit_named(std::string_view map) {
    constexpr std::string_view with_crowd = "tide_pit:";
    if (map == "tide_pit" || map == "tide_pit.tmx") return PitOptions{};
    if (!map.starts_with(with_crowd)) return std::nullopt;

    PitOptions options;
    const char* end = map.data() + map.size();
    const int most = WaveTuning{}.most_at_once;
    if (std::from_chars(map.data() + with_crowd.size(), end, options.crowd).ptr != end || options.crowd < 1 ||
        options.crowd > most) {
        throw Error("--map " + std::string(map) + ": the crowd must be a number from 1 to " + std::to_string(most));
    }
    return options;
}

}  // namespace isle
