#include "tide_skills.hpp"

#include "anchor/anchor.hpp"
#include "cave/crate.hpp"
#include "terrain/terrain.hpp"
#include "tide/blowhole.hpp"
#include "tide/clam.hpp"
#include "tide/tide.hpp"
#include "wary_of_gaps.hpp"

namespace isle {

namespace {

constexpr float wave_reach = 68;

void turn_wheel(Adventurer& mina, const Actor& wheel) {
    if (Tide::of(mina.place()).turning()) return;
    Tide::of(mina.place()).reaches(mina.hero().center()) ? mina.head_for(wheel) : mina.throw_at(wheel);
}

// The first place along `way` where she can stand.
Vec2 bank_from(Adventurer& mina, Vec2 point, Vec2 way) {
    while (ground_at(mina.place(), point, 13) != Ground::firm) point += way * 2;
    return point;
}

}  // namespace

Water water_of(Adventurer& mina) { return Tide::of(mina.place()).in() ? Water::high : Water::low; }

void set_tide(Adventurer& mina, std::string_view sluice, Water wanted) {
    const Tide& tide = Tide::of(mina.place());
    mina.work((wanted == Water::high ? "flood by " : "drain by ") + std::string(sluice),
              [&] { return water_of(mina) == wanted && !tide.turning(); },
              [&] { turn_wheel(mina, mina.actor(sluice)); });
}

void await_high_water(Adventurer& mina) {
    mina.work("wait for the tide", [&] { return Tide::of(mina.place()).level() == 1; }, [] {});
}

void race_the_tide(Adventurer& mina, std::string_view sluice, const std::string& goal,
                   const std::function<bool()>& done, const std::function<void()>& act) {
    mina.work(goal, done, [&] { water_of(mina) == Water::high ? turn_wheel(mina, mina.actor(sluice)) : act(); });
}

bool can_walk_to(Adventurer& mina, std::string_view name) {
    const WaryOfGaps wary(mina.hero());
    const Vec2 goal = mina.place().object(name).bounds().center();
    return find_path(mina.hero(), goal, {.within = 30, .limit = 1 << 16}).complete;
}

void stand_at(Adventurer& mina, std::string_view spot) {
    const Vec2 goal = mina.place().object(spot).position();
    mina.work(
        "get to " + std::string(spot), [&] { return distance(mina.hero().center(), goal) < 6; },
        [&] { mina.head_for(goal); });
}

void line_up(Adventurer& mina, std::string_view crate, Vec2 way, std::string_view plate) {
    const Actor& box = mina.actor(crate);
    const Vec2 goal = mina.actor(plate).center();
    mina.work(
        "line up " + std::string(crate), [&] { return dot(goal - box.center(), way) < 8; },
        [&] { mina.shove(box, way); });
}

void float_along(Adventurer& mina, std::string_view crate, Vec2 way) {
    const auto& box = *mina.actor(crate).as<Crate>();
    const Vec2 start = box.center();
    const Vec2 behind = bank_from(mina, start, -way);
    const bool by_wave = distance(behind, start) < wave_reach;
    const Vec2 stand = by_wave ? behind : bank_from(mina, start, way);
    bool there = false;
    mina.work((by_wave ? "make a wave for " : "tow ") + std::string(crate),
              [&] { return !box.drifting() && dot(box.center() - start, way) > 16; },
              [&] {
                  if (box.drifting()) return;
                  there = distance(mina.hero().center(), stand) < (there ? 12 : 4);
                  if (!there) return mina.head_for(stand);
                  by_wave ? mina.press("drop") : mina.throw_at(box);
              });
}

void step_onto(Adventurer& mina, std::string_view name) {
    const Vec2 middle = mina.actor(name).center();
    if (mina.hero().standing() && distance(mina.hero().center(), middle) > 6) mina.head_for(middle);
}

void plug(Adventurer& mina, std::string_view hole, std::string_view rock) {
    const Actor& target = mina.actor(hole);
    const Actor& load = mina.actor(rock);
    mina.pursue(
        "plug " + std::string(hole), [&] { return load.hittable() && distance(load.center(), target.center()) < 8; },
        [&] {
            if (mina.anchor().held() == &load) return mina.hurl_at(&target);
            if (!mina.defend() && load.hittable()) mina.throw_at(load);
        });
}

void ride_spout(Adventurer& mina, std::string_view blowhole) {
    const Vec2 landing = mina.actor(blowhole).as<Blowhole>()->landing();
    mina.work(
        "ride " + std::string(blowhole),
        [&] { return mina.hero().standing() && distance(mina.hero().center(), landing) < 24; },
        [&] { step_onto(mina, blowhole); });
}

void wedge(Adventurer& mina, std::string_view clam, const Actor& load, std::string_view sluice) {
    const auto& shell = *mina.actor(clam).as<Clam>();
    const Vec2 bank = load.center();
    int steps_unmarked = 0;
    mina.pursue(
        "wedge " + std::string(clam), [&] { return shell.wedged(); },
        [&] {
            if (!shell.shining()) return turn_wheel(mina, mina.actor(sluice));
            if (mina.anchor().held() == &load) {
                // A hurl at anything else may turn the wheel, or leave the load out of reach.
                if (mina.points() || mina.anchor().mark() == &shell) return mina.hurl_at(&shell);
                if (++steps_unmarked % 20 < 4) return mina.face(shell.center() - mina.hero().center());
                return steps_unmarked / 120 % 2 == 0 ? mina.head_for(shell) : mina.head_for(bank);
            }
            if (!mina.defend() && load.hittable()) mina.throw_at(load);
        });
}

}  // namespace isle
