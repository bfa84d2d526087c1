// Every fight after the beach asks for thought, and none for a machine's reactions. The fights are found as the story
// is played, so a new one is tested with no change here.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <butai/rpg/door.hpp>
#include <butai/save/settings.hpp>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "anchor/anchor.hpp"
#include "enemies/den.hpp"
#include "enemies/enemy.hpp"
#include "enemies/puffer.hpp"
#include "interface/easier_game.hpp"
#include "isle.hpp"
#include "route.hpp"
#include "support/places.hpp"

#if !defined(_WIN32) && !defined(__EMSCRIPTEN__)
#include "support/child.hpp"
#endif

namespace isle {
namespace {

constexpr Reactions a_person{.late = 15, .aim_error = math::radians(12)};
constexpr int fair_wind_up = 24;
constexpr std::size_t fewest_fights = 40;

std::vector<const Actor*> fighters_in(const Scene& scene) {
    std::vector<const Actor*> fighters;
    for (const char* tag : {"enemy", "boss", "den"}) {
        for (const Actor& actor : scene.all(tag)) fighters.push_back(&actor);
    }
    return fighters;
}

// The name of the group, den or boss that `actor` is, or is one of; else empty. The den that runs away is a chase.
std::string fight_of(const Actor& actor) {
    if (!actor.hittable() || answer_of(actor, {0, -1}) == Answer::none) return "";
    if (actor.has_tag("boss")) return "boss";
    if (actor.as<Den>() != nullptr) return fmt::format("den at {}, {}", actor.center().x, actor.center().y);
    const auto* enemy = actor.as<Enemy>();
    if (enemy == nullptr || enemy->group().flag.starts_with("crabs_")) return "";
    if (enemy->group().signal.ends_with("_gone")) return "";  // A puzzle's piece, which is replaced when it is lost.
    return enemy->group().flag.empty() ? enemy->group().signal : enemy->group().flag;
}

// Each attack that begins in this step must do so in view, and give her time.
void expect_fair_warnings(Place& place) {
    for (const Warning& warning : place.all<Warning>()) {
        const Actor* source = warning.source();
        // A slung stone and a hurled puffer paint what is left of a warning that began earlier.
        const bool goes_on = source != nullptr && (source->has_tag("ammunition") || source->as<Puffer>() != nullptr);
        if (warning.age() != 1 || goes_on) continue;
        const Vec2 from = source != nullptr ? source->center() : warning.center();
        EXPECT_GE(warning.age() + warning.steps_left(), fair_wind_up) << place.entrance().map << " at " << from;
        EXPECT_TRUE(place.scroller().view().grown(8).contains(from)) << place.entrance().map << " at " << from;
    }
}

// Plays the whole story with a person's reactions. It notes each fight in the maps, and how often that defeats her.
class Campaign {
public:
    /// How mashing ends. A fight that she has met across a gap may leave her alone, and is then mashed again later.
    enum class Mashed : std::uint8_t { lost, won, undecided };

    struct Fight {
        bool met = false;
        int defeats = 0;
        Mashed mashed = Mashed::undecided;
        std::int64_t next_mash = 0;  ///< The game's step.
    };

    Adventurer mina{story_options(), {}};
    std::map<std::string, Fight> fights;  ///< By map and name.
    /// Whether each fight is first mashed through, in a copy of the process, so that the story goes on untouched.
    bool mashes_first = false;

    void play() {
        mina.reactions = a_person;
        mina.begin_new_game();
        mina.on_step = [this] { watch(); };
        play_to_the_credits(mina, {.thorough = true});
    }

private:
    static constexpr int steps_between_looks = 5;
    static constexpr int steps_to_arrive = 30;
    static constexpr float meeting_distance = 190;

    static GameOptions story_options() {
        GameOptions chosen = options();
        chosen.assets = butai::test::source_path("assets");
        chosen.seed = 1;
        return chosen;
    }

    std::string key_of(const std::string& fight) { return mina.whereabouts() + ": " + fight; }

    void watch() {
        auto* place = dynamic_cast<Place*>(&mina.game().scene());
        if (place == nullptr) return;
        expect_fair_warnings(*place);
        const Hero& hero = place->hero();
        const bool falls = !std::exchange(down_, hero.life().dead()) && down_;
        if (falls && !mina.surrendering()) ++fights[latest_].defeats;
        const bool looks = place->steps() >= steps_to_arrive && place->steps() % steps_between_looks == 0;
        if (looks && hero.active() && hero.standing()) look_for_fights(*place);
    }

    void look_for_fights(Place& place) {
        std::set<std::string> here;
        std::set<std::string> met;
        for (const Actor* actor : fighters_in(place)) {
            const std::string name = fight_of(*actor);
            if (name.empty()) continue;
            here.insert(name);
            fights.try_emplace(key_of(name));
            const auto* enemy = actor->as<Enemy>();
            const bool engaged = enemy != nullptr && (enemy->winding_up() || enemy->dazed());
            const bool den = actor->as<Den>() != nullptr;  // It may be broken from as far as a hurl goes.
            const bool sieged = den && mina.distance_to(*actor) < AnchorAids{}.hurl_range;
            if (engaged || sieged || mina.in_reach(*actor, meeting_distance)) met.insert(name);
        }
        for (const std::string& name : met) {
            latest_ = key_of(name);
            Fight& fight = fights.at(latest_);
            fight.met = true;
            if (!mashes_first || fight.mashed != Mashed::undecided || mina.game().steps() < fight.next_mash) continue;
            fight.next_mash = mina.game().steps() + steps_per_second;
            fight.mashed = mash_in_a_copy(name, here);
        }
    }

    Mashed mash_in_a_copy([[maybe_unused]] const std::string& name,
                          [[maybe_unused]] const std::set<std::string>& here) {
#if defined(_WIN32) || defined(__EMSCRIPTEN__)
        return Mashed::undecided;
#else
        const butai::test::Shared<std::optional<Mashed>> outcome;
        butai::test::wait_for(butai::test::start_child([&] { *outcome.at = mash(name, here); }));
        EXPECT_TRUE(outcome.at->has_value()) << "the copy has failed in " << key_of(name);
        return outcome.at->value_or(Mashed::undecided);
#endif
    }

    // From full life she faces the nearest foe, of this wave or a later one, and presses the anchor's button seven
    // times a second. She walks nearer only when she is driven off, or nothing has hurt her for a while.
    Mashed mash(const std::string& fight, const std::set<std::string>& here) {
        constexpr int patience = 30 * steps_per_second;  // Without a wound.
        constexpr int lull = 3 * steps_per_second;
        const Vec2 start = mina.hero().center();
        for (Door& door : mina.place().all<Door>()) door.release();  // A blow might knock her out of one.
        mina.on_step = {};
        mina.reactions = {};
        mina.hero().heal(mina.hero().life().maximum());
        const auto takes_part = [&](const Actor& it) {
            const std::string name = fight_of(it);
            return name == fight || (!name.empty() && !here.contains(name));
        };
        for (int step = 0, unhurt = 0, alone = 0; unhurt < patience; ++step) {
            if (mina.hero().life().dead()) return Mashed::lost;
            if (alone > lull) return Mashed::won;
            if (!mina.hero().active()) mina.regain_control();
            const Actor* foe = nullptr;
            for (const Actor* other : fighters_in(mina.place())) {
                if ((foe == nullptr || mina.distance_to(*other) < mina.distance_to(*foe)) && takes_part(*other))
                    foe = other;
            }
            alone = foe == nullptr && mina.anchor().held() == nullptr ? alone + 1 : 0;
            unhurt = mina.hero().life().guarded() ? 0 : unhurt + 1;
            if (foe != nullptr) {
                const bool driven_off = distance(mina.hero().center(), start) > 48;
                const bool closes_in = (unhurt > lull || driven_off) && !mina.in_reach(*foe, 90);
                closes_in ? mina.head_for(*foe) : mina.face(foe->center() - mina.hero().center());
            }
            if (step % 8 == 0) mina.press("anchor");
            mina.step();
        }
        return Mashed::undecided;
    }

    std::string latest_ = "no fight";
    bool down_ = false;
};

TEST(EachFightAfterTheBeach, IsLostByMashingAndWonWithinFiveTriesWithAPersonsReactions) {
    Campaign campaign;
#if !defined(_WIN32) && \
    !defined(__EMSCRIPTEN__)  // A process cannot be copied there, and the game plays the same everywhere.
    campaign.mashes_first = true;
#endif
    campaign.play();

    EXPECT_GE(campaign.fights.size(), fewest_fights);
    for (const auto& [name, fight] : campaign.fights) {
        EXPECT_TRUE(fight.met) << name;
        if (campaign.mashes_first) {
            EXPECT_EQ(fight.mashed, Campaign::Mashed::lost) << name;
        }
        EXPECT_LT(fight.defeats, 5) << name;
        fmt::print("{:<44} won at try {}\n", name, fight.defeats + 1);
    }
}

TEST(EachFightAfterTheBeach, IsWonAtTheFirstTryInTheEasierGame) {
    Campaign campaign;
    campaign.mina.game().service<Settings>().set(easier_setting, true);
    campaign.play();

    EXPECT_GE(campaign.fights.size(), fewest_fights);
    for (const auto& [name, fight] : campaign.fights) EXPECT_EQ(fight.defeats, 0) << name;
}

}  // namespace
}  // namespace isle
