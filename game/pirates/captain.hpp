#pragma once

#include <butai/kit/figure.hpp>
#include <butai/kit/switches.hpp>
#include <butai/scene/cooldown.hpp>
#include <butai/scene/state_machine.hpp>
#include <optional>

#include "anchor/ringed.hpp"
#include "combat/boss_acting.hpp"
#include "combat/boss_life.hpp"
#include "combat/voice.hpp"
#include "combat/warning.hpp"
#include "pirates/tuning.hpp"

namespace isle {

/// Captain Scupper. He shells the beach from a tub until a hurl swamps it, and is harmed again by being winched aground
/// while he bails. Then he launches ducks, and shoots down the chain. At last the tub sinks. He wades ashore with an
/// anchor of his own, and must be winched off his feet before a hurl harms him.
/// He sets `captain_cross`, `captain_afoot` and `captain_beaten`. Until his `when` holds he waits at his
/// place in the map, so that a scene can sail him to his `station`.
class Captain : public Figure, public Target, public Ringed {
public:
    enum class Phase : std::uint8_t { afloat, cross, afoot, beaten };

    explicit Captain(const MapObject& object);

    void update(Step& step) override;
    void after_move(Step& step) override;
    void render(Canvas& canvas) const override;

    Answer answer(Vec2 heading) const override;
    Outcome take(const Blow& blow) override;
    Vec2 mark_offset() const override { return {0, -20}; }
    Vec2 ring(Vec2 /*from*/) const override { return center(); }
    bool haul(Hero& hero) override;

    Phase phase() const { return static_cast<Phase>(life_.phase()); }
    bool dazed() const;
    /// The share of his life that is left.
    float life() const { return life_.share(); }

protected:
    float height() const override;

private:
    // captain_moves.cpp
    struct Volley;
    struct Ducks;
    struct Bail;
    struct Dazed;
    struct ShoveOff;
    struct Sink;
    struct Wade;
    struct Stalk;
    struct Whirl;
    struct Cast;
    struct Tug;

    void begin();
    void recover();
    void swamp();
    void topple();
    void retort(const Hero& hero);
    bool shows_ring() const;
    bool leaving_tub() const;
    void count_hit(const Actor* spared, int damage);
    void draw_tub(Canvas& canvas, Vec2 at, int frame) const;
    void warn(WarningOptions options);
    Hero& hero();

    StateMachine<Captain> mind_{*this};
    Voice voice_{"captain"};
    Condition when_;
    Vec2 station_;  // Where his tub lies in the fight.
    Handle<Warning> warning_;
    std::optional<Vec2> anchor_;  // His own, while it is out of his hands.
    BossLife life_{captain_tuning.points};
    BossActing acting_{*this, "Captain"};
    int hauled_steps_ = 0;  // Since his ring came into sight.
    Cooldown hauled_;
    bool has_retorted_ = false;
    bool begun_ = false;
    bool in_tub_ = true;
    bool weeping_ = false;
    bool ashore_ = false;
};

}  // namespace isle
