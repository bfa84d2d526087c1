#pragma once

#include <butai/kit/villager.hpp>
#include <butai/scene/cooldown.hpp>
#include <string>

#include "prelude.hpp"

namespace isle {

/// The isle's `Villager`. One whose sheet has the tag `duck` ducks when the anchor comes close, and complains.
/// While they stand, they show their `pose`, if they have one, or else their sheet's `work`. They act their lines.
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
    float height() const override;

private:
    bool in_danger() const;
    Name pastime() const;

    Name usual_pose_;
    Name scene_pose_;
    bool can_duck_ = false;
    bool has_work_ = false;
    bool bobs_ = false;
    int still_steps_ = 0;
    Cooldown duck_;
    Cooldown complaint_;
    int complaints_ = 0;
};

}  // namespace isle
