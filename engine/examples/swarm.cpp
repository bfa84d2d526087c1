// Spawners fill a scene up to their limits, and a swarm keeps the crowd apart without a jam. Arrows walk.
#include <butai/butai.hpp>

using namespace butai;

class Slime : public Character {
public:
    explicit Slime(Vec2 at) : Character(at, Sprite{.image = "sprites/slime.json"}, Circle{24, 34, 10}, {"slime"}) {
        ignore("slime");
        pass("player");
        set_walk_speed(0.7F);
    }
    void update(Step&) override {
        const Vec2 way = scene().first<Player>()->center() - center();
        if (way.length() > 80) walk(way.normalized());
    }
};

class Den : public Actor {
public:
    using Actor::Actor;
    void update(Step&) override {
        if (spawner_.step(*this)) spawner_.add(scene().spawn<Slime>(position() - Vec2{24, 34}));
    }
    void render(Canvas& canvas) const override {
        canvas.set_depth({.layer = -1});
        canvas.fill(Circle{position(), 18}, Color::hex(0x503828));
    }

private:
    Spawner spawner_{{.limit = 20, .far_interval = 30, .near_interval = 10}};
};

class Pit : public Scene {
    void set_up() override {
        set_background(Color::hex(0xD8B070));
        spawn<Player>(Vec2{304, 164}, Sprite{.image = "sprites/hero.png", .size = {32, 32}});
        for (const Vec2 at : {Vec2{60, 60}, Vec2{580, 80}, Vec2{120, 310}}) spawn<Den>(at);
    }
    void after_actions(Step&) override { slimes_.separate(*this); }

    Swarm slimes_{"slime", {.spacing = 28}};
};

void set_up(Game& game) { game.start<Pit>(); }

int main(int argc, char** argv) { return run(argc, argv, {.title = "Swarm"}, set_up); }
