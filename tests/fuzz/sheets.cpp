#include "butai/core/assets.hpp"
#include "butai/graphics/animator.hpp"
#include "butai/graphics/canvas.hpp"
#include "butai/graphics/sprite.hpp"
#include "readers.hpp"

namespace butai::fuzz {

namespace {

void read_sheet(const std::string& bytes) {
    if (leaves_stage(bytes)) return;
    Assets assets(stage(), Warnings::Echo::quiet);
    const auto& sheet = assets.get<Sheet>(put("input.json", bytes));
    Canvas canvas(assets, {64, 64});
    for (const Animation& tag : sheet.tags()) {
        Animator animator;
        animator.play(sheet, tag.name, tag.passes % 2 == 0 ? Play::loop : Play::once);
        for (int step = 0; step < 40; ++step) animator.step();
        require(animator.frame() >= 0 && animator.frame() < std::ssize(sheet.frames()),
                "a tag shows frames that exist");
        canvas.draw(Sprite{.image = "input.json", .frame = animator.frame()}, {});
        attempt([&] { sheet.slice("hit", animator.frame()); });
    }
    attempt([&] { sheet.tag("idel"); });
}

Inputs sheet_seeds() {
    Inputs seeds = files_in("assets/sprites", ".json");
    std::erase_if(seeds, [](const std::string& bytes) { return bytes.size() > 2500; });
    return seeds;
}

}  // namespace

const Reader sheets{"sheets", read_sheet, sheet_seeds};

}  // namespace butai::fuzz
