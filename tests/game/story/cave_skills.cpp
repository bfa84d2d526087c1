// The scripted player's skills with the sea cave's puzzles.
#include <algorithm>
#include <cmath>

#include "adventurer.hpp"
#include "cave/crate.hpp"
#include "cave/lost_goblin.hpp"
#include "cave/torch.hpp"
#include "hero/hero.hpp"

namespace isle {

void Adventurer::glide(std::string_view crate, Names stops) {
    const auto& box = *actor(crate).as<Crate>();
    for (const std::string_view stop : stops) {
        const Actor* thing = place_->actor_named(stop);  // A prop has no actor.
        const Vec2 left = (thing != nullptr ? thing->center() : place_->object(stop).bounds().center()) - box.center();
        const Vec2 way = (std::abs(left.x) > std::abs(left.y) ? Vec2{left.x, 0} : Vec2{0, left.y}).normalized();
        const std::string goal = "send " + std::string(crate) + " to " + std::string(stop);
        work(goal, [&] { return box.gliding(); }, [&] { shove(box, way); });
        // She follows it, to be there when it stops.
        work(
            goal, [&] { return !box.gliding() && !box.running("slide"); },
            [&] { walk(distance_to(box) > 64 ? way : Vec2{}); });
        path_.reset();
    }
}

void Adventurer::race(Names torches, std::string_view gate) {
    const auto cold = [&](std::string_view name) { return !actor(name).as<Torch>()->lit(); };
    work(
        "open " + std::string(gate), [&] { return !shut(gate); },
        [&] {
            const auto* next = std::ranges::find_if(torches, cold);
            if (next != torches.end()) throw_at(actor(*next));
        });
}

void Adventurer::escort(Names goblins, std::string_view goal, std::string_view torch) {
    const Vec2 there = place_->object(goal).bounds().center();
    const auto strays = [&](std::string_view name) { return !actor(name).as<LostGoblin>()->following(); };
    const auto at_heel = [&](std::string_view name) { return !strays(name) && in_reach(actor(name), 130); };
    work(
        "lead the goblins to " + std::string(goal),
        [&] { return distance(hero().center(), there) < 12 && std::ranges::all_of(goblins, at_heel); },
        [&] {
            if (!torch.empty() && !actor(torch).as<Torch>()->lit()) return throw_at(actor(torch));
            const auto* stray = std::ranges::find_if(goblins, strays);
            head_for(stray != goblins.end() ? actor(*stray).center() : there);
        });
}

}  // namespace isle
