// Characters animate themselves from an Aseprite sheet, and steer round each other: eight cross a ring.
#include <butai/butai.hpp>

using namespace butai;

class Stroller : public Character {
public:
    Stroller(Vec2 from, Vec2 to, const Name& sheet)
        : Character(from - Vec2{16, 23}, Sprite{.image = sheet}, Circle{16, 23, 8}), from_(from), to_(to) {
        set_walk_speed(1);
    }
    // It never picks a frame: asking to move is what shows "walk_left" or "walk_up".
    void update(Step&) override {
        if (!walk_toward(to_, 2)) return;
        std::swap(from_, to_);
        ++crossings;
    }

    int crossings = 0;

private:
    Vec2 from_;
    Vec2 to_;
};

void set_up(Game& game) {
    auto& square = game.start<Scene>();
    square.set_background(Color::hex(0xD8B070));
    const Vec2 middle = game.view_size().half();
    for (int i = 0; i < 8; ++i) {
        const Vec2 spoke = Vec2::from_angle(i * math::pi / 4) * 130;
        square.spawn<Stroller>(middle + spoke, middle - spoke,
                               i % 2 == 0 ? "sprites/granny.json" : "sprites/hero.json");
    }
}

int main(int argc, char** argv) { return run(argc, argv, {.title = "Characters"}, set_up); }
