#pragma once

#include <butai/scene/actor.hpp>
#include <functional>
#include <string>

#include "prelude.hpp"

namespace isle {

/// Explains one rule of a fight in the dock at the foot of the view, and marks what shows it. It ends when that is
/// gone.
class Lesson : public Actor {
public:
    Lesson(Actor& subject, std::string key, std::function<bool()> still_true);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;

    /// Of its words, in the string tables.
    const std::string& key() const { return key_; }

private:
    Handle<Actor> subject_;
    std::string key_;
    std::function<bool()> still_true_;
    int age_ = 0;
};

/// Shows the words `lesson.NAME` about `subject`, once in a game, and no longer than `still_true` holds, if it is
/// given. While another lesson shows, it does nothing.
void teach(Actor& subject, const std::string& name, std::function<bool()> still_true = {});

}  // namespace isle
