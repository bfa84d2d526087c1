#pragma once

#include "collision/body.hpp"
#include "collision/change_log.hpp"
#include "collision/fixed_tree.hpp"
#include "collision/growing_tree.hpp"
#include "collision/huge_pages.hpp"
#include "collision/id_set.hpp"
#include "collision/mover_tree.hpp"
#include "collision/pile_sifter.hpp"
#include "collision/placements.hpp"

namespace butai::detail {

/// One convex piece of one body.
struct Piece {
    std::uint32_t body;
    const Convex* shape;

    /// Spawn order. The pieces of one body lie in one array, so their addresses are in order too.
    bool operator<(const Piece& other) const { return body != other.body ? body < other.body : shape < other.shape; }
};

/// A corner of a mover's path.
struct Turn {
    Vec2 at;
    float time;
};

/// The bodies of a scene in spawn order, and the two trees that say which are near which.
class Space {
public:
    Size size;
    PagedVector<Body> bodies;
    std::vector<Turn> turns;
    std::uint32_t step = 0;        ///< Counts from 1.
    std::uint32_t moved_step = 0;  ///< The latest step in which moves were carried out.
    std::uint32_t hit_test = 1;    ///< The number of the next one.

    IdSet waiting;              ///< The bodies that move in their turn. The others went ahead, and that stands.
    IdSet watched;              ///< Has one of every two bodies that may have met in this step, unless one is fixed.
    std::uint64_t changes = 0;  ///< Grows whenever a body is put somewhere or reshaped.
    ChangeLog change_log;
    Placements placements;

    std::uint32_t index_of(const Body& body) const { return static_cast<std::uint32_t>(&body - bodies.data()); }
    void add(const Body& body);
    void remove(Body& body);
    /// Closes the gaps that removed bodies left, if there are enough of them, and gives each old index's new one,
    /// then the new count. A removed body gets the same index as the entry after it.
    std::span<const std::uint32_t> compact();

    /// Starts a body's path for this step, unless that is done.
    void begin_path(Body& body) const {
        if (body.begun_at == step) return;
        body.begun_at = step;
        body.previous = body.position;
        body.turns = 0;
    }
    /// Puts a body somewhere as if it had gone there in a line.
    void carry(Body& body, Vec2 to);
    /// Puts a body somewhere with no way between.
    void teleport(Body& body, Vec2 to);
    /// To be called after a change to a body's shapes.
    void reshaped(Body& body);
    /// Gives a body the shape that its own has turned into.
    void turn(Body& body, const Convex& shape);
    /// To be called after a change to the tags that a body has, passes or ignores, or to its role.
    void filter_changed(const Body& body);
    /// A quick test that is false only if `body` stops no mover.
    bool may_block(const Body& body) const {
        return body.hittable && (body.tags & passed_by_all_) == 0 && (body.ignores & 1) == 0;
    }
    /// To be called after a change to the tags or the family of a body, as the pairs of a pile depend on them.
    void kinds_changed() { sifter_.forget_kinds(), pairs_stale_ |= sifted_; }

    /// Turns requests into intents, and finds the fixed pieces that each body could reach in this step. Most bodies
    /// meet nothing, so all that can go ahead at once, and are taken back if that turns out to matter.
    void plan_moves();
    /// Puts a body that went ahead back at its start, to wait for its turn.
    void take_back(std::uint32_t index) {
        Body& body = bodies[index];
        if (body.ahead) body.position = body.previous;
        body.ahead = false;
        waiting.add(index);
    }
    /// Finds those again, after bodies were taken out of walls.
    void replan_moves();
    /// Finds the pairs of other bodies that could meet in this step.
    void pair_up();
    /// Finds all pairs anew if a body has left the box that was planned for it.
    void refresh_pairs();
    /// Two bodies that are not fixed. Those that cannot hit each other may be left out.
    std::span<const IdPair> pairs() const { return pairs_; }
    /// Whether the space has piles, so that `pairs` leaves out those that are `unheard` and cannot block.
    bool sifted() const { return sifted_; }
    /// A body and a number for `fixed_piece`.
    std::span<const IdPair> fixed_pairs() const { return fixed_pairs_; }
    Piece fixed_piece(std::uint32_t number) const {
        const auto [body, piece] = fixed_tree_.piece(number);
        return {body, &bodies[body].shapes()[piece]};
    }
    /// That of the bodies that are not fixed, as it was last built.
    const Quadtree& tree() const { return tree_.quadtree(); }
    bool has_ledges() const { return fixed_tree_.has_ledges(); }
    /// Changes whenever a fixed body does.
    std::uint64_t fixed_version() const { return fixed_version_; }
    /// Cheaper than `reshaped`, when only one piece of a fixed body is new, different or gone.
    void piece_changed(const Body& body, std::uint32_t piece);
    /// The same, for a piece that is new.
    void piece_added(const Body& body, std::uint32_t piece);

    /// Replaces `out` by the fixed pieces that may touch `area`, in spawn order.
    void fixed_near(const Box& area, std::vector<Piece>& out);
    /// Replaces `out` by all pieces that may touch `area`, in spawn order.
    void near(const Box& area, std::vector<Piece>& out);
    /// Replaces `out` by all pieces that a line may touch, in spawn order.
    void near(const Segment& line, std::vector<Piece>& out);

private:
    Box path_box(const Body& body) const;
    Box planned_box(const Body& body) const;
    void plan_for_turn(Body& body);
    void check_box(Body& body);
    void update_fixed_tree();
    void rebuild_tree();
    template <class Ask>
    void collect(const Box& area, Ask ask, std::vector<Piece>& out);
    template <class Ask>
    void collect_fixed(const Box& area, Ask ask, std::vector<Piece>& out);

    MoverTree tree_;
    PileSifter sifter_;
    std::vector<Box> boxes_;
    std::vector<IdPair> pairs_;
    GrowingTree strays_;   // The bodies that are not where the tree has them.
    bool sifted_ = false;  // `pairs_` are from the sifter.
    bool tree_stale_ = true;
    bool pairs_stale_ = true;

    FixedTree fixed_tree_;
    std::vector<IdPair> fixed_pairs_;
    std::uint64_t fixed_version_ = 0;

    std::uint64_t passed_by_all_ = ~std::uint64_t{0};  // Tags that every mover so far has passed or ignored.
    std::size_t gone_ = 0;
    std::vector<std::uint32_t> ids_;
};

}  // namespace butai::detail
