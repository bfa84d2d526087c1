// One picture of each map, for the sheet of all places.
#include "views.hpp"

#include <algorithm>
#include <butai/core/files.hpp>
#include <butai/dialogue/variables.hpp>
#include <butai/kit/hud.hpp>
#include <butai/kit/notices.hpp>
#include <butai/rpg/travel.hpp>
#include <filesystem>
#include <sstream>

#include "pit/pit_display.hpp"
#include "world/boss_bar.hpp"

namespace isle {

namespace {

struct View {
    Vec2 middle;
    Vec2 hero;
    std::vector<std::string> flags;  ///< To raise, or after a `!` to lower.
};

View view_of(const std::string& map) {
    std::string table = files::read(ISLE_VIEWS);
    std::ranges::replace(table, ',', ' ');
    std::istringstream rows(table);
    for (std::string row; std::getline(rows, row);) {
        std::istringstream words(row);
        std::string name;
        View view;
        if (!(words >> name >> view.middle.x >> view.middle.y >> view.hero.x >> view.hero.y) || name != map) continue;
        for (std::string flag; words >> flag;) view.flags.push_back(flag);
        return view;
    }
    throw Error("this map needs a row in " ISLE_VIEWS);
}

template <class... Kinds>
void hide(Scene& scene) {
    const auto hide_each = [](auto&& actors) {
        for (Actor& actor : actors) actor.set_visible(false);
    };
    (hide_each(scene.all<Kinds>()), ...);
}

}  // namespace

std::vector<std::string> all_maps() {
    std::vector<std::string> maps;
    for (const auto& file : std::filesystem::directory_iterator(ISLE_ASSETS "/maps")) {
        if (file.path().extension() == ".tmx") maps.push_back(file.path().stem().string());
    }
    std::ranges::sort(maps);
    return maps;
}

void arrive_at_view(Shoot& play, const std::string& map) {
    const View view = view_of(map);
    play.step(2);
    play.read_to_end();
    for (const std::string& flag : view.flags) {
        const bool raised = !flag.starts_with('!');
        play.game().state<Variables>().set(flag.substr(raised ? 0 : 1), raised);
    }
    // Much is decided on arrival.
    if (!view.flags.empty()) play.game().service<Travel>().start({.map = map});
    play.step(2);
    play.read_to_end();
    play.put_hero(view.hero);
    play.read_to_end();
    play.hero().face({view.hero.x < view.middle.x ? 1 : -1, 0});
    play.look_at(view.middle);
    play.step(24);
}

void stage_view(Shoot& play, const std::string& map) {
    arrive_at_view(play, map);
    hide<kit::Hud, kit::Notices, BossBar, PitDisplay>(play.scene());
}

}  // namespace isle
