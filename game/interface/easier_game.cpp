#include "interface/easier_game.hpp"

#include <butai/app/game.hpp>
#include <butai/kit/screens.hpp>
#include <butai/save/settings.hpp>

#include "hero/hero.hpp"
#include "world/place.hpp"

namespace isle {

namespace {

constexpr struct {
    int most_damage = 1;
    int mend_steps = 360;  ///< Between two half hearts that come back by themselves.
} easier;

class EasierGame : public Actor {
public:
    explicit EasierGame(Hero& hero) : hero_(hero) {
        on<Spawned>([this] { apply(); });
    }

    void update(Step& step) override {
        if (revision_ != scene().service<Settings>().revision()) apply();
        if (chosen_ && step.number() % easier.mend_steps == 0) hero_.heal(1);
    }

private:
    void apply() {
        const auto& settings = scene().service<Settings>();
        revision_ = settings.revision();
        chosen_ = settings.get<bool>(easier_setting);
        hero_.tuning.most_damage = chosen_ ? easier.most_damage : HeroTuning{}.most_damage;
    }

    Hero& hero_;
    bool chosen_ = false;
    std::uint64_t revision_ = 0;
};

}  // namespace

void add_easier_game(Game& game) {
    game.service<Settings>().define(easier_setting, false, {.affects_play = true});
    game.service<Screens>().options = [](Services& services) {
        Menu& menu = open_options(services, {"up", "down", "left", "right", "action", "anchor", "drop", "aim", "dash",
                                             "item", "forge", "menu"});
        menu.add(ui::Toggle("options.easier", {services.service<Settings>(), easier_setting})).hint =
            "options.easier.hint";
    };
    on_each_place(game, "easier", [](kit::Place& place) { place.spawn<EasierGame>(Place::of(place).hero()); });
}

}  // namespace isle
