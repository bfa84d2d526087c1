#include <butai/app/game.hpp>
#include <butai/kit/classes.hpp>
#include <butai/kit/sign.hpp>

#include "subjects.hpp"
#include "things/cable.hpp"
#include "things/fireflies.hpp"
#include "things/leaf_fall.hpp"
#include "things/post.hpp"
#include "things/pot.hpp"
#include "things/rock.hpp"

namespace isle {

void set_up_things(Game& game) {
    add_class<Cable>(game, "Cable", {{"when", Field::Kind::condition}});
    game.register_actor<Fireflies>("Fireflies");
    add_class<LeafFall>(game, "LeafFall", {{"tag", Field::Kind::plain, "green"}});
    add_class<Post>(game, "Post", {{"when", Field::Kind::condition}});
    game.register_actor<Pot>("Pot");
    game.register_actor<Rock>("Rock");
    // A prop gives each sign its picture.
    game.service<ActorRegistry>().add(
        "Sign", [](Scene& scene, const MapObject& object) { return &scene.spawn<Sign>(object, Name()); });
}

}  // namespace isle
