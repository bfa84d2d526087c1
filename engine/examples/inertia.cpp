// Inertia: another way of moving, put into a Player. The hero grips on grass and glides on ice. Arrows walk.
#include <butai/butai.hpp>

using namespace butai;

constexpr Rect pond{200, 60, 380, 240};

class Skater : public Player {
public:
    explicit Skater(Vec2 at) : Player(at, Sprite{.image = "sprites/hero.png", .size = {32, 32}}) {}

protected:
    // The top speed is push / (1 - drive_kept): 2 on grass and 4 on ice.
    void steer(Vec2 direction) override {
        const bool on_ice = pond.contains(center());
        inertia_.tuning.push = on_ice ? 0.12F : 1;
        inertia_.tuning.drive_kept = on_ice ? 0.97F : 0.5F;
        inertia_.move(*this, direction);
    }

private:
    Inertia inertia_{{.lean = 0.02F}};
};

class Rink : public Scene {
    void set_up() override {
        set_background(Color::hex(0x4E9A4E));
        spawn<Skater>(Vec2{80, 164});
    }
    void render(Canvas& canvas) const override {
        canvas.fill(pond, Color::hex(0xB8E0F0));
        canvas.outline(pond, colors::white);
    }
};

void set_up(Game& game) { game.start<Rink>(); }

int main(int argc, char** argv) { return run(argc, argv, {.title = "Inertia"}, set_up); }
