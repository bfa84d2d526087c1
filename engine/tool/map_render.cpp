#include "command.hpp"
#include "map/map_painter.hpp"

namespace butai::tool {

namespace {

int run_map_render(const Arguments& arguments) {
    Assets assets;
    const detail::LiveMap map(detail::MapAsset::load(assets, arguments.text("FILE")).loaded);
    detail::picture_of_map(assets, map).write(arguments.text("-o,--output"));
    return 0;
}

}  // namespace

Command map_render_command() {
    return {"map render",
            "Draw a map's tile and image layers",
            {{"FILE", "A Tiled map, in XML or JSON"}, {"-o,--output", "The PNG file to write"}},
            run_map_render};
}

}  // namespace butai::tool
