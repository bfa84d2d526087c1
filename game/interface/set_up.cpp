#include <butai/app/game.hpp>
#include <butai/rpg/prompts.hpp>
#include <butai/rpg/travel.hpp>

#include "hero/hero.hpp"
#include "interface/theme.hpp"
#include "subjects.hpp"
#include "world/place.hpp"

namespace isle {

void set_up_interface(Game& game) {
    apply_theme(game);
    game.service<ActorRegistry>().add("SavePoint", {});
    on_each_place(game, [](Place& place) {
        place.spawn<InteractPrompt>();
        place.on<Defeated>([&place] {
            place.state<HeroState>().life = place.hero().life().most();
            place.service<Travel>().go(place.entrance());
        });
    });
}

}  // namespace isle
