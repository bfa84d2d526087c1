#include "butai/rpg/poses.hpp"

#include "butai/scene/scene.hpp"
#include "butai/scene/sprite_actor.hpp"
#include "scene/sheet_tags.hpp"

namespace butai {

namespace {

enum class Rank : std::uint8_t { idle, walk, attack, hurt, death };

Rank rank_of(const Name& pose) {
    if (pose == Name("idle")) return Rank::idle;
    if (pose == Name("walk")) return Rank::walk;
    if (pose == Name("hurt")) return Rank::hurt;
    return pose == Name("death") ? Rank::death : Rank::attack;
}

bool is_known(const Name& pose) { return rank_of(pose) != Rank::attack || pose == Name("attack"); }

// It keeps to the side a little past the diagonal, so that a facing which wavers there does not flicker.
std::string_view next_suffix(std::string_view last, Vec2 facing) {
    return detail::suffix_for(facing, last == "_left" || last == "_right" ? 1.25F : 1);
}

}  // namespace

void Poses::ask(Request request) {
    if (!request_ || rank_of(request.pose) >= rank_of(request_->pose)) request_ = std::move(request);
}

bool Poses::gives_way_to(const Request& request) const {
    if (rank_of(pose_) == Rank::death) return false;
    if (finished()) return true;
    if (request.pose == pose_) return request.mode.value_or(mode_) != mode_;
    return mode_ == Play::loop || rank_of(request.pose) >= rank_of(pose_);
}

const Animation& Poses::tag() const {
    if (const Animation* found = detail::find_tag(*sheet_, pose_, suffix_)) return *found;
    if (!is_known(pose_)) return sheet_->tag(pose_);
    const Animation* idle = detail::find_tag(*sheet_, "idle", suffix_);
    return idle != nullptr ? *idle : sheet_->tag({});
}

void Poses::step(SpriteActor& actor) {
    Request request = std::exchange(request_, std::nullopt).value_or(Request{"idle", std::nullopt});
    Sprite& sprite = actor.sprite();
    const bool new_image = std::exchange(image_, sprite.image.hash()) != sprite.image.hash();
    if (new_image) sheet_ = detail::sheet_of(actor.scene().assets(), sprite);

    const bool begins = gives_way_to(request);
    const std::string_view before = suffix_;
    if (begins || new_image || mode_ == Play::loop) suffix_ = next_suffix(suffix_, actor.facing());
    if (begins) {
        pose_ = std::move(request.pose);
        const bool once = is_known(pose_) ? rank_of(pose_) >= Rank::attack : sheet_ != nullptr && tag().passes > 0;
        mode_ = request.mode.value_or(once ? Play::once : Play::loop);
        animator_ = {};
    }
    if (begins || new_image || suffix_ != before) {
        sheet_ != nullptr ? animator_.play(*sheet_, tag().name, mode_) : animator_.play(Animation{}, mode_);
    }
    if (sheet_ != nullptr) sprite.frame = animator_.frame();
    if (animator_.step()) actor.emit(PoseEnded{pose_});
}

}  // namespace butai
