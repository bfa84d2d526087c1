// A shooter with no art: shots that never miss a thin target, a cooldown and a timer. Arrows fly, Space fires.
#include <butai/butai.hpp>

using namespace butai;

struct Score {
    static constexpr auto key = "score";
    int points = 0;
    void fields(Fields& field) { field("points", points); }
};

class Shot : public Actor {
public:
    explicit Shot(Vec2 at) : Actor(at, Rect{-1, -6, 2, 12}, {"shot"}) {
        run(act::sequence(act::move_by({0, -384}, 48), act::call([this] { release(); })));
    }
    void render(Canvas& canvas) const override {
        canvas.fill(hit_area().moved(drawn_position(canvas)), Color::hex(0xFFE070));
    }
};

class Rock : public Actor {
public:
    explicit Rock(Vec2 at) : Actor(at, Circle{0, 0, 14}, {"rock"}) {
        on<HitBegin>([this](const HitBegin& hit) {
            if (!hit.other.has_tag("shot")) return;
            scene().state<Score>().points += 10;
            hit.other.release();
            release();
        });
    }
    void update(Step&) override { position().y < 380 ? move_by({0, 1.5}) : release(); }
    void render(Canvas& canvas) const override {
        canvas.fill(hit_area().moved(drawn_position(canvas)), Color::hex(0x8890A8));
    }
};

class Ship : public Actor {
public:
    Ship() : Actor({320, 320}, Circle{0, 0, 8}) {
        on<HitBegin>([this](const HitBegin& hit) {
            if (!hit.other.has_tag("rock")) return;
            scene().state<Score>() = {};
            scene().audio().play("sounds/hurt.wav");
            hit.other.release();
        });
    }
    void update(Step& step) override {
        const Vec2 move = step.input().direction() * 3;
        if (Rect{{}, scene().size()}.contains(position() + move)) move_by(move);
        reload_.step();
        if (step.input().held("action") && reload_.use()) scene().spawn<Shot>(position() - Vec2{0, 16});
    }
    void render(Canvas& canvas) const override {
        const Vec2 at = drawn_position(canvas);
        canvas.fill(Polygon{{at + Vec2{0, -12}, at + Vec2{10, 10}, at + Vec2{-10, 10}}}, Color::hex(0x60D0F0));
        canvas.set_pass(Pass::screen);
        canvas.text("Score " + std::to_string(scene().state<Score>().points), {8, 8});
    }

private:
    Cooldown reload_{10};
};

void set_up(Game& game) {
    auto& space = game.start<Scene>();
    space.set_background(Color::hex(0x10122A));
    space.spawn<Ship>();
    space.run(act::every(20, [&space] { space.spawn<Rock>(Vec2{space.random().between(20, 620), -20}); }));
}

int main(int argc, char** argv) { return run(argc, argv, {.title = "Shooter"}, set_up); }
