// The scripted player's skills at a bell, at the forge and in the shop.
#include "reward_skills.hpp"

#include <algorithm>
#include <butai/kit/content.hpp>

#include "growth/works.hpp"
#include "interface/bell_screen.hpp"

namespace isle {

namespace {

// Uses a thing, and reads on, until a screen opens. `pursue` would leave that screen again.
void open_screen(Adventurer& mina, const Actor& thing, const std::string& screen) {
    constexpr int most_steps = 1200;
    const auto at_hand = [&] { return mina.hero().interactable() == &thing; };
    mina.work("reach the " + screen, at_hand, [&] {
        mina.head_for(thing);
        if (mina.distance_to(thing) < 36) mina.face(thing.center() - mina.hero().center());
    });
    for (int steps = 0; &mina.game().scene() == &mina.place(); ++steps) {
        if (steps > most_steps) mina.fail("the screen \"" + screen + "\" never opens");
        if (const DialogueBox* box = DialogueBox::in(mina.place())) {
            mina.answer(*box);
        } else if (at_hand()) {
            mina.press("action");
        } else {
            mina.head_for(thing);
        }
        mina.step();
    }
    mina.step();
}

}  // namespace

void ring_to(Adventurer& mina, const std::string& map) {
    const std::vector<KnownBell> known = mina.game().state<KnownBells>().all;
    const auto goal = std::find_if(known.rbegin(), known.rend(), [&](const KnownBell& it) { return it.map == map; });
    if (goal == known.rend()) mina.fail("she has rung no bell in " + map);
    const Actor* bell = mina.place().nearest<TravelBell>(mina.hero().center());
    if (bell == nullptr) mina.fail("there is no bell here");
    open_screen(mina, *bell, "bells");
    mina.choose(bell_title(mina.game().service<Strings>(), *goal));
    mina.wait_to_be_taken();
}

void forge_all(Adventurer& mina, Adventurer::Names works) {
    mina.regain_control();
    mina.hands().press("menu");
    mina.choose("forge.title");
    for (const std::string_view id : works) {
        const Work& work = *std::ranges::find(all_works(), id, &Work::id);
        while (can_take(mina.game(), offer_for(mina.game(), work))) {
            mina.hands().choose(item_name(mina.game(), items_of(mina.game()).at(id)));
            mina.choose("butai.yes");
        }
    }
    mina.hands().press("cancel");
    mina.choose("butai.resume");
}

void buy(Adventurer& mina, const std::string& item) {
    const int before = mina.count(item);
    open_screen(mina, mina.actor("shopkeeper"), "shop");
    mina.hands().choose(item_name(mina.game(), items_of(mina.game()).at(item)));
    mina.choose("butai.yes");
    mina.regain_control();
    if (mina.count(item) != before + 1) mina.fail("she could not buy " + item);
}

}  // namespace isle
