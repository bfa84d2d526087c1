#include "village/hen.hpp"

#include <butai/kit/effects.hpp>
#include <butai/kit/objects.hpp>
#include <utility>
#include <vector>

#include "village/china.hpp"
#include "world/place.hpp"

namespace isle {

namespace {
constexpr struct {
    float shy = 52;    ///< She does not stay this near Mina.
    float range = 44;  ///< How far from her place she scratches.
    float longest_dart = 220;
    int least_rest = 16;
    int most_rest = 44;
    int longest_run = 200;
    float nest_height = 14;
} hen_tuning;
}  // namespace

Hen::Hen(const MapObject& object)
    : Figure(feet_of(object), sheet_of(object, "sprites/hen_white.json"), {16, 10}, {"hen", "event"}),
      home_(feet_of(object)),
      goal_(home_) {
    set_walk_speed(object.get("speed", 1.2F));
    for (const char* tag : {"china", "basket", "villager", "player"}) pass(tag);
    on<Grabbed>([this] { play_sound(*this, "sounds/cluck.wav"); });
    on<Landed>([this](const Landed& landed) {
        if (landed.ground != Ground::firm || !fits_at(position())) stand_at(home_);
        startle();
    });
}

void Hen::update(Step& step) {
    if (load_.update()) return play("held");
    if (nested_) return;
    if (!run_.ready()) {
        run_.step();
        if (flustered_) play("held");
        if (distance(center(), goal_) > speed()) return walk((goal_ - center()).normalized());
        run_.start(0);
    }
    rest_.step();
    const Vec2 mina = Place::of(scene()).hero().center();
    if (!rest_.ready() && distance(center(), mina) > hen_tuning.shy) return;
    flustered_ = distance(center(), mina) <= hen_tuning.shy;
    if (flustered_) scene().audio().play("sounds/cluck.wav", {.volume = 0.5F, .max_copies = 1});
    goal_ = next_goal(step.random(), mina);
    run_.start(hen_tuning.longest_run);
    rest_.start(step.random().between(hen_tuning.least_rest, hen_tuning.most_rest));
}

Vec2 Hen::next_goal(Random& random, Vec2 mina) const {
    std::vector<Vec2> covers;
    for (const China& china : scene().all<China>()) {
        const float way = distance(china.cover(), center());
        const bool elsewhere = way > hen_tuning.shy && way < hen_tuning.longest_dart;
        if (elsewhere && distance(china.cover(), mina) > hen_tuning.shy) covers.push_back(china.cover());
    }
    if (!covers.empty()) return covers[static_cast<std::size_t>(random.below(static_cast<int>(covers.size())))];
    const Vec2 direction = random.direction();
    if (distance(center(), mina) > hen_tuning.shy) return home_ + direction * hen_tuning.range;
    return center() + ((center() - mina).normalized() + direction / 2) * hen_tuning.shy;
}

void Hen::nest_at(Vec2 point) {
    load_.drop();
    stand_at(point);
    set_shadow(0);
    nested_ = true;
}

void Hen::startle() {
    if (std::exchange(nested_, false)) play_sound(*this, "sounds/cluck.wav");
    set_shadow(1);
    run_.start(0);
    rest_.start(0);
}

float Hen::height() const { return nested_ ? hen_tuning.nest_height : load_.height(); }

}  // namespace isle
