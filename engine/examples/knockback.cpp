// Life and knockback: a hit costs life, throws the hero back and guards them for a second. Arrows walk.
#include <butai/butai.hpp>

using namespace butai;

class Hero : public Player {
public:
    explicit Hero(Vec2 at) : Player(at, Sprite{.image = "sprites/hero.png", .size = {32, 32}}) {
        on<Hit>([this](const Hit& hit) {
            const Damage damage = life.hurt(hit.other.has_tag("enemy") ? 2 : 0);
            if (!damage) return;
            inertia_.knock_back(*this, hit.other);
            scene().hit_stop(4);
            scene().audio().play("sounds/hurt.wav");
            if (damage.fatal) faint();
        });
    }
    void update(Step& step) override {
        Player::update(step);
        life.step();
        move_by(inertia_.step());
        sprite().flash = life.guard_steps_left() % 8 >= 4 ? 0.7F : 0;
    }
    void render(Canvas& canvas) const override {
        Player::render(canvas);
        const Vec2 bar = drawn_position(canvas) - Vec2{0, 8};
        canvas.fill(Rect{bar, {32, 4}}, colors::black);
        canvas.fill(Rect{bar, {32 * life.value() / life.maximum(), 4}}, Color::hex(0xE0483C));
    }

    Life life{LifeTuning::adventure()};

private:
    void faint() {
        set_active(false);
        run(act::after(120, [this] {
            life.set_value(life.maximum());
            set_active(true);
        }));
    }

    Inertia inertia_{InertiaTuning::adventure()};
};

class Slime : public Character {
public:
    explicit Slime(Vec2 at) : Character(at, Sprite{.image = "sprites/slime.json"}, Circle{24, 34, 10}, {"enemy"}) {
        set_walk_speed(0.8F);
    }
    void update(Step&) override { walk((scene().first<Hero>()->center() - center()).normalized()); }
};

void set_up(Game& game) {
    auto& field = game.start<Scene>();
    field.set_background(Color::hex(0xD8B070));
    field.spawn<Hero>(Vec2{300, 164});
    field.spawn<Slime>(Vec2{360, 148});
}

int main(int argc, char** argv) { return run(argc, argv, {.title = "Knockback"}, set_up); }
