#include "hero/speech.hpp"

#include <algorithm>
#include <butai/graphics/sheet.hpp>
#include <butai/kit/villager.hpp>
#include <butai/rpg/dialogue_box.hpp>
#include <butai/scene/scene.hpp>
#include <string>
#include <string_view>

namespace isle {

namespace {

constexpr float earshot = 110;
constexpr float her_earshot = 260;

bool is_mina(const SpriteActor& actor) { return actor.as<kit::Villager>() == nullptr; }

bool answers_to(const kit::Villager& villager, const std::string& character) {
    std::string word = character;
    if (word[0] >= 'A' && word[0] <= 'Z') word[0] = static_cast<char>(word[0] - 'A' + 'a');
    const std::string sheet = villager.sprite().image.str();
    const auto wears = [&](const std::string& part) { return sheet.find(part) != std::string::npos; };
    return villager.name() == word || villager.node() == character || wears(word) ||
           (word == "goblin" && wears("thief")) || (word == "stamp" && wears("postman"));
}

std::string mood_of(const DialogueLine& line) {
    for (const std::string& tag : line.tags) {
        if (tag.starts_with("portrait:")) return tag.substr(tag.rfind('_') + 1);
    }
    return {};
}

// How a line with no mood is said, by its last mark, which in Japanese is a wide one.
std::string manner_of(const DialogueLine& line) {
    const std::string_view words = line.whole;
    if (words.ends_with('?') || words.ends_with("\xEF\xBC\x9F")) return "ask";
    return words.ends_with('!') || words.ends_with("\xEF\xBC\x81") ? "exclaim" : "talk";
}

// A goblin with no name is a foe, unless he has come to the feast.
bool is_foe(const std::string& character, const SpriteActor* speaker) {
    if (character == "Goblin")
        return speaker == nullptr || speaker->sprite().image != Name("sprites/goblin_guest.json");
    return character == "Captain" || character == "Gurt" || character == "Bellback";
}

std::string reaction_to(const std::string& mood, bool of_a_foe) {
    if (mood == "angry") return "recoil";
    if (of_a_foe) return mood == "sad" ? "nod" : "glare";
    if (mood == "shocked") return "recoil";
    return mood == "happy" ? "smile" : "nod";
}

const SpriteActor* speaker_near(const SpriteActor& listener) {
    if (DialogueBox::in(listener.scene()) == nullptr) return nullptr;
    const float reach = is_mina(listener) ? her_earshot : earshot;
    for (const char* tag : {"player", "villager"}) {
        for (const SpriteActor& other : listener.scene().all<SpriteActor>(Name(tag))) {
            const bool heard = other.visible() && distance(other.center(), listener.center()) < reach;
            if (&other != &listener && heard && is_speaking(other)) return &other;
        }
    }
    return nullptr;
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

Name conversation_pose(const SpriteActor& actor) {
    const DialogueBox* box = DialogueBox::in(actor.scene());
    if (box == nullptr || box->line() == nullptr || box->line()->character.empty()) return {};
    const bool speaks = is_speaking(actor);
    if (!speaks && !is_mina(actor) && speaker_near(actor) == nullptr) return {};
    const Sheet& sheet = actor.scene().assets().get<Sheet>(actor.sprite().image);
    const std::string mood = mood_of(*box->line());
    const std::string said = mood.empty() ? manner_of(*box->line()) : mood;
    const std::string taken = reaction_to(mood, is_foe(box->line()->character, speaker_near(actor)));
    for (const std::string& pose : {speaks ? said : taken, std::string(speaks ? "talk" : "nod")}) {
        if (!pose.empty() && (sheet.has_tag(Name(pose)) || sheet.has_tag(Name(pose + "_down")))) return Name(pose);
    }
    return {};
}

void turn_to_the_speaker(SpriteActor& actor) {
    if (const SpriteActor* speaker = speaker_near(actor)) actor.face_toward(speaker->center());
}

}  // namespace isle
