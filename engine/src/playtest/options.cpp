// The moves that a situation offers, and how much each is worth before anything is known of the game.
#include "playtest/lore.hpp"

namespace butai::detail::autoplay {

namespace {

constexpr struct {
    double use = 0.5;
    double strike = 0.12;
    double pelt = 0.3;
    double push = 0.01;
    double push_pushable = 0.3;
    double bring = 0.5;
    double skill = 1;
    double exit = 0.3;
    double walk = 0.1;
    double press = 0.05;
    double wait = 0.02;
    double mash = 0.05;
    double choose = 0.7;
    double least_use = 0.7;     ///< Of what talks or leads somewhere, however often it has done nothing new.
    double least_answer = 0.4;  ///< In a dialogue or a shop.
    double least_choice = 0.03;
    double undoing = 0.3;  ///< The share of their tries that moves keep, on a thing that has been put on another.
    double beside_skills = 0.05;  ///< The share of their tries that plain blows keep, where the game has skills.
} priors;

// In pixels.
constexpr float longest_shot = 290;
constexpr float longest_haul = 480;

class OptionList {
public:
    OptionList(const Visit& visit, const Lore& lore)
        : seen_(visit.seen), lore_(lore), map_(key_of(seen_.map)), paused_(visit.paused || !seen_.had_hero) {}

    std::vector<Option> take() && {
        if (seen_.mode == Mode::menu) {
            add_entries();
        } else {
            add_buttons();
        }
        for (const Thing& thing : seen_.things) {
            if (thing.present) add_thing(thing);
        }
        for (const Exit& exit : seen_.exits) {
            const Key kind = key_of(Verb::go, square_of(exit.outward, 1), map_);
            options_.push_back({.move = {.verb = Verb::go, .place = exit.place, .way = exit.outward},
                                .key = key_of(kind, square_of(exit.place, place_side)),
                                .family = key_of(Verb::go),
                                .kind = kind,
                                .prior = priors.exit,
                                .least_rate = priors.least_choice,
                                .walk = distance(exit.place, seen_.hero)});
        }
        return std::move(options_);
    }

private:
    Option& add(Move move, double prior, Key key) {
        const Key family = key_of(move.verb == Verb::fight ? Verb::strike : move.verb, move.number);
        const Key kind = key_of(move.verb, move.number, 0);
        return options_.emplace_back(
            Option{.move = move, .key = key_of(kind, key), .family = family, .kind = kind, .prior = prior});
    }

    Option& add(Move move, double prior, const Thing& thing, Key detail = 0) {
        move.thing = thing.key;
        Option& option = add(move, prior, key_of(thing.key, detail));
        option.kind = key_of(option.kind, thing.kind);
        option.walk = thing.walk;
        if (!lore_.wanders(thing.kind)) option.posture = square_of(thing.center, 16);
        if (!thing.reachable) option.posture += seen_.zone;
        if (thing.rests_on != 0 && !lore_.wanders(thing.kind)) option.share = priors.undoing;
        return option;
    }

    void add_entries() {
        for (const Key entry : seen_.entries) {
            Option& option = add({.verb = Verb::choose, .thing = entry}, priors.choose, entry);
            option.kind = option.key;
            option.posture = seen_.menu;
            option.least_rate = paused_ ? priors.least_choice : priors.least_answer;
        }
        if (seen_.closable || seen_.entries.empty()) {
            add({.verb = Verb::press, .number = button::cancel}, priors.press, seen_.menu).least_rate = 0.1;
        }
    }

    void add_buttons() {
        const bool free = seen_.mode == Mode::free;
        const Key where = free ? map_ : seen_.menu;
        for (int action = free ? button::action : 0; action < seen_.buttons; ++action) {
            add({.verb = Verb::press, .number = action}, priors.press, where).least_rate = priors.least_choice;
        }
        add({.verb = Verb::mash}, priors.mash, where).least_rate = free ? priors.mash : 1;
        for (const int steps : {120, 1800}) {
            add({.verb = Verb::wait, .number = steps}, priors.wait, where).walk = 4.0F * static_cast<float>(steps);
        }
    }

    void add_thing(const Thing& thing) {
        if (thing.gap > longest_shot) return;
        for (int skill = 0; skill < 32; ++skill) {
            if ((thing.skills >> skill & 1) == 0) continue;
            add({.verb = Verb::skill, .number = skill}, priors.skill, thing).least_rate = 0.1;
        }
        const double share = taught_ ? priors.beside_skills : 1;
        for (int action = button::action; action < seen_.buttons && !thing.door; ++action) {
            if (action == button::dash || action == button::menu || action == button::cancel) continue;
            if (action == button::action && thing.interactive) continue;
            add({.verb = Verb::strike, .number = action}, priors.strike, thing).share *= share;
            if (!thing.interactive) add({.verb = Verb::fight, .number = action}, priors.strike, thing).share *= share;
        }
        if (!taught_ && !thing.door && !thing.interactive && thing.object != 0) add_pelts(thing);
        if (!thing.reachable) return;
        Option& use = add({.verb = Verb::use}, priors.use, thing);
        use.least_rate = thing.interactive || thing.door ? priors.least_use : thing.solid ? 0.01 : 0.08;
        if (thing.solid && (thing.object != 0 || thing.pushable) && !lore_.wanders(thing.kind)) add_pushes(thing);
    }

    void add_pelts(const Thing& thing) {
        if (std::ranges::count(lifts_, thing.kind, &Lore::Lift::kind) > 0) return;
        for (const Lore::Lift& lift : lifts_) {
            const auto is_at_hand = [&](const Thing& it) {
                return it.kind == lift.kind && !it.gone && it.gap <= longest_shot;
            };
            if (std::ranges::none_of(seen_.things, is_at_hand)) continue;
            Option& pelt =
                add({.verb = Verb::pelt, .number = lift.action, .tool = lift.kind}, priors.pelt, thing, lift.kind);
            pelt.kind = key_of(pelt.kind, lift.kind);
        }
    }

    void add_pushes(const Thing& thing) {
        const bool slides = !thing.interactive && (thing.pushable || lore_.slides(thing.kind));
        for (const Vec2 way : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
            Option& push = add({.verb = Verb::push, .way = way}, priors.push, thing, square_of(way, 1));
            if (!slides) continue;
            push.prior = priors.push_pushable;
            push.family = key_of(push.family);
        }
        for (const Thing& base : seen_.things) {
            const bool flat = base.present && !base.solid && !base.door && !base.displaced && !base.moving;
            if (!slides || !flat || std::ranges::count(seen_.things, base.key, &Thing::rests_on) > 0) continue;
            if (distance(base.center, thing.center) > longest_haul) continue;
            Option& bring = add({.verb = Verb::bring, .place = base.center}, priors.bring, thing, base.key);
            bring.kind = key_of(bring.kind, base.kind);
        }
    }

    const Situation& seen_;
    const Lore& lore_;
    Key map_;
    bool paused_;
    bool taught_ = std::ranges::any_of(seen_.things, &Thing::skills);
    std::vector<Lore::Lift> lifts_ = lore_.lifts();
    std::vector<Option> options_;
};

}  // namespace

std::vector<Option> options_in(const Visit& visit, const Lore& lore) { return OptionList(visit, lore).take(); }

Option walk_option(const Visit& visit, Vec2 place) {
    return {.move = {.verb = Verb::go, .place = place},
            .key = key_of(visit.seen.map, square_of(place, place_side)),
            .prior = priors.walk,
            .walk = distance(place, visit.seen.hero)};
}

}  // namespace butai::detail::autoplay
