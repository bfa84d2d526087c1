// Stages a moment in each place of Anchor Isle, and saves the frame. `./run screenshots` packs them into docs/images.
#include <algorithm>
#include <butai/dialogue/variables.hpp>
#include <butai/rpg/dialogue_box.hpp>
#include <butai/rpg/inventory.hpp>
#include <cstdio>
#include <functional>
#include <string>
#include <vector>

#include "anchor/anchor.hpp"
#include "cave/lost_goblin.hpp"
#include "ending/boat.hpp"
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

void home(Shoot& play) {
    play.run(2);
    play.read_dialogue();
    play.walk({0.5F, 1}, 30);
    play.run(3 * notice_steps);
    play.walk({-1, 0}, 16);
    play.run(20);
}

void shop(Shoot& play) {
    play.settle();
    play.walk({0, -1}, 36);
    talk(play.scene(), "Shopkeeper");
    play.read_to("my shelves");
}

void lighthouse(Shoot& play) {
    play.settle();
    play.walk({0, -1}, 42);
    talk(play.scene(), "GreatLamp");
    play.read_to_options();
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

void wood(Shoot& play) {
    play.game().state<Variables>().set("met_nib", true);
    play.settle();
    play.put_hero(play.where("goblin") + Vec2{60, 10});
    play.look_at(play.where("goblin") + Vec2{40, -90});
    play.run(30);
}

void hollow(Shoot& play) {
    play.settle();
    for (const char* flag : {"met_wick", "pond_lit"}) play.game().state<Variables>().set(flag, true);
    play.put_hero(play.where("pond_stand_2"));
    play.look_at(play.where("pond_stand_2") + Vec2{200, -110});
    play.run(30);
}

void cove(Shoot& play) { arrive_at_view(play, "cliffs_cove"); }

void cliffs(Shoot& play) {
    play.settle();
    play.put_hero(play.where("sky_post_1") + Vec2{8, 26});
    play.look_at({420, 300});
    play.throw_at(play.where("sky_post_2"));
    play.run_until("she flies", [&] { return play.hero().flying(); });
    play.run(4);
}

void cave(Shoot& play) {
    play.settle();
    play.put_hero(play.where("store_sluice") + Vec2{-20, 80});
    play.look_at({1070, 270});
    play.throw_at(play.where("store_sluice"));
    play.run(40);
}

void skittles(Shoot& play) {
    play.settle();
    for (Actor& enemy : play.scene().all("enemy")) enemy.release();
    play.put_hero(play.where("lane_post_1") + Vec2{40, -70});
    play.look_at({400, 730});
    play.grab(play.where("lane_rock_1"));
    play.swing_until([&] { return play.anchor().mark() != nullptr; });
    play.throw_at(play.where("lane_plate_1"));
    play.run(5);
}

void bunks(Shoot& play) {
    play.settle();
    for (Actor& enemy : play.scene().all("enemy")) enemy.release();
    const Vec2 shore = Place::of(play.scene()).object("before_drip_gate").position();
    for (LostGoblin& goblin : play.scene().all<LostGoblin>()) goblin.stand_at(shore + Vec2{30, 10});
    play.put_hero(shore + Vec2{0, -16});
    play.throw_at(play.where("gate_torch"));
    play.run(30);
    play.walk({-0.3F, 1}, 46);
    play.walk({-1, 0}, 50);
}

void lair(Shoot& play) {
    play.run(2);
    play.read_dialogue();
    play.put_hero({250, 330});
    play.grab(play.where("lair_rock_1"));
    play.swing(60);
    play.swing_to(-0.3F);
}

void ending(Shoot& play) {
    play.settle();
    talk(play.scene(), "Ending");
    play.read_to("This way");
    play.run_until("the fleet comes in", [&] {
        if (DialogueBox* box = DialogueBox::in(play.scene())) box->advance();
        return play.scene().first<Boat>() != nullptr;
    });
    play.run(280);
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
             {"home", "home", home},
             {"shop", "shop", shop},
             {"lighthouse", "lighthouse_top", lighthouse},
             {"pier", "village", pier},
             {"wood", "wood", wood},
             {"hollow", "wood_hollow", hollow},
             {"cove", "cliffs_cove", cove},
             {"cliffs", "cliffs", cliffs},
             {"cave", "cave_2", cave},
             {"skittles", "cave_7", skittles},
             {"bunks", "cave_8", bunks},
             {"lair", "lair", lair},
             {"ending", "lighthouse_top", ending},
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
