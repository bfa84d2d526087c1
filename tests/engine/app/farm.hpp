#pragma once

#include "butai/app/game.hpp"
#include "butai/map/map_scene.hpp"
#include "butai/save/saves.hpp"
#include "butai/testing/rehearsal.hpp"

namespace butai::test {

struct Harvest {
    static constexpr auto key = "harvest";
    int turnips = 0;
    void fields(Fields& field) { field("turnips", turnips); }
};

/// Is used, and stays at its default.
struct Weather {
    static constexpr auto key = "weather";
    bool rain = false;
    void fields(Fields& field) { field("rain", rain); }
};

/// Changes cells and objects for good, saves and loads. Stored replays play it, so its rules never change.
class Farm : public MapScene {
public:
    Farm() : MapScene("farm.tmx") {}

protected:
    void update(Step& step) override {
        Random& random = step.random();
        const Input& input = step.input();
        if (input.pressed("action") && !state<Weather>().rain) {
            const int x = random.below(8);
            const Cell cell{x, random.below(4)};
            if (random.chance(0.5F)) tiles().set("ground", cell, Tile{"plain", 3, x % 2 == 0}, Keep::for_good);
            tiles().set_property("ground", cell, "water", random.below(3), Keep::for_good);
            tiles().paint("road", cell, "Paths", "Road", Keep::for_good);
            const std::vector<MapObject> all = objects();
            const MapObject& object = random.pick(all);
            object.remember("visits", object.recall("visits", 0) + 1);
            state<Harvest>().turnips += 1;
        }
        if (input.pressed("up")) service<Saves>().save("1", services().states());
        if (input.pressed("down")) {
            service<Saves>().load("1", services().states());
            services().start<Farm>();
        }
    }
};

inline void farm_game(Game& game) { game.start<Farm>(); }

/// Taps each action, and waits long enough after it for a replay to hold a hash.
inline void work_on_farm(Rehearsal& play, std::initializer_list<const char*> actions) {
    for (const char* action : actions) {
        play.tap(action);
        play.step(60);
    }
}

}  // namespace butai::test
