#pragma once

#include <optional>
#include <vector>

#include "enemies/enemy.hpp"

namespace isle {

/// A post with a temper. The anchor pulls the hero to it, and so does its tongue; then it rears and slams down, though
/// not at once if she came by herself. A slam that misses tips it over, as the Drop does, and then it is a load. One
/// with a `route` creeps to and fro, is no enemy, and is only ever stunned.
class Limpet : public Enemy {
public:
    explicit Limpet(Vec2 feet, Group group = {});
    explicit Limpet(const MapObject& object);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;
    Answer answer(Vec2 heading) const override;
    Outcome take(const Blow& blow) override;
    void grappled() override;

protected:
    void think(Step& step) override;
    void interrupt() override { attack_.reset(); }

private:
    enum class Attack : std::uint8_t { slam, lick };

    bool ferries() const { return !route_.empty(); }
    bool begin_attack(const Hero& hero);
    void finish_attack(Hero& hero);
    void creep();

    std::vector<Vec2> route_;  // There and back.
    std::size_t next_point_ = 0;
    std::optional<Attack> attack_;
    Cooldown rest_;
    Cooldown tongue_;
    Vec2 tongue_tip_;
};

}  // namespace isle
