#pragma once

#include <fmt/format.h>

#include <butai/kit/content.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/rpg/travel.hpp>
#include <string>

#include "playing.hpp"
#include "support/places.hpp"

namespace isle {

/// Sand, 24 tiles by 12, with a strait from north to south that begins at x = 320. Mina stands at (290, 192).
class Strait : public Playing {
public:
    /// `width` is in tiles, with the shores. `objects` are as a map has them, with ids from 2.
    Strait(int width, const std::string& objects) : Playing("home") {
        constexpr int west_shore = 10;
        map_ = folder_.write("strait.tmx", fmt::format(R"(
<map orientation="orthogonal" width="24" height="12" tilewidth="32" tileheight="32">
 <tileset firstgid="1" source="{}"/>
 <layer name="coast" width="24" height="12"><data encoding="csv">{}</data></layer>
 <objectgroup name="things"><object id="1" name="start" type="Spot" x="290" y="192"><point/></object>{}</objectgroup>
</map>)",
                                                       butai::test::source_path("assets/tilesets/coast.tsx"),
                                                       cells(west_shore, west_shore + width - 1), objects));
        give("anchor");
        come_again();
    }

    void give(const std::string& item) { game().state<Inventory>().add(items_of(game()).at(item), 1); }
    void come_again() {
        game().service<Travel>().start({.map = map_});
        step(2);
        hero().face({1, 0});
        step(20);
    }
    /// Throws the anchor toward `point`, and waits until it is back.
    void throw_toward(Vec2 point) {
        hero().face_toward(point);
        step(2);
        tap("anchor");
        EXPECT_TRUE(until([&] { return anchor().state() == Anchor::State::standby; }));
        read_on();
        step(40);
    }
    void walk(const Name& direction, int steps) {
        hold(direction);
        step(steps);
        let_go(direction);
    }

private:
    static std::string cells(int first, int last) {
        // Tiles of coast.tsx, from 1.
        constexpr int shallows = 17;
        constexpr int sand = 25;
        constexpr int sand_to_the_west = 144;
        constexpr int sand_to_the_east = 129;
        std::string text;
        for (int i = 0; i < 24 * 12; ++i) {
            const int x = i % 24;
            int tile = x > first && x < last ? shallows : sand;
            if (first < last && x == first) tile = sand_to_the_west;
            if (first < last && x == last) tile = sand_to_the_east;
            text += fmt::format("{}{}", i == 0 ? "" : ",", tile);
        }
        return text;
    }

    butai::test::TempFolder folder_;
    std::string map_;
};

}  // namespace isle
