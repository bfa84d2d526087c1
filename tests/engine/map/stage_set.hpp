#pragma once

#include "butai/map/map_scene.hpp"
#include "butai/scene/sprite_actor.hpp"
#include "butai/scene/wall.hpp"
#include "butai/testing/rehearsal.hpp"
#include "support/errors.hpp"
#include "support/maps.hpp"

namespace butai::test {

/// A game with a view of 64x64, whose one map a test writes.
class StageSet : public ::testing::Test {
protected:
    MapScene& start(const std::string& text, const std::string& spot = "") {
        folder.write("maps/a.tmx", text);
        return play.game().start<MapScene>("a", spot);
    }
    /// A red player of 16x16.
    SpriteActor& walker(Vec2 at) {
        const Sprite red{.image = map_fixture("plain.png"), .size = {16, 16}, .frame = 5};
        auto& actor = play.scene().spawn<SpriteActor>(at, red, Rect{0, 0, 16, 16}, Tags{"player"});
        actor.set_shadow(0);
        return actor;
    }
    void walk(SpriteActor& actor, Vec2 way, int steps) {
        for (int i = 0; i < steps; ++i) {
            actor.move_by(way);
            play.step();
        }
    }
    bool solid(Vec2 at, const Name& tag = "wall") {
        const Actor* found = play.scene().actors_at(at).first();
        return found != nullptr && found->has_tag(tag);
    }
    /// All so far, a line each.
    std::string warnings() {
        std::string all;
        for (const std::string& warning : play.game().assets().warnings().all()) all += warning + "\n";
        return all;
    }

    TempFolder folder;
    Rehearsal play{Size{64, 64}, {.view_size = {64, 64}, .assets = folder.path()}};
};

}  // namespace butai::test
