#include "map/scenery.hpp"

#include <fmt/core.h>

#include <utility>

#include "formats/element.hpp"
#include "formats/property.hpp"

namespace butai::detail {

namespace {

constexpr float square_side = 512;
constexpr int layer_gap = 1'000'000;  // Leaves actors this many layers either way.
constexpr int fade_steps = 12;
constexpr float faded_opacity = 0.45F;

CellGrid::Key square_at(Vec2 point) {
    return {floor_to_int(point.y / square_side), floor_to_int(point.x / square_side)};
}

bool overlap(const Rect& a, const Rect& b) {
    return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

// Whether it is a prop, or marks where an actor will stand.
bool is_among_actors(const TiledObject& object) {
    const std::string& word = object.class_name;
    return object.kind == TiledObject::Kind::tile ||
           (!word.empty() && word != "Wall" && word != "Ledge" && word != "Light");
}

std::optional<Light> light_of(const TiledObject& object, const Rect& bounds) {
    const Properties& properties = object.properties;
    if (!properties.has("light") && object.class_name != "Light") return std::nullopt;
    Light light;
    if (!bounds.size().empty()) light.radius = std::max(bounds.width, bounds.height) / 2;
    light.radius = properties.get("light", light.radius);
    light.color = properties.get("light_color", light.color);
    light.intensity = properties.get("light_intensity", light.intensity);
    return light.radius > 0 ? std::optional(light) : std::nullopt;
}

}  // namespace

Scenery::Scenery(const MapObjects& objects) : objects_(objects), layers_(objects.map.map().layers.size()) {
    choose_depths();
    for (std::size_t index = 0; index < objects.entries.size(); ++index) add(index);
    found_.reserve(props_.size());
    fading_.reserve(props_.size());
}

void Scenery::choose_depths() {
    const std::vector<std::string> words{"below", "among", "above"};
    bool over_actors = false;
    for (std::size_t i = 0; i < layers_.size(); ++i) {
        const TiledLayer& layer = objects_.map.map().layers[i];
        const char* usual = layer.kind == TiledLayer::Kind::objects ? "among" : over_actors ? "above" : "below";
        const std::string word = layer.properties.get("draw", usual);
        if (std::ranges::find(words, word) == words.end()) {
            PropertyAccess::fail(layer.properties, "draw",
                                 fmt::format("\"draw\" must be below, among or above, not {}{}", in_quotes(word),
                                             did_you_mean(word, words)));
        }
        layers_[i].depth = word == "among" ? 0 : static_cast<int>(i) + (word == "above" ? layer_gap : -2 * layer_gap);
        over_actors |= word == "among" &&
                       (layer.kind != TiledLayer::Kind::objects || std::ranges::any_of(layer.objects, is_among_actors));
    }
}

void Scenery::add(std::size_t index) {
    const MapObjects::Entry& entry = objects_.entries[index];
    const TiledObject& object = *entry.object;
    if (!object.visible || !objects_.layer_of(index).visible) return;
    Prop prop{.object = index, .extent = objects_.outline(index).bounds()};
    prop.light = light_of(object, prop.extent);
    prop.light_at = prop.extent.center();
    if (object.kind == TiledObject::Kind::tile) {
        const Placement place = objects_.placement_of(index);
        prop.light_at = place.apply({object.properties.get("light_x", place.tile.width / 2),
                                     object.properties.get("light_y", place.tile.height / 2)});
        if (!entry.registered) prop.place = place;
        prop.foot = objects_.hit_area(index).bounds().bottom();
        prop.fades = prop.place && object.properties.get("fades", false);
    }
    if (prop.light && entry.had_actor) {
        if (!entry.actor) return;
        prop.light_at -= entry.actor->position();
        return carried_lights_.push_back(prop);
    }
    if (!prop.light && !prop.place) return;
    if (prop.light) {
        const Vec2 reach{prop.light->radius, prop.light->radius};
        const Vec2 corners[] = {prop.extent.top_left(),
                                {prop.extent.right(), prop.extent.bottom()},
                                prop.light_at - reach,
                                prop.light_at + reach};
        prop.extent = box_around(corners);
    }
    Layer& layer = layers_[entry.layer];
    const bool wide = std::max(prop.extent.width, prop.extent.height) > square_side;
    (wide ? layer.wide : layer.squares[square_at(prop.extent.top_left())])
        .push_back(static_cast<std::uint32_t>(props_.size()));
    props_.push_back(prop);
}

std::span<const std::uint32_t> Scenery::near(const Layer& layer, const Rect& area) const {
    found_.assign(layer.wide.begin(), layer.wide.end());
    const auto [top, left] = square_at(area.top_left() - Vec2{square_side, square_side});
    const auto [bottom, right] = square_at({area.right(), area.bottom()});
    for (auto at = layer.squares.lower_bound({top, left}); at != layer.squares.end() && at->first.first <= bottom;) {
        const auto [row, column] = at->first;
        if (column < left || column > right) {
            at = layer.squares.lower_bound({column < left ? row : row + 1, left});
            continue;
        }
        found_.insert(found_.end(), at->second.begin(), at->second.end());
        ++at;
    }
    std::erase_if(found_, [&](std::uint32_t index) { return !overlap(props_[index].extent, area); });
    std::ranges::sort(found_);
    return found_;
}

void Scenery::update(const Scene& scene) {
    for (const Actor& player : scene.all("player")) {
        const Rect body = player.bounds();
        for (const Layer& layer : layers_) {
            if (layer.depth < 0) continue;
            for (const std::uint32_t index : near(layer, body)) {
                Prop& prop = props_[index];
                if (!prop.fades || !overlap(prop.place->bounds(), body) ||
                    (layer.depth == 0 && body.bottom() >= prop.foot))
                    continue;
                if (prop.faded == 0 && !prop.hides_player) fading_.push_back(index);
                prop.hides_player = true;
            }
        }
    }
    for (const std::uint32_t index : fading_) {
        Prop& prop = props_[index];
        prop.faded = std::min(prop.faded + (std::exchange(prop.hides_player, false) ? 1 : -1), fade_steps);
    }
    std::erase_if(fading_, [&](std::uint32_t index) { return props_[index].faded == 0; });
}

void Scenery::render(Canvas& canvas) const {
    MapPainter painter(objects_.map, canvas, objects_.steps());
    for (std::size_t i = 0; i < layers_.size(); ++i) {
        const TiledLayer& layer = objects_.map.map().layers[i];
        const Vec2 shift = painter.parallax_shift(layer);
        const float foot = objects_.map.projection().origin().y + layer.offset.y + layer.image.size.height;
        canvas.set_depth({layers_[i].depth, foot});
        painter.draw_layer(i, shift, layers_[i].depth == 0);
        render_props(canvas, painter, i, shift);
    }
    for (const Prop& prop : carried_lights_) {
        const Actor* actor = objects_.entries[prop.object].actor.get();
        if (actor != nullptr && actor->visible())
            canvas.light(actor->drawn_position(canvas) + prop.light_at, *prop.light);
    }
}

void Scenery::render_props(Canvas& canvas, MapPainter& painter, std::size_t index, Vec2 shift) const {
    const TiledLayer& layer = objects_.map.map().layers[index];
    const int depth = layers_[index].depth;
    for (const std::uint32_t found : near(layers_[index], canvas.view().moved(-shift).grown(1))) {
        const Prop& prop = props_[found];
        if (prop.light) canvas.light(prop.light_at + shift, *prop.light);
        if (!prop.place) continue;
        const TiledObject& object = *objects_.entries[prop.object].object;
        Placement place = *prop.place;
        canvas.set_depth({depth, depth == 0 ? prop.foot + shift.y : layer.sorts_objects ? place.pivot.y : 0});
        place.box = place.box.moved(shift);
        place.pivot += shift;
        const float seen = 1 - (1 - faded_opacity) * static_cast<float>(prop.faded) / fade_steps;
        painter.draw_tile(object.gid, place, layer.tint, layer.opacity * object.opacity * seen);
    }
}

}  // namespace butai::detail
