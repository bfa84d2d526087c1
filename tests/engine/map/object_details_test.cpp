// What a game reads of a map's objects, beyond their place and properties.

#include "butai/core/math.hpp"
#include "butai/graphics/canvas.hpp"
#include "butai/map/actor_registry.hpp"
#include "stage_set.hpp"

namespace butai::test {
namespace {

class ObjectDetails : public StageSet {
protected:
    /// Starts a map with these objects, and gives those of the class `Mark`, of which no actor is made.
    auto marks(const std::string& objects) {
        play.game().service<ActorRegistry>().add("Mark", {});
        return start(tmx(4, 4, object_layer(objects))).objects("Mark");
    }
};

TEST_F(ObjectDetails, ARouteHasItsPointsInTheSceneAsTiledTurnsThem) {
    const MapObject route =
        marks("<object id='1' type='Mark' x='30' y='10' rotation='90'><polyline points='0,0 20,0 20,5'/></object>")
            .at(0);
    EXPECT_NEAR(route.rotation(), math::pi / 2, 1e-6);
    const std::vector<Vec2> points = route.points();
    ASSERT_EQ(points.size(), 3U);
    EXPECT_LT(distance(points[0], {30, 10}), 1e-3);
    EXPECT_LT(distance(points[1], {30, 30}), 1e-3);
    EXPECT_LT(distance(points[2], {25, 30}), 1e-3);
}

TEST_F(ObjectDetails, TextAndVisibilityAreAsInTiled) {
    const auto found = marks(
        "<object id='1' type='Mark' width='40' height='16'><text>Salt &amp; 錨</text></object>"
        "<object id='2' type='Mark' visible='0'/>");
    EXPECT_EQ(found.at(0).text(), "Salt & 錨");
    EXPECT_TRUE(found.at(0).visible());
    EXPECT_EQ(found.at(1).text(), "");
    EXPECT_FALSE(found.at(1).visible());
}

TEST_F(ObjectDetails, ATileObjectIsDrawnWhereItsActorSays) {
    struct Carrier : Actor {
        explicit Carrier(MapObject load) : object(std::move(load)) {}
        void render(Canvas& canvas) const override { object.draw(canvas, {32, 48}); }
        MapObject object;
    };
    const MapObject red = marks("<object id='1' type='Mark' gid='6' x='0' y='16' width='16' height='16'/>").at(0);
    const Color before = play.picture().at(40, 40);
    play.scene().spawn<Carrier>(red);
    const Picture picture = play.picture();
    EXPECT_EQ(picture.at(32, 32), Color::hex(0xff0000));
    EXPECT_EQ(picture.at(47, 47), Color::hex(0xff0000));
    EXPECT_EQ(picture.at(48, 48), before);
}

TEST_F(ObjectDetails, ALinkToTheWrongKindOfActorIsRefusedByName) {
    play.game().service<ActorRegistry>().add(
        "Gate", [](Scene& scene, const MapObject& object) { return &scene.spawn<Actor>(object.position()); });
    const MapObject lever = marks("<object id='1' type='Mark'>" + property("opens", "object", "2") +
                                  "</object><object id='2' type='Gate'/>")
                                .at(0);
    EXPECT_TRUE(lever.linked_actor("opens"));
    EXPECT_ERROR(lever.linked_actor<SpriteActor>("opens"), "a.tmx:2", "\"opens\"", "object 2", "\"Gate\"");
}

}  // namespace
}  // namespace butai::test
