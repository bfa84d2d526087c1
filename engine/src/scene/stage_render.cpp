// How a stage is drawn.

#include <limits>

#include "graphics/canvas_access.hpp"
#include "scene/actor_access.hpp"
#include "scene/stage.hpp"

namespace butai::detail {

namespace {

// By the last step's place and not the frame's, so that two actors never swap back and forth within a step.
Depth depth_of(const Actor& actor) {
    const Actor& root = ActorAccess::root(actor);
    const Body& body = ActorAccess::body(root);
    return {actor.layer() + (&root != &actor ? root.layer() : 0), body.position.y + body.shape.box.y1};
}

}  // namespace

void Stage::render(Canvas& canvas) {
    attachments.refresh();
    CanvasAccess::begin_scene(canvas,
                              {scroller.drawn_offset(canvas.interpolation()), scroller.zoom(), background, ambient});
    canvas.set_depth({std::numeric_limits<int>::min(), 0});
    scene.render(canvas);
    for (const Member& member : members) {
        const Actor* actor = member.actor.get();
        if (actor == nullptr || !actor->visible_ || actor->released_) continue;
        canvas.set_pass(Pass::world);
        canvas.set_depth(depth_of(*actor));
        actor->render(canvas);
    }
    if (fade.opacity() == 0) return;
    canvas.set_pass(Pass::screen);
    canvas.set_depth({std::numeric_limits<int>::max(), 0});
    canvas.fill(Rect{{}, canvas.size()}, fade.color());
}

}  // namespace butai::detail
