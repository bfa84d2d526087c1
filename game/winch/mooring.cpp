#include "winch/mooring.hpp"

#include <algorithm>
#include <butai/scene/scene.hpp>

#include "hero/hero.hpp"
#include "winch/raft.hpp"

namespace isle {

namespace {
constexpr float warping_speed = 1.5F;
constexpr float alongside = 34;  // A raft that is this near has arrived.
}  // namespace

Mooring::Mooring(const MapObject& object)
    : Fixture(object.position(), "sprites/mooring.json", "idle", {16, 12}, {"pile"}) {}

void Mooring::render(Canvas& canvas) const {
    Fixture::render(canvas);
    draw_ring(canvas, scene(), center() + Vec2{0, -24});
}

// It is a target only from a raft, and not from one that lies by it.
Answer Mooring::answer(Vec2 /*heading*/) const {
    const Hero& hero = *scene().first<Hero>();
    const auto afar = [&](const Raft& raft) {
        return raft.carries(hero) && !raft.bounds().grown(alongside).contains(center());
    };
    return std::ranges::any_of(scene().all<Raft>("deck"), afar) ? Answer::ring : Answer::none;
}

bool Mooring::haul(Hero& hero) {
    Raft* raft = raft_under(hero);
    return raft != nullptr && !raft->bounds().grown(12).contains(center()) &&
           raft->pull_toward(center(), warping_speed * winch_pace(scene()));
}

}  // namespace isle
