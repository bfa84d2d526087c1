// A player who presses everything at random, in each place.
#include <gtest/gtest.h>

#include <algorithm>
#include <butai/navigation/paths.hpp>
#include <butai/rpg/door.hpp>
#include <butai/testing/rehearsal.hpp>

#include "anchor/anchor.hpp"
#include "game/isle_options.hpp"
#include "game/monkey.hpp"
#include "terrain/terrain.hpp"
#include "things/post.hpp"
#include "tide/sluice.hpp"
#include "tide/tide.hpp"
#include "wary_of_gaps.hpp"
#include "winch/raft.hpp"
#include "world/place.hpp"

namespace isle {
namespace {

#ifdef NDEBUG
constexpr int steps_in_each_place = 60'000;
#else
constexpr int steps_in_each_place = 5'000;  // A sanitized Debug build plays about a tenth as fast.
#endif
constexpr int longest_game = std::min(20'000, steps_in_each_place);
constexpr int longest_absence = 600;  // In menus or other places. A new game then starts in the place under test.
constexpr int steps_between_surveys = 1000;  // A survey is dear, and who is trapped stays so.
constexpr float sluice_range = 270;

/// Finds out whether the hero could still get to a door, a boss, a sluice or a raft, on foot and by posts.
class Survey {
public:
    explicit Survey(Place& place) : place_(place), hero_(place.hero()) {}

    bool finds_a_way_out() {
        const WaryOfGaps wary(hero_);
        const Vec2 feet = hero_.center();
        const bool found = (good_ground_ && path_to(*good_ground_, 16).complete) || explore();
        stand_at(feet);
        if (found && ground_at(place_, feet, 16) == Ground::firm) good_ground_ = feet;
        return found;
    }

private:
    bool explore() {
        std::vector<Vec2> shores{hero_.center()};
        std::vector<const Post*> posts;
        for (const Post& post : place_.all<Post>()) {
            if (!post.sunk()) posts.push_back(&post);
        }
        for (std::size_t i = 0; i < shores.size(); ++i) {
            const Vec2 shore = shores[i];
            stand_at(shore);
            const auto on_foot = [&](const Door& door) { return path_to(door.center(), 16).complete; };
            if (std::ranges::any_of(place_.all<Door>(), on_foot)) return true;
            // The gates of a boss's room open when he is beaten.
            const Actor* boss = place_.first<Actor>("boss");
            if (boss != nullptr && path_to(boss->center(), place_.anchor().tuning.chain).complete) return true;
            // A raft takes her back to its quay.
            if (std::ranges::any_of(place_.all<Raft>(), [&](const Raft& raft) { return raft.carries(hero_); }))
                return true;
            // stranding_test.cpp searches where the other tide leads.
            const auto in_range = [&](const Sluice& sluice) { return path_to(sluice.center(), sluice_range).complete; };
            if (std::ranges::any_of(place_.all<Sluice>(), in_range)) return true;
            std::erase_if(posts, [&](const Post* post) {
                stand_at(shore);
                const std::optional<Vec2> landing = pull_to(*post);
                if (landing) shores.push_back(*landing);
                return landing.has_value();
            });
        }
        return false;
    }

    std::optional<Vec2> pull_to(const Post& post) {
        const Path path = path_to(post.center(), place_.anchor().tuning.chain - 4);
        if (!path.complete || !place_.anchor().visible()) return std::nullopt;
        stand_at(path.points.back());
        return wall_between(place_, hero_.center(), post.center()) ? std::nullopt : hero_.landing_by(post);
    }

    Path path_to(Vec2 goal, float within) const {
        return find_path(hero_, goal, {.avoid = Avoid::fixed, .within = within, .limit = 1 << 16});
    }

    void stand_at(Vec2 feet) {
        if (feet != hero_.center()) hero_.set_position(feet - hero_.hit_area().center());
    }

    Place& place_;
    Hero& hero_;
    std::optional<Vec2> good_ground_;  // From here there was a way.
};

bool inside_a_wall(const Hero& hero) {
    // Rising water laps at her feet for a step or two, and then moves her back.
    const Tide* tide = hero.scene().first<Tide>();
    const bool rising = tide != nullptr && tide->turning();
    const auto walls_her_in = [&](const Actor& it) {
        if (rising && it.has_tag("water")) return false;
        return it.fixed() && hero.is_stopped_by(it) && !it.has_tag("ledge") && !it.has_tag("gap");
    };
    return !Rect{{}, hero.scene().size()}.contains(hero.center()) ||
           std::ranges::any_of(hero.scene().actors_in(hero.bounds().grown(-1)), walls_her_in);
}

// Gives the number of steps that were played in `map`.
int play_at_random(const std::string& map, std::uint64_t seed) {
    Rehearsal play(options_for(map, seed), set_up);
    Monkey monkey(play, seed);
    const std::string scene_name = play.scene().name();
    Handle<Place> surveyed;
    std::optional<Survey> survey;
    int played = 0;
    for (int away = 0; played < longest_game && away < longest_absence && !testing::Test::HasFailure();) {
        monkey.act();
        play.step();
        if (!play.game().running()) break;
        const bool here = play.scene().name() == scene_name;
        away = here ? 0 : away + 1;
        played += here ? 1 : 0;
        const Hero* hero = play.scene().first<Hero>();
        if (hero == nullptr || !hero->standing()) continue;

        const auto where = [&] {
            return testing::Message() << "seed " << seed << ", step " << play.game().steps() << ", at "
                                      << hero->center() << " in " << play.scene().name();
        };
        EXPECT_FALSE(inside_a_wall(*hero)) << where();
        auto* place = dynamic_cast<Place*>(&play.scene());
        if (place == nullptr || play.game().steps() % steps_between_surveys != 0) continue;
        if (surveyed.get() != place) survey.emplace(*place);
        surveyed = place;
        EXPECT_TRUE(survey->finds_a_way_out()) << where();
    }
    return played;
}

class RandomInput : public testing::TestWithParam<std::string> {};

TEST_P(RandomInput, NeverPutsTheHeroInAWallOrOutOfReachOfAnExit) {
    int played = 0;
    for (std::uint64_t seed = 1; played < steps_in_each_place && !HasFailure(); ++seed) {
        played += play_at_random(GetParam(), seed);
    }
}

TEST(RandomInputInTheTide, LeavesHerInNoWaterOnceItHasRisen) {
    EXPECT_GT(play_at_random("cave_6", 21), 0);
    EXPECT_GT(play_at_random("cave_5", 52), 0);
}

std::vector<std::string> every_map() {
    std::vector<std::string> maps = story_maps();
    maps.emplace_back("tide_pit");
    return maps;
}

INSTANTIATE_TEST_SUITE_P(In, RandomInput, testing::ValuesIn(every_map()),
                         [](const auto& place) { return place.param; });

}  // namespace
}  // namespace isle
