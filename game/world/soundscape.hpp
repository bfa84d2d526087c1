#pragma once

#include <butai/audio/audio.hpp>
#include <butai/kit/place.hpp>
#include <butai/scene/actor.hpp>

#include "prelude.hpp"

namespace isle {

/// The sounds of a map that follow the story: its `wildlife` until night falls, and the tune of the run home.
class Soundscape : public Actor {
public:
    explicit Soundscape(kit::Place& place);

private:
    SoundLoop wildlife_;
};

}  // namespace isle
