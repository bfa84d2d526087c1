// Stages moments of Anchor Isle, and saves the frames. `./run screenshots` packs them into docs/images.
#include <algorithm>
#include <butai/rpg/dialogue_box.hpp>
#include <butai/rpg/inventory.hpp>
#include <cstdio>
#include <functional>
#include <string>
#include <vector>

#include "anchor/anchor.hpp"
#include "film.hpp"
#include "hero/hero.hpp"
#include "pier/gull.hpp"
#include "pit/swarmer.hpp"
#include "shoot.hpp"
#include "things/pot.hpp"
#include "views.hpp"
#include "world/place.hpp"

namespace isle {
namespace {

template <class T>
int count_in(Shoot& play, const Rect& area) {
    int count = 0;
    for (const T& actor : play.scene().all<T>()) count += area.contains(actor.center()) ? 1 : 0;
    return count;
}

void title(Shoot& play) { play.run(200); }

void square(Shoot& play) {
    play.settle();
    play.put_hero({900, 690});
    play.grab(play.scene().nearest<Pot>(play.hero().center())->center());
    play.walk({0.6F, 1}, 52);
    play.look_at({972, 668});
    play.swing_to(0.1F);
}

void village(Shoot& play) {
    play.settle();
    play.game().state<Inventory>().remove("anchor");
    play.put_hero({1520, 398});
    play.run(60);
    talk(play.scene(), "KeeperCall");
    play.read_to("tiny footprints");
    play.hero().face({1, 0});
    play.look_at({1590, 366});
    play.run(2);
}

void pier(Shoot& play) {
    play.settle();
    talk(play.scene(), "PierGame");
    play.read_to_end();
    play.run(600);
    play.run_until("three gulls are in view", [&] { return count_in<Gull>(play, {200, 70, 400, 200}) >= 3; });
    play.point_at(play.scene().nearest<Gull>({360, 160})->center());
    play.tap_button("mouse:left");
    play.run(12);
}

void tide_pit(Shoot& play) {
    play.run_until("an enemy is within reach",
                   [&] { return play.scene().nearest<Swarmer>(play.hero().center(), {}, 150) != nullptr; });
    const Vec2 way = play.scene().nearest<Swarmer>(play.hero().center())->center() - play.hero().center();
    play.walk(way, 16);
    play.hold("anchor");
    play.run(10);
    play.swing(26);
}

constexpr struct {
    const char* name;
    const char* map;
    void (*stage)(Shoot&);
} shots[] = {{"title", "", title},
             {"village", "village", village},
             {"square", "village", square},
             {"pier", "village", pier},
             {"tide-pit", "tide_pit:400", tide_pit},
             {"anchor.1", "wood", film_a_hurl},
             {"anchor.2", "cliffs_cove", film_a_drop},
             {"anchor.3", "cliffs", film_a_flight},
             {"anchor.4", "cave_2", film_the_tide},
             {"anchor.5", "lair", film_bellback}};

}  // namespace
}  // namespace isle

int main(int argc, char** argv) {
    if (argc < 2) {
        std::fputs(
            "usage: isle-pictures FOLDER [NAME...]\nWith names, it takes only the pictures that begin with one.\n",
            stderr);
        return 2;
    }
    const std::vector<std::string> wanted(argv + 2, argv + argc);
    int status = 0;
    const auto take = [&](const std::string& name, const std::string& map,
                          const std::function<void(isle::Shoot&)>& stage) {
        const auto begins_it = [&](const std::string& start) { return name.starts_with(start); };
        if (!wanted.empty() && std::ranges::none_of(wanted, begins_it)) return;
        try {
            isle::Shoot play(map, std::string(argv[1]) + "/" + name);
            stage(play);
            play.save();
        } catch (const std::exception& error) {
            std::fprintf(stderr, "%s: %s\n", name.c_str(), error.what());
            status = 1;
        }
    };
    for (const auto& shot : isle::shots) take(shot.name, shot.map, shot.stage);
    for (const std::string& map : isle::all_maps()) {
        take("place-" + map, map, [&](isle::Shoot& play) { isle::stage_view(play, map); });
    }
    return status;
}
