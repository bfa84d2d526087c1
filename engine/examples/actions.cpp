// Actions: one that repeats for ever, and a cutscene in which a scene directs two actors.
#include <butai/butai.hpp>

using namespace butai;

class Coin : public SpriteActor {
public:
    explicit Coin(Vec2 at) : SpriteActor(at, Sprite{.image = "sprites/coin.json"}, Circle{10, 10, 8}, {"event"}) {
        run("bob", act::repeat(act::sequence(act::move_by({0, -8}, 30, ease::in_out_sine),
                                             act::move_by({0, 8}, 30, ease::in_out_sine))));
    }
};

class Cutscene : public Scene {
    void set_up() override {
        set_background(Color::hex(0x4E9A4E));
        auto& granny = spawn<Character>(Vec2{120, 180}, Sprite{.image = "sprites/granny.json"}, Circle{16, 23, 8});
        auto& coin = spawn<Coin>(Vec2{340, 190});
        run(act::sequence(act::fade_scene_in(30), act::direct(granny, act::walk_to({320, 203})), take(coin),
                          act::call([this] { caption_ = "Finders keepers."; })));
    }

    // The coin leaps, swells and fades, all at once.
    static std::unique_ptr<Action> take(Coin& coin) {
        auto leap = act::parallel(act::move_by({0, -48}, 40, ease::out_back), act::scale_to({3, 3}, 40),
                                  act::fade_to(0, 40, ease::in_quad));
        return act::direct(coin, act::sequence(std::move(leap), act::call([&coin] { coin.release(); })));
    }

    void render(Canvas& canvas) const override {
        canvas.set_pass(Pass::screen);
        canvas.text(caption_, {320, 140}, {.align = Align::center, .outline = colors::black});
    }

    std::string caption_;
};

void set_up(Game& game) { game.start<Cutscene>(); }

int main(int argc, char** argv) { return run(argc, argv, {.title = "Actions"}, set_up); }
