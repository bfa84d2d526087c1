// What the debug overlay draws into the world.
#include <algorithm>

#include "butai/graphics/canvas.hpp"
#include "devtools/overlay.hpp"
#include "navigation/path_progress.hpp"
#include "scene/actor_store.hpp"

namespace butai::detail {

namespace {

namespace ink {
constexpr Color cell{255, 255, 255, 90};
constexpr Color wall = Color::hex(0x40E0FF);
constexpr Color ledge = Color::hex(0xFFA030);
constexpr Color mover = Color::hex(0x60FF60);
constexpr Color other = Color::hex(0xFFF040);
constexpr Color off = Color::hex(0x909090);
constexpr Color blocked = Color::hex(0xFF3030);
constexpr Color overlap = colors::white;
constexpr Color path = Color::hex(0xFF60FF);
}  // namespace ink

constexpr float arrow_length = 8;
constexpr float steps_per_leaf = 256;

Color ink_of(const Body& body) {
    if (!body.hittable) return ink::off;
    if (body.role == Body::Role::fixed) return body.one_way ? ink::ledge : ink::wall;
    return body.role == Body::Role::mover ? ink::mover : ink::other;
}

// Only the part of each grid that is in view, as a grid can have thousands of leaves a side.
void draw_cells(Canvas& canvas, const QuadtreeLayout& tree) {
    const Rect view = canvas.view();
    for (const Grid& grid : tree.grids) {
        const Size leaf{steps_per_leaf / grid.scale_x, steps_per_leaf / grid.scale_y};
        if (!Vec2{leaf.width, leaf.height}.finite() || leaf.empty()) continue;
        const float right = std::min(grid.left + leaf.width * static_cast<float>(grid.columns), view.right() + 1);
        const float bottom = std::min(grid.top + leaf.height * static_cast<float>(grid.rows), view.bottom() + 1);
        const Vec2 corner{std::max(grid.left, view.x - 1), std::max(grid.top, view.y - 1)};
        if (corner.x > right || corner.y > bottom) continue;
        for (int column = 0; column <= grid.columns; ++column) {
            const float x = grid.left + leaf.width * static_cast<float>(column);
            if (x >= corner.x && x <= right) canvas.line({x, corner.y}, {x, bottom}, ink::cell);
        }
        for (int row = 0; row <= grid.rows; ++row) {
            const float y = grid.top + leaf.height * static_cast<float>(row);
            if (y >= corner.y && y <= bottom) canvas.line({corner.x, y}, {right, y}, ink::cell);
        }
    }
}

void draw_piece(Canvas& canvas, const Convex& piece, Vec2 at, Color color) {
    if (piece.form == Convex::Form::disc) return canvas.outline(Circle{at + piece.corners[0], piece.radius}, color);
    if (piece.form == Convex::Form::box) {
        const Box box = piece.box_at(at);
        return canvas.outline(Rect{box.x0, box.y0, box.x1 - box.x0, box.y1 - box.y0}, color);
    }
    for (int i = 0; i < piece.edges(); ++i) {
        canvas.line(at + piece.corners[i], at + piece.corners[i] + piece.edge(i).stored(), color);
    }
}

void draw_hit_areas(Canvas& canvas, const ActorStore& actors) {
    const Box view = Convex::of(canvas.view()).box.grown(1);
    for (std::size_t i = 0; i < actors.all().size(); ++i) {
        const Actor* actor = actors.at(i);
        const Body& body = actors.physics().bodies()[i];
        if (actor == nullptr || (!body.hittable && actor->hit_area() == Shape())) continue;
        const Vec2 at = actor->drawn_position(canvas);
        for (const Convex& piece : body.shapes()) {
            if (!overlap(piece.box_at(at), view)) continue;
            draw_piece(canvas, piece, at, ink_of(body));
            if (!body.one_way) continue;
            const Vec2 middle = at + piece.center().stored();
            canvas.line(middle, middle + ledge_normal(piece).stored() * arrow_length, ink::ledge);
        }
    }
}

void draw_contacts(Canvas& canvas, std::span<const BodyContact> contacts) {
    for (const BodyContact& contact : contacts) {
        const Color color = contact.blocked ? ink::blocked : ink::overlap;
        canvas.fill(Circle{contact.point, 2}, color);
        canvas.line(contact.point, contact.point + contact.normal * arrow_length, color);
    }
}

void draw_paths(Canvas& canvas, const Scene& scene) {
    for (const std::vector<Vec2>& path : followed_paths(scene)) {
        for (std::size_t i = 1; i < path.size(); ++i) {
            canvas.line(path[i - 1], path[i], ink::path);
            canvas.fill(Circle{path[i], 2}, ink::path);
        }
    }
}

}  // namespace

void draw_scene_marks(Canvas& canvas, const Scene& scene) {
    draw_cells(canvas, physics_of(scene).detector().quadtree().layout());
    draw_hit_areas(canvas, ActorStore::of(scene));
    draw_paths(canvas, scene);
    draw_contacts(canvas, physics_of(scene).contacts().all());
}

}  // namespace butai::detail
