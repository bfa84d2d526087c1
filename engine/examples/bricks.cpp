// A ball game: restitution makes an actor bounce, and it never goes through. Left and right move the bat.
#include <butai/butai.hpp>

using namespace butai;

class Block : public Actor {
public:
    Block(Vec2 at, Size size, Color color, const Name& tag) : Actor(at, Rect{{}, size}, {tag}), color_(color) {}
    void render(Canvas& canvas) const override { canvas.fill(hit_area().moved(drawn_position(canvas)), color_); }

private:
    Color color_;
};

// A SpriteActor, so that the walls stop it. It has no picture.
class Bat : public SpriteActor {
public:
    Bat() : SpriteActor({280, 336}, {}, Rect{0, 0, 80, 8}, {"bat"}) {}
    void update(Step& step) override { move_by({step.input().direction().x * 6, 0}); }
    void render(Canvas& canvas) const override { canvas.fill(hit_area().moved(drawn_position(canvas)), colors::white); }
};

class Ball : public SpriteActor {
public:
    Ball() : SpriteActor({300, 300}, {}, Circle{0, 0, 5}) {
        set_restitution(1);
        set_confined(false);
        on<HitBegin>([this](const HitBegin& hit) {
            scene().audio().play("sounds/hit.wav");
            if (hit.other.has_tag("brick")) hit.other.release();
            // The further from the bat's middle, the flatter it leaves.
            if (hit.other.has_tag("bat")) velocity_ = Vec2{center().x - hit.other.center().x, -30}.normalized() * 5;
        });
        on<OutOfBounds>([this] {
            scene().spawn<Ball>();
            release();
        });
    }
    void update(Step&) override { move_by(velocity_); }
    void after_move(Step&) override { velocity_ = rebound(); }
    void render(Canvas& canvas) const override { canvas.fill(hit_area().moved(drawn_position(canvas)), colors::white); }

private:
    Vec2 velocity_{3, -4};
};

void set_up(Game& game) {
    auto& court = game.start<Scene>();
    court.set_background(Color::hex(0x1E2438));
    court.spawn<Wall>(Polyline{{{0, 400}, {0, 0}, {640, 0}, {640, 400}}});
    for (int row = 0; row < 5; ++row) {
        const Color color = lerp(Color::hex(0xE0483C), Color::hex(0xFFD866), row / 4.0F);
        for (int column = 0; column < 12; ++column) {
            court.spawn<Block>(Vec2{34 + column * 48, 40 + row * 18}, Size{44, 14}, color, "brick");
        }
    }
    court.spawn<Bat>();
    court.spawn<Ball>();
}

int main(int argc, char** argv) { return run(argc, argv, {.title = "Bricks"}, set_up); }
