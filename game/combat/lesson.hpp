#pragma once

#include <butai/scene/actor.hpp>
#include <string>

#include "prelude.hpp"

namespace isle {

/// A line on a plate that explains one rule of a fight, and points at what shows it.
class Lesson : public Actor {
public:
    Lesson(Actor& subject, std::string key);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;

    /// Of its words, in the string tables.
    const std::string& key() const { return key_; }

private:
    Handle<Actor> subject_;
    std::string key_;
    Vec2 on_screen_;  // The middle of its top edge.
    int age_ = 0;
};

/// Shows the words `lesson.NAME` by `subject`, once in a game. While another lesson shows, it does nothing.
void teach(Actor& subject, const std::string& name);

}  // namespace isle
