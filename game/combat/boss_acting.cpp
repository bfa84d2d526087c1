#include "combat/boss_acting.hpp"

#include <algorithm>
#include <array>
#include <butai/rpg/dialogue_box.hpp>
#include <butai/scene/scene.hpp>
#include <utility>

namespace isle {

namespace {

constexpr std::array squashing_poses{"wind_up", "slam", "pound", "hurt",  "land",
                                     "crash",   "fire", "duck",  "dazed", "skid"};
constexpr std::array stretching_poses{"charge", "jolt", "leap", "cast", "swing",
                                      "call",   "rant", "roar", "reel", "rise"};
constexpr float boss_spring = 0.14F;

}  // namespace

BossActing::BossActing(Character& boss, std::string speaker) : boss_(boss), speaker_(std::move(speaker)) {
    boss.on<Cue>([this](const Cue& cue) { cued_ = cue.pose; });
}

Name BossActing::pose_in_scene() const {
    const DialogueBox* box = DialogueBox::in(boss_.scene());
    if (box == nullptr) return {};
    if (!cued_.empty() || box->line() == nullptr || box->line()->character != speaker_) return cued_;
    const auto angry = [](const std::string& tag) { return tag.ends_with("_angry"); };
    return std::ranges::any_of(box->line()->tags, angry) ? Name("rant") : Name("talk");
}

void BossActing::spring(float scale) {
    if (DialogueBox::in(boss_.scene()) == nullptr) cued_ = {};
    if (std::exchange(last_pose_, boss_.pose()) != boss_.pose()) {
        const auto begun = [this](const char* pose) { return boss_.pose().str() == pose; };
        if (std::ranges::any_of(squashing_poses, begun)) squash_.set(-boss_spring);
        if (std::ranges::any_of(stretching_poses, begun)) squash_.set(boss_spring);
    }
    Sprite sprung;
    squash_.step(sprung);
    boss_.sprite().scale = sprung.scale * scale;
}

}  // namespace isle
