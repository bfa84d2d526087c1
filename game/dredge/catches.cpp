#include "dredge/catches.hpp"

#include <array>
#include <butai/kit/effects.hpp>
#include <butai/kit/objects.hpp>
#include <butai/scene/scene.hpp>
#include <string>

#include "enemies/crab.hpp"
#include "enemies/goblin.hpp"
#include "enemies/puffer.hpp"
#include "enemies/slime.hpp"
#include "enemies/urchin.hpp"
#include "things/pot.hpp"
#include "things/rock.hpp"

namespace isle {

namespace {

// A load that nothing breaks. It is too light for a plate.
class Boot : public Breakable {
public:
    explicit Boot(Vec2 foot) : Breakable(foot, "sprites/boot.json") {
        on<Spawned>([this] { play_sound(*this, "sounds/squelch.wav"); });
        on<Bumped>([this] { play_sound(*this, "sounds/squelch.wav"); });
    }
};

template <class T>
Actor& spawn_catch(Scene& scene, Vec2 feet) {
    return scene.spawn<T>(feet);
}

constexpr std::array catches{
    Catch{"Boot", "sprites/boot.json", spawn_catch<Boot>},
    Catch{"Urchin", "sprites/urchin.json", spawn_catch<Urchin>},
    Catch{"Puffer", "sprites/puffer.json", spawn_catch<Puffer>},
    Catch{"Crab", "sprites/crab.json", spawn_catch<Crab>},
    Catch{"Goblin", "sprites/goblin.json", spawn_catch<Goblin>},
    Catch{"Pot", "sprites/pot.json", spawn_catch<Pot>},
    Catch{"Rock", "sprites/rock.json", spawn_catch<Rock>},
    Catch{"Slime", "sprites/slime.json", spawn_catch<Slime>},
};

}  // namespace

const Catch* catch_of(const MapObject& object, std::string_view property) {
    const std::string name = text_of(object, property);
    if (name.empty()) return nullptr;
    std::string known;
    for (const Catch& kind : catches) {
        if (kind.name == name) return &kind;
        known += (known.empty() ? "" : ", ") + std::string(kind.name);
    }
    object.fail('"' + std::string(property) + "\" is \"" + name + "\", and must be one of " + known);
}

}  // namespace isle
