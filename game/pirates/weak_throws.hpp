#pragma once

#include <butai/scene/actor.hpp>
#include <functional>

#include "prelude.hpp"

namespace isle {

/// From now on, when a load is thrown with hardly a swing, Mina says what was wrong and `pirate` may `react`.
void mind_weak_throws(Actor& pirate, std::function<void()> react = {});

}  // namespace isle
