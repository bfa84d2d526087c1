#include "formats/aseprite/aseprite.hpp"
#include "report.hpp"

namespace butai::tool {

namespace {

int run_sheet_info(const Arguments& arguments) {
    constexpr const char* directions[] = {"forward", "reverse", "pingpong", "pingpong_reverse"};
    const detail::AsepriteSheet sheet = detail::read_aseprite(arguments.text("FILE"));
    Warnings warnings;
    for (const std::string& warning : sheet.warnings) warnings.add(warning);
    std::int64_t total = 0;
    for (int i = 0; i < sheet.length; ++i) total += sheet.frames[i].milliseconds;
    Value::List animations;
    for (const detail::AsepriteTag& tag : sheet.tags) {
        animations.emplace_back(Value::Map{{"name", tag.name},
                                           {"from", tag.from},
                                           {"to", tag.to},
                                           {"direction", directions[static_cast<int>(tag.direction)]},
                                           {"repeat", tag.repeat}});
    }
    Value::List slices;
    for (const detail::AsepriteSlice& slice : sheet.slices) slices.emplace_back(slice.name);
    print_report(Value::Map{{"image", sheet.image},
                            {"frames", sheet.frames.size()},
                            {"total_ms", total},
                            {"tags", sheet.tags.size()},
                            {"animations", animations},
                            {"slices", slices}},
                 arguments);
    return 0;
}

}  // namespace

Command sheet_info_command() {
    return {"sheet info", "Describe an Aseprite sheet", {{"FILE", "The exported JSON"}, json_flag()}, run_sheet_info};
}

}  // namespace butai::tool
