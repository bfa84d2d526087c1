#include "rpg/dialogue_placement.hpp"

#include <algorithm>
#include <cmath>

#include "butai/map/map_object.hpp"
#include "butai/map/map_scene.hpp"
#include "butai/rpg/player.hpp"
#include "rpg/typewriter.hpp"
#include "ui/drawing.hpp"

namespace butai::detail {

namespace {

constexpr struct {
    float speaker_weight = 8;   ///< A hidden share of the speaker counts this many times a player's.
    float subject_weight = 24;  ///< Of what the camera was sent to,
    Size subject_size{96, 96};  ///< which is taken to be this large in the view.
    float boss_weight = 2;
    float title_weight = 1.5F;  ///< Of a box at the top, where a `boss_bar` shows its title.
    float enemy_weight = 0.3F;
    float noticed = 0.1F;  ///< A smaller share may be only the empty rim of a sprite.
} placement_tuning;

Rect seen_area(const Actor& actor) {
    const Scroller& scroller = actor.scene().scroller();
    const auto* figure = actor.as<SpriteActor>();
    const Rect area = figure != nullptr ? Rect{figure->position(), figure->size()} : actor.bounds();
    const float zoom = scroller.zoom();
    const Rect seen{(area.top_left() - scroller.view().top_left()) * zoom,
                    {std::max(area.width * zoom, 1.F), std::max(area.height * zoom, 1.F)}};
    return common_area(seen, {{}, actor.scene().services().view_size()});
}

// Of what is in view of it.
float hidden_share(const Actor* actor, const Rect& cover) {
    if (actor == nullptr) return 0;
    const Rect seen = seen_area(*actor);
    const Rect hidden = common_area(seen, cover);
    const float share = hidden.size().empty() ? 0 : hidden.width * hidden.height / (seen.width * seen.height);
    return share < placement_tuning.noticed ? 0 : share;
}

float hidden_share_of_subject(const Scene& scene, const Rect& cover) {
    const std::optional<Vec2>& point = scene_data<CameraSubject>(scene).point;
    if (!point) return 0;
    const Size size = placement_tuning.subject_size;
    const Vec2 middle = (*point - scene.scroller().view().top_left()) * scene.scroller().zoom();
    const Rect hidden = common_area({middle - size.half(), size}, cover);
    return hidden.size().empty() ? 0 : hidden.width * hidden.height / (size.width * size.height);
}

bool can_speak(const Actor* actor) {
    return actor != nullptr && actor->visible() && actor->as<Player>() == nullptr && !seen_area(*actor).size().empty();
}

std::string_view stem_of(std::string_view path) {
    path.remove_prefix(path.rfind('/') + 1);
    return path.substr(0, path.rfind('.'));
}

}  // namespace

const Actor* find_speaker(const Scene& scene, const std::string& character) {
    if (character.empty()) return nullptr;
    const auto& own = scene.service<DialogueSetup>().find_speaker;
    if (const Actor* given = own ? own(scene, character) : nullptr) return can_speak(given) ? given : nullptr;

    const std::string name = file_name_of(character);
    if (const auto* map = dynamic_cast<const MapScene*>(&scene)) {
        for (const MapObject& object : map->objects()) {
            if (file_name_of(object.name()) == name && can_speak(object.actor())) return object.actor();
        }
    }
    // Of several with one sprite, the one that the camera is on.
    const Vec2 middle = scene.scroller().view().center();
    const Actor* nearest = nullptr;
    for (const SpriteActor& actor : scene.all<SpriteActor>()) {
        if (stem_of(actor.sprite().image.text()) != name || !can_speak(&actor)) continue;
        if (nearest == nullptr || distance(actor.center(), middle) < distance(nearest->center(), middle))
            nearest = &actor;
    }
    return nearest;
}

DialoguePlacement DialoguePlacement::choose(const Scene& scene, const Actor* speaker,
                                            const std::optional<DialoguePlacement>& now) {
    const float plate = UiPainter(scene.services()).plate_rise();
    const Rect room = Rect{{}, scene.services().view_size()}.grown(-view_margin);
    const Size size = Typewriter::box_size(scene.services());
    const DialoguePlacement low{false,
                                {{std::floor(room.center().x - size.width / 2), room.bottom() - size.height}, size}};
    const DialoguePlacement high{true,
                                 {{low.box.x, room.y + scene.service<DialogueSetup>().top_clearance + plate}, size}};

    const auto hidden = [plate](const Actor* actor, const DialoguePlacement& by) {
        return hidden_share(actor, {by.box.x, by.box.y - plate, by.box.width, by.box.height + plate});
    };
    const auto cost = [&](const DialoguePlacement& place) {
        float sum = placement_tuning.speaker_weight * hidden(speaker, place);
        sum += placement_tuning.subject_weight * hidden_share_of_subject(scene, place.box);
        for (const Player& player : scene.all<Player>()) sum += hidden(&player, place);
        for (const Actor& boss : scene.all<Actor>("boss")) sum += placement_tuning.boss_weight * hidden(&boss, place);
        for (const Actor& foe : scene.all<Actor>("enemy")) sum += placement_tuning.enemy_weight * hidden(&foe, place);
        if (place.at_top && scene.first<Actor>("boss_bar") != nullptr) sum += placement_tuning.title_weight;
        return sum;
    };
    if (now && !scene_data<CameraSubject>(scene).point) {
        const DialoguePlacement& other = now->at_top ? low : high;
        const bool frees_speaker = hidden(speaker, other) < hidden(speaker, *now) / 2;
        const bool frees_all = cost(other) == 0 && cost(*now) > 0.5F;
        return frees_speaker || frees_all ? other : *now;
    }
    return cost(high) < cost(low) ? high : low;
}

}  // namespace butai::detail
