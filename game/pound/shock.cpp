#include "pound/shock.hpp"

#include <butai/graphics/canvas.hpp>
#include <butai/graphics/sheet.hpp>
#include <butai/scene/scene.hpp>

#include "combat/target.hpp"
#include "world/grass.hpp"

namespace isle {

namespace {

const Name shock_sheet = "sprites/shock_ring.json";

class ShockRing : public Actor {
public:
    explicit ShockRing(const Circle& area) : Actor(area.center), scale_(area.radius / drawn_radius) {}

    void update(Step& /*step*/) override {
        if (++age_ == frames * steps_a_frame) release();
    }

    void render(Canvas& canvas) const override {
        const Sprite ring{.image = shock_sheet, .frame = age_ / steps_a_frame, .scale = {scale_, scale_}};
        canvas.set_depth({0, 0});
        canvas.draw(ring, position() - measure(canvas.assets(), ring).half());
    }

protected:
    void load(Assets& assets) override { assets.get<Sheet>(shock_sheet); }

private:
    static constexpr float drawn_radius = 64;
    static constexpr int frames = 6;
    static constexpr int steps_a_frame = 3;

    float scale_;
    int age_ = 0;
};

}  // namespace

void send_shock(Actor& source, const Circle& area) {
    source.scene().spawn<ShockRing>(area);
    Grass::cut(source.scene(), area);
    for (Actor& other : source.scene().actors_in(area)) {
        if (&other != &source)
            deal(other, {Blow::Kind::pound, 0, (other.center() - area.center).normalized(), &source});
    }
}

}  // namespace isle
