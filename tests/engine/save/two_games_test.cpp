// Two running games that share one folder.
#ifndef _WIN32

#include <atomic>

#include "butai/save/settings.hpp"
#include "core/native_path.hpp"
#include "save_fixture.hpp"
#include "support/child.hpp"

namespace butai::test {
namespace {

struct TwoGames : SaveFolder {
    // Runs each in a process of its own, `rounds` times, and gives how many rounds ended with no error.
    static int race(int rounds, std::initializer_list<std::function<void(int)>> games) {
        const Shared<std::atomic<int>> done;
        std::vector<pid_t> children;
        for (const auto& game : games) {
            children.push_back(start_child([&] {
                for (int round = 0; round < rounds; ++round) {
                    game(round);
                    ++*done.at;
                }
            }));
        }
        for (const pid_t child : children) wait_for(child);
        return *done.at;
    }
    std::vector<std::string> names() const { return detail::names_in(folder.path()); }
};

TEST_F(TwoGames, SaveToOneSlot500TimesEachAndLoseNothingWhileAThirdReads) {
    save_coins(saves, "1", 0);
    const auto save = [&](int round) { save_coins(saves, "1", round); };
    const auto read = [&](int) {
        if (saves.slot("1").status != SaveStatus::good) throw Error("it saw half a save");
    };
    EXPECT_EQ(race(500, {save, save, read}), 1500);
    EXPECT_EQ(saves.slot("1").order, 1001) << "each save follows the one before";
    EXPECT_EQ(load_coins(saves, "1"), 499);
    EXPECT_EQ(names(), (std::vector<std::string>{"save-1.json", "save-1.json.bak"}));
}

TEST_F(TwoGames, NeverGiveTwoSlotsOneOrder) {
    EXPECT_EQ(race(100, {[&](int n) { save_coins(saves, "1", n); }, [&](int n) { save_coins(saves, "2", n); }}), 200);
    EXPECT_EQ(saves.latest().value().order, 200);
}

TEST_F(TwoGames, OneErasesWhatTheOtherSavesAndNoOlderSaveComesBack) {
    const auto save = [&](int round) {
        save_coins(saves, "1", round);
        const SaveSlot slot = saves.slot("1");
        if (slot.status != SaveStatus::empty && slot.summary.steps != round) throw Error("an older save came back");
    };
    EXPECT_EQ(race(200, {save, [&](int) { saves.erase("1"); }}), 400);
    saves.erase("1");
    EXPECT_TRUE(names().empty());
}

TEST_F(TwoGames, KeepEachOthersSettings) {
    Settings first;
    first.use_folder(folder.path());
    first.set(setting::text_speed, 2);
    first.save();
    Settings second;
    second.use_folder(folder.path());

    first.set(setting::volume, 0.5);
    first.set(setting::bindings, Value(Value::Map{{"up", "w"}}));
    first.reset(setting::text_speed);
    first.save();
    second.set(setting::fullscreen, true);
    second.set(setting::bindings, Value(Value::Map{{"down", "s"}}));
    second.save();
    EXPECT_EQ(second.get<double>(setting::volume), 1) << "a running game does not change under its player";

    Settings next;
    next.use_folder(folder.path());
    EXPECT_EQ(next.get<double>(setting::volume), 0.5);
    EXPECT_EQ(next.get<double>(setting::text_speed), 1);
    EXPECT_TRUE(next.get<bool>(setting::fullscreen));
    EXPECT_EQ(next.get<Value>(setting::bindings), (Value::Map{{"up", "w"}, {"down", "s"}}));
}

}  // namespace
}  // namespace butai::test

#endif
