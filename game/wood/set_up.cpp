#include <butai/app/game.hpp>
#include <butai/check/checks.hpp>
#include <butai/dialogue/vocabulary.hpp>
#include <butai/kit/classes.hpp>
#include <butai/kit/place.hpp>
#include <optional>
#include <string>

#include "subjects.hpp"
#include "wood/armored_den.hpp"
#include "wood/camera_room.hpp"
#include "wood/catapult.hpp"
#include "wood/drumcap.hpp"
#include "wood/gurt.hpp"
#include "wood/lurker.hpp"
#include "wood/runaway_den.hpp"
#include "wood/toad.hpp"
#include "wood/turnip.hpp"

namespace isle {

namespace {

std::optional<Vec2> ride_catapult(MapScene& /*map*/, const MapObject& object, Vec2 from) {
    constexpr float on_it = 40;
    const std::optional<MapObject> lands = object.linked("lands");
    if (!lands || lands->class_name() == "Stewpot" || distance(from, object.position()) > on_it) return std::nullopt;
    return lands->position();
}

// `<<gurt POSE>>` has him hold a pose, and `<<gurt POSE SPOT>>` has him leap there first.
void add_gurt_command(Game& game) {
    const auto direct = [&game](const Resume& resume, const std::string& pose, const std::optional<std::string>& spot) {
        kit::Place& place = kit::Place::current(game);
        Gurt* gurt = place.first<Gurt>();
        if (gurt == nullptr) throw Error("Gurt is not here");
        if (spot) return gurt->leap_to(place.object(*spot).position(), Name(pose), resume);
        gurt->hold_pose(Name(pose));
        resume();
    };
    game.service<Vocabulary>().command("gurt", direct);
}

}  // namespace

void set_up_wood(Game& game) {
    using Kind = Field::Kind;
    const Field when{"when", Kind::condition};
    const Field flag{"flag", Kind::flag};
    const Field signal{"signal", Kind::signal};
    const Field limit{"limit", Kind::amount, 3};
    const Field first_hit{"first_hit", Kind::signal};
    const Field second_hit{"second_hit", Kind::signal};
    add_class<CameraRoom>(game, "CameraRoom", {when, signal, {"view", Kind::link}});
    add_class<Catapult>(game, "Catapult",
                        {{"seesaw"}, {"down", Kind::plain, false}, {"lands", Kind::link}, signal, flag});
    add_class<PaddedDen>(game, "PaddedDen", {when, flag, limit, first_hit, second_hit});
    add_class<IronDen>(game, "IronDen", {when, flag, limit, first_hit, second_hit});
    add_class<RunawayDen>(game, "RunawayDen", {when, flag, first_hit, second_hit});
    add_class<Gurt>(game, "Gurt", {when});
    add_gurt_command(game);
    add_class<Lurker>(game, "Lurker", {signal, flag});
    add_class<Turnip>(game, "Turnip");
    add_class<Stewpot>(game, "Stewpot", {flag});
    add_class<Toad>(game, "Toad");
    add_class<Drumcap>(game, "Drumcap", {{"loose", Kind::plain, false}});
    add_class<LilyPad>(game, "LilyPad");
    add_class<Moonlily>(game, "Moonlily", {signal, flag, {"until", Kind::condition}});

    auto& checks = game.service<Checks>();
    checks.opens("Catapult");
    checks.way("Catapult", ride_catapult);
    // What she works from across the water, and the porter behind his hedge.
    checks.exempt([](const MapObject& object) {
        const std::string& kind = object.class_name();
        return kind == "Drumcap" || kind == "LilyPad" || kind == "Moonlily" || kind == "Toad" ||
               object.name() == "porter" || object.name() == "porter_pot" ||
               (kind == "Stake" && object.name().ends_with("_perch"));
    });
}

}  // namespace isle
