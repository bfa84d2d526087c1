#pragma once

#include <butai/graphics/animator.hpp>
#include <butai/scene/actor.hpp>
#include <butai/scene/cooldown.hpp>
#include <optional>

#include "prelude.hpp"

namespace butai {
class Pointer;
class SpriteActor;
}  // namespace butai

namespace isle {

/// The slingshot, with Mina behind it. Left and right move it, up and down aim, and `action` or `anchor` shoots.
/// The pointer aims through the place that it is over, and shoots when pressed; pressing the planks moves it there.
class Launcher : public Actor {
public:
    Launcher();

    void update(Step& step) override;
    void render(Canvas& canvas) const override;

    /// Where a stone starts.
    Vec2 muzzle() const;
    /// Radians above the level.
    float elevation() const { return elevation_; }
    /// How many lie ready.
    int stones() const { return stones_; }
    /// Switched off, it ignores the controls.
    void set_active(bool active) { active_ = active; }

protected:
    void load(Assets& assets) override;

private:
    bool follow(const Pointer& pointer);
    void slide(float pixels);
    void restock();
    void shoot();
    Vec2 shot() const;

    float elevation_;
    std::optional<float> goal_;  // The x that the pointer sent it to.
    bool active_ = true;
    bool shot_waits_ = false;  // Asked for while it was reloading.
    bool fresh_ = true;        // Until the first shot, a button that is still held from the conversation is no order.
    int stones_;
    Cooldown reload_;
    Cooldown restock_;
    const Sheet* sheet_ = nullptr;
    Animator animator_;
    Handle<SpriteActor> mina_;
};

}  // namespace isle
