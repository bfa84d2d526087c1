#pragma once

#include "things/breakable.hpp"

namespace isle {

/// A load that bowls through enemies and breaks only on something hard. It always comes back. It is tagged `rock`.
class Rock : public Breakable {
public:
    explicit Rock(Vec2 foot);
    explicit Rock(const MapObject& object);

    /// Ends its flight at `point`, unbroken. That is where it comes back from now on.
    void settle_on(Vec2 point);

protected:
    void gone() override;

private:
    Vec2 home_;
};

}  // namespace isle
