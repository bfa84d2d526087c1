#pragma once

#include "hero/hero.hpp"

namespace isle {

/// Makes the paths that are looked for while it lasts go round gaps, which a stick can walk the hero into.
/// Run no step meanwhile: she is then left as she was.
class WaryOfGaps {
public:
    explicit WaryOfGaps(Hero& hero) : hero_(hero), passed_(hero.passed_tags().has("gap")) { hero_.stop_passing("gap"); }
    WaryOfGaps(const WaryOfGaps&) = delete;
    WaryOfGaps& operator=(const WaryOfGaps&) = delete;
    ~WaryOfGaps() {
        if (passed_) hero_.pass("gap");
    }

private:
    Hero& hero_;
    bool passed_;
};

}  // namespace isle
