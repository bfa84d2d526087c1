#include <butai/app/game.hpp>
#include <butai/kit/classes.hpp>

#include "subjects.hpp"
#include "village/beach.hpp"
#include "village/chimes.hpp"
#include "village/china.hpp"
#include "village/cogs.hpp"
#include "village/decal.hpp"
#include "village/hen.hpp"
#include "village/seabird.hpp"
#include "village/vista.hpp"

namespace isle {

void set_up_village(Game& game) {
    using Kind = Field::Kind;
    game.register_actor<BucketCrab>("BucketCrab");
    add_class<Coach>(game, "Coach");
    add_class<Decal>(game, "Decal",
                     {{"raised", Kind::amount, 0.0}, {"flat", Kind::plain, false}, {"unlit", Kind::plain, false}});
    add_class<Vista>(game, "Vista", {{"backdrop"}});
    add_class<Seabird>(game, "Seabird");
    add_class<Hen>(game, "Hen", {{"sheet"}, {"speed", Kind::amount, 1.2}});
    add_class<China>(game, "China", {{"flag", Kind::flag}});
    add_class<HenBasket>(game, "HenBasket", {{"flag", Kind::flag}});
    add_class<Chime>(game, "Chime", {{"note", Kind::plain, 1}, {"seconds", Kind::amount, 1.5}});
    add_class<Anvil>(game, "Anvil", {{"flag", Kind::flag}});
    add_class<Cog>(game, "Cog",
                   {{"role", Kind::plain, "loose"},
                    {"small", Kind::plain, false},
                    {"sheet"},
                    {"flag", Kind::flag},
                    {"backward", Kind::flag}});
    add_class<Peg>(game, "Peg");
}

}  // namespace isle
