#pragma once

#include <butai/kit/sign.hpp>

#include "prelude.hpp"

namespace isle {

/// The trader's tray, at the object's point. It shows the dearest three of his lasting wares that she has not bought.
/// Looking at it runs its `node`, which is his.
class Wares : public Sign {
public:
    explicit Wares(const MapObject& object);

    void render(Canvas& canvas) const override;
};

}  // namespace isle
