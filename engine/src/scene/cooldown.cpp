#include "butai/scene/cooldown.hpp"

#include "butai/core/fields.hpp"

namespace butai {

void Cooldown::fields(Fields& field) {
    field("steps", steps_);
    field("left", left_);
}

}  // namespace butai
