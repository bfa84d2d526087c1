// The cuts of the README's moving picture. The camera stands still in each, which keeps the file small.
#pragma once

#include "shoot.hpp"

namespace isle {

void film_a_hurl(Shoot& play);
void film_a_drop(Shoot& play);
void film_a_flight(Shoot& play);
void film_the_tide(Shoot& play);
void film_bellback(Shoot& play);

}  // namespace isle
