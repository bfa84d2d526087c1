#include "butai/rpg/travel.hpp"

#include "butai/rpg/player.hpp"
#include "map/map_names.hpp"
#include "rpg/world_edges.hpp"

namespace butai {

namespace {

// Waits for its scene's fade, then leaves it.
class Departure final : public Actor {
public:
    explicit Departure(Entrance entrance) : entrance_(std::move(entrance)) {}

    void update(Step& /*step*/) override {
        if (scene().fading()) return;
        auto& travel = scene().service<Travel>();
        MapScene& next = travel.start(entrance_);
        if (travel.fade_steps > 0) next.fade_in(travel.fade_steps);
    }

private:
    Entrance entrance_;
};

}  // namespace

void Travel::use(std::function<MapScene&(Services&, const Entrance&)> starter) { starter_ = std::move(starter); }

void Travel::add_world(const Name& world) {
    services_.assets().get<detail::World>(world);
    worlds_.push_back(world);
}

void Travel::check_ready() const {
    if (!starter_)
        throw Error("say what a map's scene is before going to one: game.service<Travel>().use<MyMapScene>()");
}

MapScene& Travel::start(const Entrance& entrance) {
    check_ready();
    MapScene& scene = starter_(services_, entrance);
    for (const Name& world : worlds_) detail::join_edges(scene, world);
    return scene;
}

void Travel::go(const Entrance& entrance) {
    check_ready();
    if (under_way()) return;
    detail::find_map(services_.assets(), entrance.map);
    Scene& scene = services_.scene();
    for (Player& player : scene.all<Player>()) player.set_active(false);
    if (fade_steps > 0) scene.fade_out(fade_steps);
    departure_ = scene.spawn<Departure>(entrance);
}

}  // namespace butai
