// A whole game: an actor that reacts to a hit, a player, and a view that follows. Arrows walk.
#include <butai/butai.hpp>

using namespace butai;

class Coin : public SpriteActor {
public:
    // Walkers go through whatever is tagged "event".
    explicit Coin(Vec2 at) : SpriteActor(at, Sprite{.image = "sprites/coin.json"}, Circle{10, 10, 8}, {"event"}) {
        on<HitBegin>([this](const HitBegin& hit) {
            if (!hit.other.has_tag("player")) return;
            scene().audio().play("sounds/coin.wav");
            release();
        });
    }
};

void set_up(Game& game) {
    auto& field = game.start<Scene>("field", Size{1280, 720});
    field.set_background(Color::hex(0x4E9A4E));
    auto& hero = field.spawn<Player>(Vec2{100, 170}, Sprite{.image = "sprites/hero.png", .size = {32, 32}});
    field.scroller().follow(hero, Follow::look_ahead);
    for (int i = 0; i < 20; ++i) field.spawn<Coin>(Vec2{200 + i * 48, 176 + 80 * math::sin(i * 0.6F)});
}

int main(int argc, char** argv) { return run(argc, argv, {.title = "Coins"}, set_up); }
