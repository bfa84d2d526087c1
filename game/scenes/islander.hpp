#pragma once

#include <butai/kit/villager.hpp>
#include <butai/scene/cooldown.hpp>
#include <string>

#include "prelude.hpp"

namespace isle {

/// The isle's `Villager`. One whose sheet has the tag `duck` ducks when the anchor comes close, and complains.
/// While they stand, they show their `pose`, if they have one.
class Islander : public Villager {
public:
    explicit Islander(const MapObject& object);
    void update(Step& step) override;
    void render(Canvas& canvas) const override;

    /// Shows a tag of their sheet whenever they stand, until the conversation ends.
    void hold_pose(const Name& tag) { scene_pose_ = tag; }
    bool ducking() const { return !duck_.ready(); }
    /// The key of what they are calling out. Empty if they are not.
    std::string complaint() const;

protected:
    void load(Assets& assets) override;

private:
    bool in_danger() const;

    Name usual_pose_;
    Name scene_pose_;
    bool can_duck_ = false;
    Cooldown duck_;
    Cooldown complaint_;
    int complaints_ = 0;
};

}  // namespace isle
