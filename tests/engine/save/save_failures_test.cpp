#ifndef _WIN32

#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <filesystem>
#include <functional>

#include "butai/core/random.hpp"
#include "butai/formats/json.hpp"
#include "butai/save/settings.hpp"
#include "save/safe_file.hpp"
#include "save_fixture.hpp"
#include "support/child.hpp"

namespace butai::test {
namespace {

void limit_files_to(rlim_t bytes) {
    std::signal(SIGXFSZ, SIG_IGN);
    const rlimit limit{bytes, bytes};
    setrlimit(RLIMIT_FSIZE, &limit);
}

// Root may write anywhere.
void become_nobody() {
    constexpr uid_t nobody = 65534;
    if (geteuid() == 0 && (setgid(nobody) != 0 || setuid(nobody) != 0)) throw Error("cannot drop privileges");
}

// A real folder that calls `fault` before each change.
struct FaultyStorage : detail::FolderStorage {
    using FolderStorage::FolderStorage;
    void write(const std::string& name, std::string_view bytes, const std::function<void()>& make_way) override {
        fault();
        FolderStorage::write(name, bytes, [&] {
            fault();
            make_way();
            fault();
        });
    }
    void rename(const std::string& from, const std::string& to) override {
        fault();
        FolderStorage::rename(from, to);
    }
    bool close(std::FILE* stream) override {
        const bool closed = FolderStorage::close(stream);
        if (full_at_close) errno = ENOSPC;
        return closed && !full_at_close;
    }
    std::function<void()> fault = [] {};
    bool full_at_close = false;
};

// Slot "1" holds 20 coins, and its backup 10.
struct FailingSave : SaveFolder {
    FailingSave() { start(); }

    void start() {
        std::filesystem::remove_all(folder.path());
        save_coins(saves, "1", 10);
        save_coins(saves, "1", 20);
        before = saves.to_value();
    }
    void save_thirty_coins() {
        Saves other;
        save_coins(other, "1", 30);
        Value body = parse_json(other.to_value().at("save-1.json").as_string());
        body.as_map().erase("checksum");
        const detail::FolderLock lock = storage.lock_to_write("save-1.json");
        detail::SafeFile(storage, "save-1.json", 1, [](const Value&) {}).write(body);
    }
    void expect_nothing_changed() {
        EXPECT_EQ(saves.to_value(), before);
        EXPECT_EQ(storage.names(), (std::vector<std::string>{"save-1.json", "save-1.json.bak"}));
    }

    FaultyStorage storage{folder.path()};
    Value before;
};

TEST_F(FailingSave, OnADiskThatIsFullOrFillsAfter100BytesShowsAnErrorAndLosesNothing) {
    for (const rlim_t room : {0U, 100U}) {
        const std::string error = error_in_child([&] { limit_files_to(room); }, [&] { save_coins(saves, "1", 30); });
        EXPECT_TRUE(says(error, {"save-1.json", "cannot be written", "too large"}));
        expect_nothing_changed();
    }
}

TEST_F(FailingSave, AtCloseShowsAnErrorAndLosesNothing) {
    storage.full_at_close = true;
    EXPECT_ERROR(save_thirty_coins(), "save-1.json", "No space", "free some space");
    expect_nothing_changed();
}

TEST_F(FailingSave, InAReadOnlyFolderShowsAnErrorAndStillLoads) {
    chmod(folder.path().c_str(), 0555);
    chmod(file.c_str(), 0644);
    // By a relative path, as the folders above may be closed to others.
    const auto enter = [&] {
        std::filesystem::current_path(folder.path());
        saves.use_folder(".");
        become_nobody();
    };
    const std::string saving = error_in_child(enter, [&] { save_coins(saves, "1", 30); });
    const std::string erasing = error_in_child(enter, [&] { saves.erase("1"); });
    const std::string loading = error_in_child(enter, [&] { load_coins(saves, "1"); });
    chmod(folder.path().c_str(), 0700);
    EXPECT_TRUE(says(saving, {"save-1.json", "Permission denied", "--save-dir"}));
    EXPECT_TRUE(says(erasing, {"save-1.json", "Permission denied"}));
    EXPECT_EQ(loading, "(no error)");
    expect_nothing_changed();
}

TEST_F(FailingSave, WithNoPlaceForFilesSaysSo) {
    saves.use_folder("");
    EXPECT_TRUE(saves.slots().empty());
    EXPECT_ERROR(save_coins(saves, "1", 30), "HOME", "--save-dir");
    saves.use_folder(file);
    EXPECT_ERROR(save_coins(saves, "1", 30), "cannot be written");
}

TEST_F(FailingSave, OfSettingsKeepsTheOldOnes) {
    Settings settings;
    settings.use_folder(folder.path());
    settings.set(setting::volume, 0.5);
    settings.save();
    settings.set(setting::volume, 0.25);
    EXPECT_TRUE(says(error_in_child([] { limit_files_to(20); }, [&] { settings.save(); }), {"settings.json"}));
    settings.use_folder(folder.path());
    EXPECT_EQ(settings.get<double>(setting::volume), 0.5);
}

// Gives the error of `action`, which runs while `name` cannot be read.
std::string while_unreadable(const TempFolder& folder, std::string_view name, const std::function<void()>& action) {
    chmod(folder.path().c_str(), 0777);
    for (const auto& entry : std::filesystem::directory_iterator(folder.path())) chmod(entry.path().c_str(), 0666);
    chmod(folder.path(name).c_str(), 0);
    const auto enter = [&] {
        std::filesystem::current_path(folder.path());  // The folders above may be closed to others.
        become_nobody();
    };
    std::string error = error_in_child(enter, action);
    chmod(folder.path(name).c_str(), 0644);
    return error;
}

TEST_F(FailingSave, OverAFileThatIsUnreadableForAMomentChangesNothing) {
    Saves here;
    here.use_folder(".");
    const std::function<void()> changes[] = {[&] { save_coins(here, "1", 30); }, [&] { here.erase("1"); }};
    for (const char* name : {"save-1.json", "save-1.json.bak"}) {
        for (const auto& change : changes) {
            EXPECT_TRUE(says(while_unreadable(folder, name, change), {name, "Permission denied"}));
            expect_nothing_changed();
        }
    }
}

TEST_F(FailingSave, NoOlderSaveStandsInForAnUnreadableOne) {
    save_coins(saves, "2", 30);
    save_coins(saves, "2", 40);
    Saves here;
    here.use_folder(".");
    EXPECT_TRUE(says(while_unreadable(folder, "save-2.json", [&] { load_coins(here, here.latest().value().name); }),
                     {"save-2.json", "cannot be read"}));
    EXPECT_EQ(while_unreadable(folder, "save-2.json", [&] { save_coins(here, "1", 50); }), "(no error)");
    EXPECT_EQ(saves.latest().value().name, "1");
}

TEST_F(FailingSave, SettingsThatWereUnreadableAtTheStartAreNotLost) {
    Settings settings;
    settings.use_folder(folder.path());
    settings.set(setting::volume, 0.5);
    settings.save();
    const auto start_and_choose = [&] {
        settings.use_folder(".");
        settings.set(setting::fullscreen, true);
        if (settings.status() == SaveStatus::unreadable) settings.save();
    };
    EXPECT_TRUE(says(while_unreadable(folder, "settings.json", start_and_choose), {"settings.json", "cannot be read"}));
    settings.use_folder(folder.path());
    EXPECT_EQ(settings.status(), SaveStatus::good);
    EXPECT_EQ(settings.get<double>(setting::volume), 0.5);
}

// The stages: before the draft, after it, before the old file moves, and before the draft takes its place.
constexpr int stages = 4;

TEST_F(FailingSave, AtAnyStageLeavesTheOldSaveInPlace) {
    for (int stage = 1; stage <= stages; ++stage) {
        start();
        storage.fault = [left = stage]() mutable {
            if (--left == 0) throw Error("the drive is gone");
        };
        EXPECT_ERROR(save_thirty_coins(), "the drive is gone");
        EXPECT_EQ(saves.slot("1").status, SaveStatus::good);
        EXPECT_EQ(load_coins(saves, "1"), 20);
    }
}

TEST_F(FailingSave, KilledAtEachStageLeavesTheOldSaveAndCanSaveAgain) {
    for (const bool damaged : {false, true}) {
        for (int stage = 1; stage <= stages + 1; ++stage) {
            start();
            if (damaged) folder.write("save-1.json", "garbage");
            storage.fault = [left = stage]() mutable {
                if (--left == 0) raise(SIGKILL);
            };
            const bool killed = wait_for(start_child([&] { save_thirty_coins(); }));
            EXPECT_EQ(killed, stage <= stages);
            EXPECT_EQ(load_coins(saves, "1"), !killed ? 30 : damaged ? 10 : 20) << "stage " << stage;
            save_coins(saves, "1", 40);
            EXPECT_EQ(load_coins(saves, "1"), 40);
            EXPECT_FALSE(files::find(file + ".part"));
        }
    }
}

struct Progress {
    std::atomic<bool> running;
    std::atomic<int> saved;  // The coins of the last save that returned.
    std::atomic<int> survived;
};

// Kills a process that saves ever more coins, `rounds` times or until a save is lost.
void kill_while_saving(const std::string& folder, int rounds, Random random, Progress& progress) {
    Saves saves;
    saves.use_folder(folder);
    save_coins(saves, "1", 0);
    // Microseconds. It adapts to the disk until a third of the kills come after a save, so that the rest span one.
    int window = 5000;
    for (; progress.survived < rounds; ++progress.survived) {
        const int before = progress.saved;
        progress.running = false;
        const pid_t child = start_child([&] {
            alarm(60);  // In case the test itself is killed.
            for (progress.running = true;; ++progress.saved) save_coins(saves, "1", progress.saved + 1);
        });
        while (!progress.running) usleep(100);
        usleep(static_cast<useconds_t>(random.below(window)));
        kill(child, SIGKILL);
        if (!wait_for(child)) return;
        const int coins = load_coins(saves, "1");
        if (coins != progress.saved && coins != progress.saved + 1) return;
        progress.saved = coins;
        window = std::clamp(coins > before ? window * 5 / 6 : window * 11 / 10, 100, 900'000);
    }
}

// In ten folders at once, as most of the time goes on waiting for the disk.
TEST(Saves, KilledAtAThousandRandomMomentsAlwaysLeaveTheOldOrTheNew) {
    const TempFolder folder;
    const Shared<std::array<Progress, 10>> lanes;
    std::vector<pid_t> children;
    for (Progress& lane : *lanes.at) {
        const std::size_t number = children.size();
        children.push_back(
            start_child([&] { kill_while_saving(folder.path(std::to_string(number)), 100, Random(number), lane); }));
    }
    for (const pid_t child : children) wait_for(child);
    for (const Progress& lane : *lanes.at) {
        EXPECT_EQ(lane.survived, 100);
        EXPECT_GT(lane.saved, 0);
    }
}

}  // namespace
}  // namespace butai::test

#endif
