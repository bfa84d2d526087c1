#include "turnip_skills.hpp"

#include <algorithm>
#include <array>
#include <butai/collision/overlaps.hpp>
#include <optional>

#include "anchor/anchor.hpp"
#include "pound/ground_pound.hpp"
#include "pound/stake.hpp"
#include "wood/turnip.hpp"

namespace isle {

namespace {

constexpr float footing_slack = 7;
constexpr std::array<Vec2, 7> ways_off{{{0, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};

// What a Drop from some point does.
struct DropResult {
    Vec2 rolls{};
    bool tips = false;

    bool operator==(const DropResult&) const = default;
};

DropResult result_of_a_drop(Adventurer& mina, const Turnip& turnip, Vec2 point) {
    const Circle shock{point, mina.place().first<GroundPound>()->radius()};
    const auto struck = [&](const Stake& it) { return it.up() && overlaps(shock, it.bounds()); };
    return {overlaps(shock, turnip.bounds()) ? turnip.way_from(point) : Vec2{},
            std::ranges::any_of(mina.place().all<Stake>(), struck)};
}

// The nearest place in or round the bed from which a Drop does just what is `wanted`, though she stands a little off.
std::optional<Vec2> footing_for(Adventurer& mina, const Turnip& turnip, const Rect& bed, DropResult wanted) {
    constexpr int grain = 8;
    const Rect area = bed.grown(24);
    std::optional<Vec2> best;
    for (int row = 0; row <= static_cast<int>(area.height) / grain; ++row) {
        for (int column = 0; column <= static_cast<int>(area.width) / grain; ++column) {
            const Vec2 point = Vec2{area.x, area.y} + Vec2{column * grain, row * grain};
            if (best && distance(point, mina.hero().center()) >= distance(*best, mina.hero().center())) continue;
            const auto serves = [&](Vec2 off) {
                const Vec2 at = point + off * footing_slack;
                return result_of_a_drop(mina, turnip, at) == wanted &&
                       mina.hero().fits_at(at - mina.hero().hit_area().center());
            };
            if (std::ranges::all_of(ways_off, serves) && mina.place().nearest<Stake>(point, {}, 34) == nullptr) {
                best = point;
            }
        }
    }
    return best;
}

Vec2 next_footing(Adventurer& mina, const Turnip& turnip, const Rect& bed, const std::vector<TurnipMove>& moves) {
    const Vec2 plot = (turnip.center() - Vec2{bed.x, bed.y}) / Turnip::plot - Vec2{0.5F, 0.5F};
    const auto known =
        std::ranges::find_if(moves, [&](const TurnipMove& it) { return distance(it.plot, plot) < 0.5F; });
    const TurnipMove move = known != moves.end() ? *known : TurnipMove{.way = {0, -1}};
    const bool tips = !move.stake.empty() && !mina.actor(move.stake).as<Stake>()->up();
    // Failing one Drop that does it all, she tips the seesaw first.
    for (const DropResult wanted : {DropResult{move.way, tips}, DropResult{{}, true}}) {
        if (const auto point = footing_for(mina, turnip, bed, wanted)) return *point;
    }
    mina.fail("find a place to Drop from");
}

}  // namespace

void roll_turnip(Adventurer& mina, std::string_view turnip, const std::vector<TurnipMove>& moves,
                 const std::string& condition) {
    if (mina.holds(condition)) return;
    const Actor* found = mina.place().actor_named(turnip);  // It may have just rolled in by itself.
    const Handle<const Turnip> root = found != nullptr ? found->as<Turnip>() : nullptr;
    const Rect bed = mina.place().object(turnip).bounds();
    std::optional<Vec2> footing;
    const auto act = [&] {
        if (!root || !root->at_rest() || mina.place().first<GroundPound>()->under_way()) return footing.reset();
        if (mina.anchor().held() != nullptr) return mina.hurl_at(nullptr);
        if (!footing) footing = next_footing(mina, *root, bed, moves);
        distance(mina.hero().center(), *footing) < footing_slack ? mina.press("drop") : mina.head_for(*footing);
    };
    mina.work("roll " + std::string(turnip), [&] { return mina.holds(condition); }, act);
}

}  // namespace isle
