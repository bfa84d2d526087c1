// Skills, which name no map and no object.
#include "checks/hints.hpp"

#include <algorithm>
#include <butai/kit/crate.hpp>
#include <butai/playtest/guide.hpp>

#include "anchor/anchor.hpp"
#include "cave/lost_goblin.hpp"
#include "cave/torch.hpp"
#include "ending/credits.hpp"
#include "hero/hero.hpp"
#include "wood/drumcap.hpp"
#include "world/boss_bar.hpp"

namespace isle {
namespace {

using playtest::Pilot;
using Aim = const Handle<const Actor>&;

const Anchor& anchor_of(Pilot& pilot) { return *pilot.hero().scene().first<Anchor>(); }
Answer answer_to(const Actor& it) { return answer_of(it, {0, -1}); }
bool is_target(const Actor& it) { return it.as<Target>() != nullptr; }
bool is_foe(const Actor& it) { return it.has_tag("enemy"); }
bool is_load(const Actor& it) { return answer_to(it) == Answer::light || answer_to(it) == Answer::deep || is_foe(it); }
bool is_cold(const Actor& it) { return it.as<Torch>() != nullptr && !it.as<Torch>()->lit(); }
bool is_shaken(const Actor& it) { return is_target(it) && (answer_to(it) != Answer::light || it.as<Drumcap>()); }

// One of the nearest, and not always the same.
const Actor* some(Pilot& pilot, const std::function<bool(const Actor&)>& wanted, float reach) {
    const Actor* best = nullptr;
    for (const Actor& it : pilot.hero().scene().all()) {
        const float cost = distance(pilot.hero().center(), it.center()) * pilot.random().uniform(0.4F, 1);
        if (cost < reach && it.hittable() && wanted(it)) std::tie(best, reach) = std::pair(&it, cost);
    }
    return best;
}

// Throws the anchor, or swings and hurls its load, from as far as the aim finds the target. It winds the Winch too.
void throw_at(Pilot& pilot, Aim target) {
    const Anchor& anchor = anchor_of(pilot);
    const auto go_round = [&] { pilot.tilt(Vec2::from_angle(0.25F * static_cast<float>(pilot.game().steps()))); };
    for (const float range : {anchor.held() != nullptr ? 240.0F : 175.0F, 110.0F, 50.0F}) {
        if (target) pilot.walk_to(*target, range);
        for (int i = 0; i < 90 && target && tough(*target) && anchor.held() && anchor.charge() < 1; ++i, pilot.step())
            go_round();
        if (target) pilot.tilt((target->center() - pilot.hero().center()).normalized() * 0.3F);
        if (pilot.step(); anchor.mark() == target.get()) break;
    }
    if (target) pilot.tap_toward(target->center(), "anchor");
    for (int i = pilot.random().between(20, 300); anchor.state() != Anchor::State::standby && !anchor.held();) {
        if (anchor.state() == Anchor::State::winch) go_round();
        --i == 0 ? pilot.tap("anchor") : pilot.step();
    }
    pilot.tilt({});
}

void drop_by(Pilot& pilot, Aim target) {
    pilot.walk_to(target->center() + pilot.random().direction() * pilot.random().uniform(20, 80));
    pilot.tap("drop");
    pilot.step(30);
}

// Fetches a load, which a Drop may have to stun first, and hurls it.
void pelt(Pilot& pilot, Aim target) {
    const Handle<const Actor> load = some(pilot, [&](auto& it) { return &it != target.get() && is_load(it); }, 700);
    if (load && !anchor_of(pilot).held() && is_foe(*load) && pilot.random().chance(0.6F)) drop_by(pilot, load);
    if (!anchor_of(pilot).held()) throw_at(pilot, load);
    if (anchor_of(pilot).held()) throw_at(pilot, target);
    pilot.step(30);
}

// Pulls a thing along one axis.
void tug(Pilot& pilot, Aim thing) {
    const Vec2 way = Vec2::from_angle(math::pi / 2 * static_cast<float>(pilot.random().below(4)));
    pilot.walk_to(thing->center() + way * pilot.random().uniform(60, 180));
    throw_at(pilot, thing);
}

// Goes on to the next of its like, as a row of torches or drumcaps asks.
auto in_turn(void (*skill)(Pilot&, Aim), bool (*wanted)(const Actor&), int most) {
    return [=](Pilot& pilot, const Actor& first) {
        Handle<const Actor> next = first;
        for (int i = pilot.random().between(1, most); i > 0 && next; --i) {
            skill(pilot, next);
            next = some(pilot, [&](auto& it) { return &it != next.get() && wanted(it); }, 250);
        }
    };
}

int feats_in(const Scene& scene) {
    auto feats = std::ranges::count_if(scene.all<Torch>(), &Torch::lit) +
                 std::ranges::count_if(scene.all<Drumcap>(), &Drumcap::ringing);
    for (const LostGoblin& goblin : scene.all<LostGoblin>()) feats += goblin.safe() ? 2 : goblin.following() ? 1 : 0;
    for (const BossBar& bar : scene.all<BossBar>()) feats += static_cast<int>(18 * (1 - bar.life()));
    return static_cast<int>(feats);
}

}  // namespace

void add_playtest_hints(Game& game) {
    auto& guide = game.service<playtest::Guide>();
    guide.goal("the ending", [](const Game& it) { return dynamic_cast<const Credits*>(&it.scene()) != nullptr; });
    guide.progress(feats_in);
    guide.move("throw", [](auto& it) { return !is_foe(it) && answer_to(it) != Answer::none; }, throw_at);
    guide.move("pelt", [](auto& it) { return tough(it) || answer_to(it) == Answer::heavy; }, pelt);
    guide.move("drop", is_shaken, in_turn(drop_by, is_shaken, 3));
    guide.move("fight", is_foe, in_turn(throw_at, is_foe, 16));
    guide.move("light", is_cold, in_turn(throw_at, is_cold, 8));
    guide.move("tug", [](auto& it) { return answer_to(it) == Answer::ring || it.template as<kit::Crate>(); }, tug);
}

}  // namespace isle
