#include "butai/app/game.hpp"
#include "butai/map/map_scene.hpp"
#include "butai/rpg/inventory.hpp"
#include "butai/rpg/quests.hpp"
#include "butai/save/saves.hpp"
#include "butai/save/settings.hpp"
#include "refusals.hpp"
#include "replay/replay_file.hpp"
#include "support/maps.hpp"

namespace butai::test {
namespace {

class SaveLimits : public Refusals {
protected:
    SaveLimits() { saves.use_folder(folder.path()); }

    /// Writes slot 1 and its backup.
    void write(const std::string& text) {
        for (const char* name : {"save-1.json", "save-1.json.bak"}) folder.write(name, text);
    }
    void write_state(const std::string& members) {
        write(R"({"checksum": "none", "format": 1, "version": 1, "order": 1,)"
              R"("summary": {"place": "", "steps": 0, "extra": null}, "state": {)" +
              members + "}}");
    }
    void expect_refusal_then_a_save(std::string_view part) {
        expect([&] { saves.load("1", state); }, {"save-1.json", part});
        expect([&] { saves.save("1", state); }, {no_error});
        EXPECT_EQ(saves.slot("1").status, SaveStatus::good);
    }

    Saves saves;
    StateStore state;
};

TEST_F(SaveLimits, SizeAndNesting) {
    sparse("save-1.json", 4 * mib + 1);
    expect_refusal_then_a_save("limit is 4194304");
    write(repeated("[", 200'000));
    expect_refusal_then_a_save("limit of 128");
    write("{" + numbered("\"@\":0,", 60'000) + "\"\":0}");
    expect_refusal_then_a_save("\"format\" is missing");
}

TEST_F(SaveLimits, OnlyItsSizeKeepsAStateFromBeingWritten) {
    state.assign(Value::Map{{"a", Value::List(300'000, Value(0))}});
    saves.save("1", state);
    EXPECT_EQ(saves.slot("1").status, SaveStatus::good);
    state.assign(Value::Map{{"a", std::string(4 * mib, 'a')}});
    EXPECT_ERROR(saves.save("1", state), "cannot be written", "limit is 4194304");
}

TEST_F(SaveLimits, SettingsPastALimitGiveTheDefaults) {
    const auto read = [&] {
        Settings settings;
        settings.use_folder(folder.path());
        throw Error(settings.problem());
    };
    sparse("settings.json", 4 * mib + 1);
    expect(read, {"settings.json", "limit is 4194304"});
    file("settings.json", repeated("[", mib));
    expect(read, {"settings.json", "limit of 128"});
}

TEST_F(SaveLimits, LongListsLoad) {
    state.get<Inventory>();
    state.get<Quests>();
    write_state(R"("butai.inventory": {"items": [)" + numbered(R"({"id":"@","count":1},)", 25'000) + R"({"id":"1"}]})");
    expect([&] { saves.load("1", state); }, {no_error});
    write_state(R"("butai.quests": {"quests": [)" + numbered(R"({"id":"@","stage":"a"},)", 25'000) +
                R"({"id":"1","stage":"b"}]})");
    expect([&] { saves.load("1", state); }, {no_error});
}

TEST_F(SaveLimits, ManyChangesThatNoLongerFitAMapGiveFewWarnings) {
    file("a.tmx", tmx(1, 1, tile_layer("a", "1")));
    write_state(R"("butai.maps": {"maps": {"a.tmx": {"cells": {)" + numbered(R"("@": {"layer": "a", "x": @},)", 1000) +
                R"("": {}}}}})");
    Game game({.assets = folder.path()});
    game.assets().warnings() = Warnings(Warnings::Echo::quiet);
    saves.load("1", game.states());
    game.start<MapScene>("a.tmx");
    ASSERT_EQ(game.assets().warnings().all().size(), 101U);
    EXPECT_TRUE(says(game.assets().warnings().all().back(), {"further saved changes"}));
}

class ReplayLimits : public Refusals {
protected:
    void expect_replay(std::string_view part) {
        expect([&] { const detail::ReplayReader reader(folder.path("a.replay")); }, {"a.replay", part});
    }
    void write(const std::string& saves, const std::string& rest) {
        file("a.replay",
             "butai-replay 1\nseed 1\nview [9,9]\nlanguage \"\"\nmap \"\"\nsettings {}\nsaves " + saves + "\n" + rest);
    }
};

TEST_F(ReplayLimits, SizeStepsAndLines) {
    sparse("a.replay", 64 * mib + 1);
    expect_replay("limit is 67108864");
    write("{}", "end 100000001\n");
    expect_replay("from 0 to 100000000");
    write(std::string(63 * mib, '['), "end 0\n");
    expect_replay("limit of 16777216");
    write("[" + repeated("0,", 7 * mib) + "0]", "end 0\n");
    expect_replay("limit of 2000000");
    write("{}", "1" + repeated(" +up", 15 * mib) + "\nend 1\n");
    expect_replay("limit of 65536");
}

TEST_F(ReplayLimits, JunkOfTheGreatestSize) {
    for (const std::string junk : {"a", " ", "\n", "\r", "é", "\xFF\xFE"}) {
        file("a.replay", repeated(junk, 64 * mib / junk.size()));
        expect_replay("is not a replay");
    }
    for (const std::string junk : {"a", "\n"}) {
        write("{}", repeated(junk, 63 * mib));
        expect_replay("cut off");
    }
}

}  // namespace
}  // namespace butai::test
