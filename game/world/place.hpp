#pragma once

#include <butai/map/map_scene.hpp>

#include "world/switches.hpp"

namespace isle {

class Anchor;
class Hero;

/// The scene of every map of the adventure.
class Place : public MapScene {
public:
    /// Makes the actor for a map's object.
    using Maker = Actor& (*)(Scene& scene, const MapObject& object);

    explicit Place(Entrance entrance) : MapScene(std::move(entrance)) {}

    /// `scene` as a place. Throws if it is none.
    static Place& of(Scene& scene);

    /// The map's things are made before her, so they must not ask in a constructor or on `Spawned`.
    Hero& hero() const;
    Anchor& anchor() const;
    Switches& switches() { return switches_; }
    /// The actor of the object called `name`, or the hero for "hero". Null if there is none at present.
    Actor* actor_named(std::string_view name) const;

    /// Makes an object's actor if its `only` holds, or else as soon as it comes to. See `add_thing`.
    Actor* admit(const MapObject& object, Maker make);

protected:
    void set_up() override;
    void update(Step& step) override;

private:
    struct Latecomer {
        MapObject object;
        Condition only;
        Maker make;
        Handle<Actor> actor{};
    };

    Switches switches_{*this};
    std::vector<Latecomer> latecomers_;
    Handle<Hero> hero_;
    Handle<Anchor> anchor_;
};

/// Has map objects of a class become a `T`, which is constructed from a `const MapObject&`. Unlike
/// `Game::register_actor`, it heeds their property `only`.
template <class T>
void add_thing(Services& game, std::string class_name) {
    game.service<ActorRegistry>().add(std::move(class_name), [](Scene& scene, const MapObject& object) {
        return Place::of(scene).admit(object, [](Scene& in, const MapObject& it) -> Actor& { return in.spawn<T>(it); });
    });
}

/// Calls `fit` for each place from now on, once its things and the hero are there: to add a display, or to listen.
void on_each_place(Services& game, std::function<void(Place&)> fit);

}  // namespace isle
