#pragma once

#include "things/post.hpp"

namespace isle {

/// A post on the flats, which the tide covers.
class Pile : public Post {
public:
    explicit Pile(const MapObject& object) : Post(object.position()) {}

    void update(Step& step) override;
    Answer answer(Vec2 heading) const override { return covered_ ? Answer::none : Post::answer(heading); }

private:
    bool covered_ = false;
};

/// Makes `sprite` look as if it were under water, or not.
void show_under_water(Sprite& sprite, bool under);

}  // namespace isle
