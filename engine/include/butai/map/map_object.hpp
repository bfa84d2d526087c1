#pragma once

#include "butai/core/fields.hpp"
#include "butai/map/tiles.hpp"
#include "butai/scene/actor.hpp"

namespace butai {

namespace detail {
class MapObjects;
}

/// An object of a Tiled map, in its scene's coordinates. It is cheap to copy, and an actor may keep it.
class MapObject {
public:
    int id() const;                         ///< Tiled's number for it.
    const std::string& name() const;        ///< It may be empty.
    const std::string& class_name() const;  ///< Its own, its template's or its tile's; it may be empty.
    const std::string& text() const;        ///< Of a text object; else empty.
    bool visible() const;                   ///< Whether Tiled shows it and its layer.

    /// The point that Tiled turns it about: a shape's top-left corner, a tile's bottom-left, a line's start.
    Vec2 position() const;
    /// Radians, clockwise about its position.
    float rotation() const;
    /// The upright rectangle around it.
    Rect bounds() const;
    /// The corners of its outline, or of its line: a patrol's route.
    std::vector<Vec2> points() const;
    /// Its shape from `position()`, as `Actor` takes it; for a tile, its collision shapes if it has any.
    /// What is no `Shape`, such as a polygon, gives the rectangle around it.
    /// On an isometric or oblique map, an actor that takes it and does not move is hit only within the slanted shape.
    Shape hit_area() const;
    /// What a tile object shows.
    std::optional<Tile> tile() const;
    /// Draws a tile object's animated picture as if its position were `at`. Other objects draw nothing.
    void draw(Canvas& canvas, Vec2 at) const;

    /// Its own, then its template's, then its tile's, then the defaults of its class in the Tiled project.
    const Properties& properties() const;
    /// Short for `properties().get<T>(name)`.
    template <class T>
    T get(std::string_view name) const {
        return properties().get<T>(name);
    }
    /// Short for `properties().get(name, fallback)`.
    template <class T>
    auto get(std::string_view name, T fallback) const {
        return properties().get(name, std::move(fallback));
    }

    /// The object that a property of the type "object" refers to, if it is set.
    std::optional<MapObject> linked(std::string_view property) const;
    /// The actor that was made of that object; an empty handle if the property is not set or the actor is released.
    /// Throws if it is no `T`. A constructor may ask, unless two actors would each need the other first.
    template <class T = Actor>
    Handle<T> linked_actor(std::string_view property) const {
        Actor* actor = actor_linked_by(property);
        if (actor != nullptr && actor->as<T>() == nullptr) refuse_link(property);
        return actor != nullptr ? actor->as<T>() : nullptr;
    }
    /// The actor that was made of it, or null if none was or it is released.
    Actor* actor() const;

    /// Keeps `value` for this object in the game's state, and so across visits and in saves. The object keeps it
    /// when an update of the map moves, renames or copies it, or makes it anew.
    template <class T>
    void remember(std::string_view key, const T& value) const {
        store(key, detail::to_value_over(stored(key), value));
    }
    /// What `remember` kept, or `fallback`.
    template <class T>
    T recall(std::string_view key, T fallback) const {
        try {
            if (const Value* kept = stored(key)) from_value(*kept, fallback);
        } catch (const Error& error) {
            fail("what it remembers as \"" + std::string(key) + "\": " + error.what());
        }
        return fallback;
    }

    /// Throws an `Error` that names the file, the line and the object.
    [[noreturn]] void fail(std::string_view problem) const;

private:
    friend detail::MapObjects;
    MapObject(std::shared_ptr<detail::MapObjects> objects, std::size_t index)
        : objects_(std::move(objects)), index_(index) {}

    Actor* actor_linked_by(std::string_view property) const;
    [[noreturn]] void refuse_link(std::string_view property) const;
    void store(std::string_view key, Value value) const;
    const Value* stored(std::string_view key) const;

    std::shared_ptr<detail::MapObjects> objects_;
    std::size_t index_;
};

}  // namespace butai
