#include "hero/speech.hpp"

#include <algorithm>
#include <butai/graphics/sheet.hpp>
#include <butai/kit/villager.hpp>
#include <butai/rpg/dialogue_box.hpp>
#include <butai/scene/scene.hpp>
#include <string>

namespace isle {

namespace {

bool answers_to(const kit::Villager& villager, const std::string& character) {
    std::string word = character;
    if (word[0] >= 'A' && word[0] <= 'Z') word[0] = static_cast<char>(word[0] - 'A' + 'a');
    const std::string sheet = villager.sprite().image.str();
    const auto wears = [&](const std::string& part) { return sheet.find(part) != std::string::npos; };
    return villager.name() == word || villager.node() == character || wears(word) ||
           (word == "goblin" && wears("thief")) || (word == "stamp" && wears("postman"));
}

}  // namespace

// Of several who answer to the name, it is the one that the camera is on.
bool is_speaking(const SpriteActor& actor) {
    const DialogueBox* box = DialogueBox::in(actor.scene());
    if (box == nullptr || box->line() == nullptr || box->line()->character.empty()) return false;
    const std::string& character = box->line()->character;
    const auto* villager = actor.as<kit::Villager>();
    if (villager == nullptr) return character == "Mina";
    if (!answers_to(*villager, character)) return false;
    const Vec2 middle = actor.scene().scroller().view().center();
    return std::ranges::none_of(actor.scene().all<kit::Villager>("villager"), [&](const kit::Villager& other) {
        return other.visible() && distance(other.center(), middle) < distance(actor.center(), middle) &&
               answers_to(other, character);
    });
}

Name speaking_pose(const SpriteActor& actor) {
    if (!is_speaking(actor)) return {};
    const DialogueBox& box = *DialogueBox::in(actor.scene());
    const Sheet& sheet = actor.scene().assets().get<Sheet>(actor.sprite().image);
    for (const std::string& tag : box.line()->tags) {
        const Name mood(tag.substr(tag.rfind('_') + 1));
        if (tag.starts_with("portrait:") && sheet.has_tag(mood)) return mood;
    }
    return box.typing() && (sheet.has_tag("talk") || sheet.has_tag("talk_down")) ? Name("talk") : Name();
}

}  // namespace isle
