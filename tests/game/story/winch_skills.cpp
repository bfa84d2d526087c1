#include "winch_skills.hpp"

#include <cmath>
#include <optional>
#include <string>

#include "anchor/anchor.hpp"
#include "terrain/terrain.hpp"
#include "wary_of_gaps.hpp"
#include "winch/cannon.hpp"
#include "winch/drawbridge.hpp"
#include "winch/raft.hpp"

namespace isle {

namespace {

bool is_winching(Adventurer& mina) { return mina.anchor().state() == Anchor::State::winch; }

// As `work`, but she does not let go of a ring to fight.
void work_the_winch(Adventurer& mina, const std::string& goal, const std::function<bool()>& done,
                    const std::function<void()>& act) {
    mina.pursue(goal, done, [&] {
        if (is_winching(mina)) return wind(mina);
        if (!mina.defend()) act();
    });
}

// In line with the block, and as near as may be to where it would stop at `goal` by itself.
Vec2 place_to_stand(Adventurer& mina, const Block& block, Vec2 goal) {
    const WaryOfGaps wary(mina.hero());
    const Vec2 way = (goal - block.center()).normalized();
    const Vec2 ideal = goal + way * 54;
    std::optional<Vec2> best;
    for (int reach = 64; reach < 196; reach += 8) {
        const Vec2 spot = block.center() + way * static_cast<float>(reach);
        const bool pulls = reach > 76 || ground_at(mina.place(), block.center() + way * tile_size) != Ground::firm;
        if (!pulls || (best && distance(*best, ideal) < distance(spot, ideal))) continue;
        if (ground_at(mina.place(), spot, 12) != Ground::firm) continue;
        if (find_path(mina.hero(), spot).complete) best = spot;
    }
    if (!best) mina.fail("there is nowhere to winch the block from");
    return *best;
}

// A cannon needs only a tug, from anywhere in its way.
void roll_to(Adventurer& mina, std::string_view name, const Cannon& cannon, Vec2 goal) {
    const Vec2 stand = cannon.center() + (goal - cannon.center()).normalized() * 60;
    const auto act = [&] {
        if (cannon.sliding() || mina.anchor().state() != Anchor::State::standby || mina.defend()) return;
        const bool in_line = cannon.end_of_pull(mina.hero()) == goal && distance(mina.hero().center(), stand) < 48;
        in_line ? mina.throw_at(cannon) : mina.head_for(stand);
    };
    const auto at_rest = [&] { return cannon.answer({}) == Answer::ring && mina.hero().standing(); };
    mina.pursue("roll " + std::string(name), [&] { return cannon.center() == goal && at_rest(); }, act);
}

void drag_to(Adventurer& mina, std::string_view name, const Block& block, Vec2 goal) {
    std::optional<Vec2> stand;
    bool there = false;
    const auto act = [&] {
        if (is_winching(mina)) {
            stand.reset();
            wind(mina);
            if (distance(block.center(), goal) < tile_size / 2 && !block.wedged()) mina.press("anchor");
        } else if (!block.sliding() && !mina.defend()) {
            if (!stand) stand = place_to_stand(mina, block, goal);
            there = distance(mina.hero().center(), *stand) < (there ? 12 : 5);
            there ? mina.throw_at(block) : mina.head_for(*stand);
        }
    };
    mina.pursue("drag " + std::string(name), [&] { return block.center() == goal && !is_winching(mina); }, act);
}

}  // namespace

void wind(Adventurer& mina) {
    constexpr int steps_a_turn = 32;
    mina.face(Vec2::from_angle(2 * math::pi * static_cast<float>(mina.game().steps() % steps_a_turn) / steps_a_turn));
}

void drag(Adventurer& mina, std::string_view block, const std::vector<Vec2>& stops) {
    const auto& stone = *mina.actor(block).as<Block>();
    const auto at = [&](Vec2 stop) { return stone.home() + stop * tile_size; };
    std::size_t next = 0;
    for (std::size_t leg = 1; leg < stops.size(); ++leg) {
        const Vec2 from = at(stops[leg - 1]);
        const Vec2 to = at(stops[leg]);
        if (distance(from, stone.center()) + distance(stone.center(), to) < distance(from, to) + 0.1F) next = leg;
    }
    for (; next < stops.size(); ++next) drag_to(mina, block, stone, at(stops[next]));
}

void work_out(Adventurer& mina, const std::string& flag, const std::vector<Pull>& pulls) {
    for (const Pull& pull : pulls) {
        if (mina.holds(flag)) return;
        const auto& block = *mina.actor(pull.block).as<Block>();
        const Vec2 goal = block.home() + pull.stop * tile_size;
        const auto* cannon = block.as<Cannon>();
        cannon != nullptr ? roll_to(mina, pull.block, *cannon, goal) : drag_to(mina, pull.block, block, goal);
    }
    mina.pursue("see " + flag, [&] { return mina.holds(flag); }, [] {});
}

void lower(Adventurer& mina, std::string_view bridge) {
    const auto& span = *mina.actor(bridge).as<Drawbridge>();
    const Vec2 stand = span.tip() + (span.tip() - span.hinge()).normalized() * 12;
    work_the_winch(
        mina, "lower " + std::string(bridge), [&] { return span.down() && !is_winching(mina); },
        [&] {
            if (span.answer({}) != Answer::ring) return;
            distance(mina.hero().center(), stand) < 20 ? mina.throw_at(span) : mina.head_for(stand);
        });
    mina.step();  // Its deck is ground from the next step on.
}

void board(Adventurer& mina, std::string_view raft) {
    const auto& logs = *mina.actor(raft).as<Raft>();
    work_the_winch(
        mina, "board " + std::string(raft), [&] { return logs.bounds().grown(-16).contains(mina.hero().center()); },
        [&] {
            if (!logs.at_rest()) return;
            logs.answer({}) == Answer::ring ? mina.throw_at(logs) : mina.head_for(logs.center());
        });
}

void warp(Adventurer& mina, Adventurer::Names moorings) {
    for (const std::string_view name : moorings) {
        const Actor& mooring = mina.actor(name);
        const Raft* raft = raft_under(mina.hero());
        if (raft == nullptr) mina.fail("she is on no raft");
        work_the_winch(
            mina, "warp to " + std::string(name),
            [&] { return raft->carries(mina.hero()) && answer_of(mooring, {}) == Answer::none && raft->at_rest(); },
            [&] {
                if (!raft->carries(mina.hero())) return mina.head_for(raft->center());
                if (answer_of(mooring, {}) == Answer::ring && raft->at_rest()) mina.throw_at(mooring);
            });
    }
}

}  // namespace isle
