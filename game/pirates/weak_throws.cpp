#include "pirates/weak_throws.hpp"

#include <butai/kit/notices.hpp>
#include <butai/scene/scene.hpp>
#include <utility>

#include "anchor/anchor.hpp"
#include "combat/load.hpp"

namespace isle {

void mind_weak_throws(Actor& pirate, std::function<void()> react) {
    pirate.listen<Hurled>(pirate.scene(), [&pirate, react = std::move(react)](const Hurled& hurled) {
        // A load that she only lets fall, as when she is hurt, is no throw.
        const bool thrown = hurled.load.velocity().length() >= AnchorAids{}.toss_speed / 2;
        if (hurled.force != Force::toss || !thrown) return;
        kit::Notices::of(pirate.scene()).think(Phrase("pirates.too_weak"));
        if (react) react();
    });
}

}  // namespace isle
