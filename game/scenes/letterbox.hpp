#pragma once

#include <butai/scene/actor.hpp>
#include <string>

#include "prelude.hpp"

namespace isle {

/// Bars above and below the view, in place of the hearts and buttons, for as long as a conversation lasts.
class Letterbox : public Actor {
public:
    /// The one in `scene`, which is spawned if need be.
    static Letterbox& of(Scene& scene);

    Letterbox();
    void update(Step& step) override;
    void render(Canvas& canvas) const override;

    /// Shows the text of `key` in the lower bar. An empty key clears it.
    void set_caption(std::string key);

private:
    void show_interface(bool shown);

    float closed_ = 0;  // From 0, out of view, to 1.
    std::string caption_;
    int caption_steps_ = 0;
};

}  // namespace isle
