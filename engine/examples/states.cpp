// A state machine: a slime that waits, winds up and leaps at where the hero was. Arrows walk.
#include <butai/butai.hpp>

using namespace butai;

class Slime : public Character {
public:
    explicit Slime(Vec2 at) : Character(at, Sprite{.image = "sprites/slime.json"}, Circle{24, 34, 10}) {
        mind_.switch_to<Wait>();
    }
    void update(Step& step) override { mind_.update(step); }

private:
    using State = StateMachine<Slime>::State;

    struct Wait : State {
        void update(Slime& slime, Step&) override {
            const Actor* hero = slime.scene().nearest(slime.center(), "player", 120);
            if (hero != nullptr && steps() >= 45) slime.mind_.switch_to<WindUp>(hero->center() - slime.center());
        }
    };
    // A constructor's arguments carry values from one state to the next.
    struct WindUp : State {
        explicit WindUp(Vec2 aim) : way(aim.normalized()) {}
        void enter(Slime& slime) override {
            slime.play("wind_up");
            slime.sprite().tint = Color::hex(0xFF9080);
        }
        void update(Slime& slime, Step&) override {
            if (steps() == 30) slime.mind_.switch_to<Leap>(way);
        }
        void exit(Slime& slime) override { slime.sprite().tint = colors::white; }
        Vec2 way;
    };
    struct Leap : State {
        explicit Leap(Vec2 direction) : way(direction) {}
        void enter(Slime& slime) override { slime.play("attack"); }
        void update(Slime& slime, Step&) override {
            slime.move_by(way * 4);
            if (steps() == 19) slime.mind_.switch_to<Wait>();
        }
        Vec2 way;
    };

    StateMachine<Slime> mind_{*this};
};

void set_up(Game& game) {
    auto& field = game.start<Scene>();
    field.set_background(Color::hex(0xD8B070));
    field.spawn<Player>(Vec2{240, 176}, Sprite{.image = "sprites/hero.png", .size = {32, 32}});
    field.spawn<Slime>(Vec2{342, 160});
    field.spawn<Slime>(Vec2{500, 60});
}

int main(int argc, char** argv) { return run(argc, argv, {.title = "States"}, set_up); }
