#include "ending/credits.hpp"

#include <butai/kit/lettering.hpp>
#include <butai/kit/screens.hpp>
#include <butai/scene/act.hpp>

namespace isle {

namespace {
constexpr float tally_top = 202;
constexpr int steps_to_read_the_tally = 360;
}  // namespace

std::vector<Credits::Entry> Credits::entries() const {
    const auto& strings = service<Strings>();
    std::vector<Entry> roll;
    for (const auto& [speaker, portrait] : credited_cast) {
        const std::string id = speaker;
        roll.push_back({headed(services(), strings.text("speaker." + id), strings.text("credits." + id)),
                        {.image = "portraits/" + std::string(portrait) + ".png"}});
    }
    for (Entry& entry : CreditsScreen::entries()) roll.push_back(std::move(entry));
    return roll;
}

// The kit begins to leave when the roll comes to rest. The tally comes first.
void Credits::update(Step& step) {
    if (!tally_) {
        CreditsScreen::update(step);
        if (!running("leave")) return;
        stop("leave");
        const float middle = services().view_size().width * service<Screens>().middle;
        tally_ = spawn<TallyCard>(Vec2{middle - TallyCard::size.width / 2, tally_top});
    }
    if (!tally_->counted() || ++rested_ != steps_to_read_the_tally) return;
    run(act::sequence(act::fade_scene_out(60), act::call([this] { service<Screens>().title(services()); })));
}

}  // namespace isle
