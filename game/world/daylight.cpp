#include "world/daylight.hpp"

#include <butai/app/game.hpp>
#include <butai/kit/clock.hpp>
#include <butai/kit/place.hpp>
#include <butai/rpg/quests.hpp>
#include <string_view>
#include <utility>

namespace isle {

namespace {

constexpr std::pair<std::string_view, int> hour_of_stage[] = {
    {"", 7},        {"see_keeper", 7}, {"crabs", 8},     {"dens", 12},       {"gurt", 13},
    {"cliffs", 16}, {"cave", 17},      {"bellback", 18}, {"light_lamp", 19}, {"done", 23}};

// A tint alone would turn the sea gray at sunset, so each also lifts the shadows toward a color of its own.
fx::DayCycle colors_of_the_day() {
    constexpr fx::Grade night{.tint = Color::hex(0x5460B4), .lift = Color::hex(0x060418)};
    return fx::DayCycle({{4, night},
                         {7, {.tint = Color::hex(0xFFE8DC), .lift = Color::hex(0x0C0A14)}},
                         {10, {}},
                         {14, {}},
                         {16, {.tint = Color::hex(0xFFEAD2), .lift = Color::hex(0x180A00)}},
                         {18, {.tint = Color::hex(0xFFD6C0), .lift = Color::hex(0x1E0A04)}},
                         {19, {.tint = Color::hex(0xFCC0B4), .lift = Color::hex(0x14041A)}},
                         {21, {.tint = Color::hex(0x8478C0), .lift = Color::hex(0x12041C)}},
                         {23, night}});
}

}  // namespace

void add_daylight(Game& game) {
    auto& clock = game.service<Clock>();
    clock.day_cycle = colors_of_the_day();
    on_each_place(game, "daylight", [&clock](kit::Place& place) {
        for (const auto& [stage, hour] : hour_of_stage) {
            if (stage == place.state<Quests>().stage("oil") && clock.minute_of_day() != hour * 60) {
                clock.sleep_until(hour);
            }
        }
    });
}

}  // namespace isle
