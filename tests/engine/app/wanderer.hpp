#pragma once

#include "butai/app/game.hpp"

namespace butai::test {

/// Is moved by every kind of input, and a little by chance, so that a replay that loses any of it differs.
class Wanderer : public Actor {
public:
    explicit Wanderer(float speed) : Actor(Vec2{100, 100}, Rect{0, 0, 8, 8}), speed_(speed) {}

    int presses = 0;
    std::string typed;

protected:
    void update(Step& step) override {
        const Input& input = step.input();
        move_by((input.direction() + input.player(1).direction()) * speed_ + input.pointer().wheel);
        if (input.pointer().held()) move_by((input.pointer().world - position()).limited(3));
        if (input.pressed("dash")) move_by(step.random().direction());
        if (input.pressed("item")) throw Error("the item is cursed");
        presses += input.pressed("action") ? 1 : 0;
        typed += input.text();
    }

private:
    float speed_;
};

inline GameSetup wanderer_game(float speed = 2) {
    return [speed](Game& game) {
        auto& field = game.start<Scene>("field", Size{4000, 4000});
        auto& wanderer = field.spawn<Wanderer>(speed);
        field.scroller().follow(wanderer, Follow::look_ahead);
        game.add_to_hash([&wanderer] { return wanderer.typed; });
    };
}

}  // namespace butai::test
