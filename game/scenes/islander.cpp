#include "scenes/islander.hpp"

#include <butai/graphics/canvas.hpp>
#include <butai/graphics/sheet.hpp>
#include <butai/graphics/silhouette.hpp>
#include <butai/kit/clock.hpp>
#include <butai/kit/lettering.hpp>
#include <butai/kit/objects.hpp>
#include <butai/rpg/dialogue_box.hpp>
#include <butai/rpg/player.hpp>
#include <butai/scene/scene.hpp>
#include <butai/ui/theme.hpp>
#include <optional>

#include "anchor/anchor.hpp"
#include "hero/speech.hpp"
#include "terrain/terrain.hpp"

namespace isle {

namespace {
constexpr struct {
    float too_close = 40;
    float harmless_speed = 4;  ///< Of a load on the chain.
    int duck_steps = 36;
    int complaint_steps = 100;
    int common_complaints = 3;
    float head_height = 38;
    float prompt_height = 30;  ///< A complaint goes above the prompt to talk.
    int steps_to_work = 12;
    float greeting_distance = 44;
    double work_begins = 5;
    double work_ends = 21;
    int bob_steps = 11;
} islander;
}  // namespace

Islander::Islander(const MapObject& object) : Villager(object), usual_pose_(text_of(object, "pose")) {}

void Islander::load(Assets& assets) {
    Villager::load(assets);
    const Sheet& sheet = assets.get<Sheet>(sprite().image);
    can_duck_ = sheet.has_tag("duck");
    has_work_ = sheet.has_tag("work");
    if (!usual_pose_.empty()) sheet.tag(usual_pose_);  // Throws if there is none.
}

bool Islander::in_danger() const {
    const Anchor* anchor = scene().first<Anchor>();
    if (anchor == nullptr || distance(anchor->position(), center()) > islander.too_close) return false;
    const bool swung = anchor->held() != nullptr && anchor->velocity().length() > islander.harmless_speed;
    return swung || anchor->state() == Anchor::State::thrown;
}

void Islander::update(Step& step) {
    duck_.step();
    complaint_.step();
    const bool talking = DialogueBox::in(scene()) != nullptr;
    if (talking) {
        duck_.start(0);
        complaint_.start(0);
    } else if (can_duck_ && present() && in_danger()) {
        duck_.start(islander.duck_steps);
        if (complaint_.ready()) {
            complaint_.start(islander.complaint_steps);
            ++complaints_;
        }
    }
    if (ducking()) return play("duck");

    Villager::update(step);
    if (!talking) scene_pose_ = {};
    set_silhouette(talking && is_speaking(*this) ? std::optional(fx::Silhouette{}) : std::nullopt);
    still_steps_ = movement() == Vec2{} && !talking ? still_steps_ + 1 : 0;
    // One who is asleep or busy with a pose of their own does not listen.
    const bool takes_part = talking && scene_pose_.empty() && (usual_pose_.empty() || is_speaking(*this));
    if (takes_part && movement() == Vec2{}) turn_to_the_speaker(*this);
    const Name tag = takes_part ? conversation_pose(*this) : scene_pose_.empty() ? pastime() : scene_pose_;
    if (!tag.empty() && movement() == Vec2{}) play(tag);
    bobs_ = talking && tag.empty() && is_speaking(*this) && DialogueBox::in(scene())->typing();
}

// They down tools for Mina, and in the evening.
Name Islander::pastime() const {
    if (!usual_pose_.empty() || !has_work_ || still_steps_ < islander.steps_to_work) return usual_pose_;
    const Actor* hero = scene().first("player");
    const bool visited = hero != nullptr && distance(hero->center(), center()) < islander.greeting_distance;
    const double hour = scene().service<kit::Clock>().hour();
    return visited || hour < islander.work_begins || hour >= islander.work_ends ? Name() : Name("work");
}

// One who has no frames for talking bobs instead.
float Islander::height() const {
    return bobs_ ? hop(static_cast<int>(scene().steps() % islander.bob_steps), islander.bob_steps, 4) : 0;
}

// Every other time it is a line of their own, if they have one.
std::string Islander::complaint() const {
    if (complaint_.ready()) return {};
    std::string own = "complaint." + name();
    if (complaints_ % 2 == 1 && scene().service<Strings>().has(own)) return own;
    return "complaint." + std::to_string(complaints_ % islander.common_complaints + 1);
}

void Islander::render(Canvas& canvas) const {
    Villager::render(canvas);
    const std::string key = complaint();
    if (key.empty()) return;
    const auto& theme = scene().service<Theme>();
    const StyledText words = scene().service<Strings>().styled(key);
    TextStyle style = theme.text;
    style.color = theme.well;
    const Size size = measure(canvas.assets(), words, style);
    const Player* player = scene().first<Player>();
    const float lift = player != nullptr && player->interactable() == this ? islander.prompt_height : 0;
    const Vec2 tip = drawn_position(canvas) + hit_area().center() - Vec2{0, islander.head_height + lift};
    const Rect bubble{tip - Vec2{size.width / 2 + 6, size.height + 8}, Size{size.width + 12, size.height + 4}};
    canvas.set_pass(Pass::unlit);
    for (const auto& [rim, color] : {std::pair{2.0F, theme.well}, {0.0F, colors::white}}) {
        canvas.fill(Rect{bubble.x - rim, bubble.y + 2 - rim, bubble.width + 2 * rim, bubble.height - 4 + 2 * rim},
                    color);
        canvas.fill(Rect{bubble.x + 2 - rim, bubble.y - rim, bubble.width - 4 + 2 * rim, bubble.height + 2 * rim},
                    color);
        canvas.fill(Rect{tip.x - 2, tip.y - 4, 4, 4}.grown(rim), color);
    }
    canvas.text(words, bubble.top_left() + Vec2{6, 2}, style);
    canvas.set_pass(Pass::world);
}

}  // namespace isle
