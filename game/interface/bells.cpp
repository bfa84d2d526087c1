#include "interface/bells.hpp"

#include <algorithm>
#include <butai/app/game.hpp>
#include <butai/check/checks.hpp>
#include <butai/core/files.hpp>
#include <butai/kit/classes.hpp>
#include <butai/kit/notices.hpp>
#include <butai/kit/objects.hpp>
#include <butai/kit/place.hpp>
#include <butai/kit/screens.hpp>

#include "interface/bell_screen.hpp"

namespace isle {

namespace {

constexpr float bell_earshot = 72;

bool same_bell(const KnownBell& a, const KnownBell& b) { return a.map == b.map && a.name == b.name; }

}  // namespace

void KnownBell::fields(Fields& field) {
    field("map", map);
    field("name", name);
    field("when", when);
}

TravelBell::TravelBell(const MapObject& object)
    : SavePoint(object), self_{.name = object.name(), .when = text_of(object, "when")} {}

void TravelBell::update(Step& step) {
    SavePoint::update(step);
    if (still_ringing_ && distance(kit::Place::of(scene()).hero().center(), center()) > bell_earshot) {
        still_ringing_ = false;
    }
}

void TravelBell::ring() {
    self_.map = files::stem_of(kit::Place::of(scene()).entrance().map);
    const std::vector<KnownBell> others = answering();
    if (still_ringing_ && !others.empty()) {
        show("ring", "idle");
        dressed(scene().services().push<BellScreen>(self_, others));
        return;
    }
    auto& known = scene().state<KnownBells>().all;
    const auto kept = std::ranges::find_if(known, [this](const KnownBell& bell) { return same_bell(bell, self_); });
    if (kept != known.end()) {
        *kept = self_;
    } else {
        known.push_back(self_);
    }
    SavePoint::ring();
    still_ringing_ = true;
    if (!others.empty()) Notices::of(scene()).think("bells.again");
}

// A save may know a bell whose map an update has taken away.
std::vector<KnownBell> TravelBell::answering() {
    std::vector<KnownBell> bells = scene().state<KnownBells>().all;
    std::erase_if(bells, [this](const KnownBell& bell) {
        return same_bell(bell, self_) || !scene().assets().has("maps/" + bell.map + ".tmx") ||
               !Switches::of(scene()).holds(Condition(bell.when));
    });
    return bells;
}

void add_bells(Game& game) {
    add_class<TravelBell>(game, "SavePoint", {{"sheet"}, {"when", Field::Kind::condition}});
    game.service<Checks>().add([](MapScene& map, Faults& faults) {
        for (const MapObject& bell : map.objects("SavePoint")) {
            if (bell.name().empty()) faults.add(bell, "a bell needs a name, by which she travels to it");
        }
    });
}

}  // namespace isle
