#pragma once

#include <butai/kit/fixture.hpp>
#include <butai/scene/cooldown.hpp>
#include <string>

#include "combat/target.hpp"

namespace isle {

/// To the scene, when the anchor rings a chime.
struct ChimeStruck {
    char note = '1';
};

/// A hanging iron with a `note` from 1 to 4. Each note has a shape and a color too, so no ear is needed.
class Chime : public Fixture, public Target {
public:
    explicit Chime(const MapObject& object);

    Answer answer(Vec2 /*heading*/) const override { return Answer::heavy; }
    Outcome take(const Blow& blow) override;

    char note() const { return note_; }
    void ring();

private:
    char note_;
};

/// Has the chimes play its `tune`, such as "132", over and over, and raises its `flag` when the anchor rings the
/// `reply`, which is the tune unless it is given. With no tune it is only an anvil.
class Anvil : public Fixture {
public:
    explicit Anvil(const MapObject& object);
    void update(Step& step) override;
    void render(Canvas& canvas) const override;

    /// Whether it has played its tune to the end, and waits for the reply.
    bool listening() const { return played_ == tune_.size(); }
    /// How many notes of the reply have been rung.
    std::size_t heard() const { return heard_; }

private:
    void begin_again();
    void hear(char note);

    std::string tune_;
    std::string reply_;
    std::string flag_;
    std::size_t played_ = 0;
    std::size_t heard_ = 0;
    Cooldown pause_;
};

}  // namespace isle
