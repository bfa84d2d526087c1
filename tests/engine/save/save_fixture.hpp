#pragma once

#include "butai/core/files.hpp"
#include "butai/save/saves.hpp"
#include "support/errors.hpp"
#include "support/places.hpp"

namespace butai::test {

struct Purse {
    static constexpr auto key = "purse";
    int coins = 0;
    double weight = 0;
    void fields(Fields& field) {
        field("coins", coins);
        field("weight", weight);
    }
};

inline void save_coins(Saves& saves, std::string_view slot, int coins) {
    StateStore state;
    state.get<Purse>().coins = coins;
    saves.save(slot, state, {.place = "harbor", .steps = coins});
}

inline int load_coins(const Saves& saves, std::string_view slot) {
    StateStore state;
    saves.load(slot, state);
    return state.get<Purse>().coins;
}

/// Changes the first `from` in a file to `to`, and gives the new text.
inline std::string edit(const std::string& path, std::string_view from, std::string_view to) {
    std::string text = files::read(path);
    files::write(path, text.replace(text.find(from), from.size(), to));
    return text;
}

/// Saves in a folder of their own, where slot "1" is `file`.
struct SaveFolder : ::testing::Test {
    SaveFolder() { saves.use_folder(folder.path()); }
    TempFolder folder;
    Saves saves;
    std::string file = folder.path("save-1.json");
};

}  // namespace butai::test
