// All that a game holds, for the lists of what was never reached.
#include <algorithm>

#include "app/describe.hpp"
#include "app/enter_map.hpp"
#include "butai/rpg/dialogue_box.hpp"
#include "butai/rpg/items.hpp"
#include "check/check_rules.hpp"
#include "core/native_path.hpp"
#include "dialogue/program.hpp"
#include "map/map_asset.hpp"
#include "map/map_names.hpp"
#include "map/map_painter.hpp"
#include "playtest/session.hpp"

namespace butai::detail::autoplay {

namespace {

void list_lines(Game& game, Contents& contents) {
    const Program& program = *game.assets().get<DialogueScript>(game.service<DialogueSetup>().script).program();
    for (const ScriptNode& node : program.nodes) {
        const std::string file = without_folder(node.source.file, game.assets().folder());
        for (std::size_t i = node.begin; i < node.end; ++i) {
            const Instruction& row = program.code[i];
            if (!row.has_words() || row.kind == Instruction::Kind::option) continue;
            contents.lines.push_back({key_of(file, row.line), Source{file, row.line}.describe(row.text.pattern)});
        }
    }
}

// A script or table that is missing or broken lists nothing. Play runs into it if it matters.
Contents survey_game(Game& game) {
    Contents contents{.reach = game.service<Checks>().reach};
    for (const GuideRules::NamedTest& goal : GuideRules::of(game).goals) contents.goals.push_back(goal.name);
    for (const std::string& path : map_files(game)) contents.maps.push_back(asset_name_of(game.assets(), path));
    Faults().attempt([&] { list_lines(game, contents); });
    Faults().attempt([&] {
        for (const Item& item : game.assets().get<ItemTable>(game.service<Checks>().items).all()) {
            contents.items.push_back(item.id);
        }
    });
    return contents;
}

// The layers, props and things, with neither darkness nor weather.
void draw_map(const MapScene& map, const std::string& path) {
    const Picture layers = picture_of_map(map.assets(), LiveMap(MapAsset::share(map.assets(), map.entrance().map)));
    Canvas canvas(map.assets(), map.size());
    canvas.set_depth({std::numeric_limits<int>::min(), 0});
    canvas.draw(layers, Vec2{});
    for (const MapObject& object : map.objects()) {
        canvas.set_depth({0, object.bounds().bottom()});
        if (const Actor* actor = object.actor()) {
            if (actor->visible()) actor->render(canvas);
        } else if (object.visible()) {
            object.draw(canvas, object.position());
        }
    }
    canvas.to_picture().write(path);
}

}  // namespace

std::vector<std::shared_ptr<const void>> read_maps(Game& game) {
    constexpr std::uintmax_t most_bytes = 8 << 20;
    std::vector<std::shared_ptr<const void>> maps;
    std::uintmax_t bytes = 0;
    for (const std::string& path : map_files(game)) {
        Faults().attempt([&] {
            bytes += std::filesystem::file_size(native_path(path));
            if (bytes < most_bytes) maps.push_back(MapAsset::share(game.assets(), path));
        });
    }
    return maps;
}

Contents survey(Game& game, const Request& request) {
    if (request.map.empty()) return survey_game(game);
    const Entrance entrance{.map = request.map};
    const MapScene& map = enter_map(game, entrance);
    Contents contents{.size = map.size()};
    int number = 0;
    for (const MapObject& object : map.objects()) {
        ++number;
        const bool marker = object.class_name() == "Spot" || (object.actor() != nullptr && !object.actor()->hittable());
        if (!is_thing(object) || marker) continue;
        contents.objects.push_back({number, object.bounds(), CheckRules::of(game).exempts(object), label_of(object)});
    }
    if (!request.picture.empty()) Faults().attempt([&] { draw_map(map, request.picture); });
    return contents;
}

}  // namespace butai::detail::autoplay
