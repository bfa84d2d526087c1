// Skills, which name no map and no object.
#include "checks/hints.hpp"

#include <algorithm>
#include <butai/playtest/guide.hpp>

#include "anchor/anchor.hpp"
#include "boss/bellback.hpp"
#include "cave/crate.hpp"
#include "cave/lost_goblin.hpp"
#include "cave/plate.hpp"
#include "cave/torch.hpp"
#include "ending/credits.hpp"
#include "hero/hero.hpp"
#include "winch/block.hpp"

namespace isle {

namespace {

using playtest::Pilot;

const Anchor& anchor_of(Pilot& pilot) { return *pilot.hero().scene().first<Anchor>(); }

// Throws the anchor, or swings and hurls its load, from as far as the aim finds the target.
void throw_at(Pilot& pilot, const Handle<const Actor>& target) {
    const Anchor& anchor = anchor_of(pilot);
    for (const float range : {anchor.held() != nullptr ? 240.0F : 165.0F, 110.0F, 50.0F}) {
        if (target) pilot.walk_to(*target, range);
        for (int i = 0; i < 90 && target && tough(*target) && anchor.held() != nullptr && anchor.charge() < 1; ++i) {
            pilot.tilt(Vec2::from_angle(0.25F * static_cast<float>(i)));
            pilot.step();
        }
        if (!target) return;
        pilot.tilt((target->center() - pilot.hero().center()).normalized() * 0.3F);
        pilot.step();
        if (anchor.mark() == target.get()) break;
    }
    if (target) pilot.tap_toward(target->center(), "anchor");
    // The Winch drags until she lets go.
    for (int i = pilot.random().between(40, 400);
         anchor.state() != Anchor::State::standby && anchor.held() == nullptr;) {
        --i == 0 ? pilot.tap("anchor") : pilot.step();
    }
}

// One of the nearest, and not always the same.
const Actor* some(Pilot& pilot, const std::function<bool(const Actor&)>& wanted, float reach) {
    const Actor* best = nullptr;
    for (const Actor& it : pilot.hero().scene().all()) {
        if (!it.hittable() || !wanted(it)) continue;
        const float cost = distance(pilot.hero().center(), it.center()) * pilot.random().uniform(0.5F, 1);
        if (cost < reach) best = &it;
        reach = std::min(reach, cost);
    }
    return best;
}

Answer answer_to(const Actor& it) { return answer_of(it, {0, -1}); }
bool is_foe(const Actor& it) { return it.has_tag("enemy") || it.has_tag("boss"); }
bool is_crate(const Actor& it) { return it.as<Crate>() != nullptr || it.as<Block>() != nullptr; }
bool is_plate(const Actor& it) { return it.as<Plate>() != nullptr && !it.as<Plate>()->down(); }
bool is_cold(const Actor& it) { return it.as<Torch>() != nullptr && !it.as<Torch>()->lit(); }
bool is_target(const Actor& it) { return it.as<Target>() != nullptr; }

void pelt(Pilot& pilot, const Handle<const Actor>& target) {
    const auto is_load = [&](auto& it) {
        return &it != target.get() && (answer_to(it) == Answer::light || answer_to(it) == Answer::deep);
    };
    for (int blows = is_plate(*target) ? 1 : 4; blows > 0 && target; --blows) {
        if (anchor_of(pilot).held() == nullptr) throw_at(pilot, some(pilot, is_load, 900));
        if (anchor_of(pilot).held() == nullptr) return;
        throw_at(pilot, target);
        pilot.step(30);
    }
}

void drop_by(Pilot& pilot, const Actor& target) {
    pilot.walk_to(target, 24);
    pilot.tap("drop");
    pilot.step(50);
}

// Tugs a crate or a block along one axis, until it is in line with a plate.
void tug(Pilot& pilot, const Actor& crate) {
    const Actor* plate = some(pilot, is_plate, 900);
    const Vec2 gap = plate != nullptr ? plate->center() - crate.center() : pilot.random().direction() * 32;
    const bool across = std::abs(gap.y) < 16 || (std::abs(gap.x) >= 16 && pilot.random().chance(0.5F));
    const Vec2 way = (across ? Vec2{gap.x, 0} : Vec2{0, gap.y}).normalized();
    const Vec2 goal = crate.center() + gap;
    for (int tugs = 0; tugs < 5 && dot(goal - crate.center(), way) >= 16; ++tugs) {
        pilot.walk_to(crate.center() + way * 110);
        pilot.tap_toward(crate.center(), "anchor");
        pilot.step(crate.as<Block>() != nullptr ? 120 : 50);
    }
}

// Goes on to the next of its like, as a group of enemies or a row of drip torches asks.
auto each_in_turn(bool (*wanted)(const Actor&), int most) {
    return [=](Pilot& pilot, const Actor& first) {
        const Actor* next = &first;
        for (int i = pilot.random().between(1, most); i > 0 && next != nullptr; --i, next = some(pilot, wanted, 300)) {
            throw_at(pilot, *next);
        }
    };
}

int feats_in(const Scene& scene) {
    int feats = scene.first<Bellback>() != nullptr ? 2 * scene.first<Bellback>()->hits() : 0;
    for (const Torch& torch : scene.all<Torch>()) feats += torch.lit() ? 1 : 0;
    for (const LostGoblin& goblin : scene.all<LostGoblin>()) feats += goblin.safe() ? 2 : goblin.following() ? 1 : 0;
    for (const Crate& crate : scene.all<Crate>()) {
        feats += std::ranges::any_of(scene.all<Plate>(), [&](const Plate& plate) {
            const Vec2 gap = plate.center() - crate.center();
            return gap.length() < 200 && std::min(std::abs(gap.x), std::abs(gap.y)) < 16;
        });
    }
    return feats;
}

}  // namespace

void add_playtest_hints(Game& game) {
    auto& guide = game.service<playtest::Guide>();
    guide.goal("the ending", [](const Game& it) { return dynamic_cast<const Credits*>(&it.scene()) != nullptr; });
    guide.progress(feats_in);
    guide.move("throw", [](auto& it) { return !is_foe(it) && answer_to(it) != Answer::none; }, throw_at);
    guide.move("pelt", [](auto& it) { return is_plate(it) || tough(it) || answer_to(it) == Answer::heavy; }, pelt);
    guide.move("drop", [](auto& it) { return is_target(it) && answer_to(it) != Answer::light; }, drop_by);
    guide.move("fight", is_foe, each_in_turn(is_foe, 16));
    guide.move("light", is_cold, each_in_turn(is_cold, 8));
    guide.move("tug", is_crate, tug);
}

}  // namespace isle
