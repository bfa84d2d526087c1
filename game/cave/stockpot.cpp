#include "cave/stockpot.hpp"

#include <algorithm>
#include <butai/core/files.hpp>
#include <butai/dialogue/variables.hpp>
#include <butai/kit/effects.hpp>
#include <butai/kit/hint.hpp>
#include <butai/kit/objects.hpp>
#include <sstream>

#include "cave/firelight.hpp"
#include "world/place.hpp"

namespace isle {

namespace {
constexpr struct {
    Size footprint{52, 26};
    Vec2 brim{0, -40};  ///< From its foot.
    float light = 150;
} stockpot;

std::string flag_for(const std::string& ingredient) { return "soup_" + ingredient; }
}  // namespace

Stockpot::Stockpot(const MapObject& object)
    : Fixture(object.position(), "sprites/stockpot.json", "simmering", stockpot.footprint) {
    std::istringstream words(text_of(object, "wants"));
    for (std::string word; words >> word;) wants_.push_back(word);
    if (wants_.empty()) object.fail(R"(a Stockpot needs "wants", such as "boot puffer")");
}

bool Stockpot::lacks(const std::string& ingredient) const {
    return std::ranges::count(wants_, ingredient) > 0 && !scene().state<Variables>().flag(flag_for(ingredient));
}

Answer Stockpot::answer(Vec2 /*heading*/) const {
    return std::ranges::any_of(wants_, [this](const std::string& it) { return lacks(it); }) ? Answer::heavy
                                                                                            : Answer::none;
}

Outcome Stockpot::take(const Blow& blow) {
    if (blow.kind == Blow::Kind::strike) return Outcome::blocked;
    auto* load = blow.kind == Blow::Kind::hurl && blow.source != nullptr ? blow.source->as<SpriteActor>() : nullptr;
    if (load == nullptr || answer(blow.direction) == Answer::none) return Outcome::ignored;
    const std::string ingredient = files::stem_of(load->sprite().image.str());
    if (!lacks(ingredient)) {
        scene().emit(Setback{});
        return Outcome::blocked;
    }
    load->release();
    show("gulping", "simmering");
    Effects::of(scene()).show("sprites/splash.json", center() + stockpot.brim);
    play_sound(*this, "sounds/plunk.wav");
    Switches::of(scene()).raise(flag_for(ingredient));
    return Outcome::ignored;  // It is no hit: the splash is all that is seen and heard.
}

void Stockpot::render(Canvas& canvas) const {
    Fixture::render(canvas);
    cast_firelight(canvas, center(), stockpot.light, scene().steps());
}

}  // namespace isle
