#pragma once

#include <butai/core/fields.hpp>
#include <butai/kit/save_point.hpp>
#include <string>
#include <vector>

#include "prelude.hpp"

namespace isle {

/// A bell that she can travel to.
struct KnownBell {
    std::string map{};   ///< As in "village".
    std::string name{};  ///< Of its object.
    std::string when{};  ///< The flags under which it answers.

    void fields(Fields& field);
};

/// The bells that she has rung, oldest first. She grew up with the village's.
struct KnownBells {
    static constexpr auto key = "isle.bells";
    std::vector<KnownBell> all{{"village", "village_save"}};

    void fields(Fields& field) { field("all", all); }
};

/// The kit's save bell. Rung again before she has walked off, it offers to take her to another that she has rung.
class TravelBell : public SavePoint {
public:
    explicit TravelBell(const MapObject& object);
    void update(Step& step) override;

protected:
    void ring() override;

private:
    std::vector<KnownBell> answering();

    KnownBell self_;
    bool still_ringing_ = false;
};

/// Makes each `SavePoint` of the maps a `TravelBell`.
void add_bells(Game& game);

}  // namespace isle
