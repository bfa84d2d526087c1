#pragma once

#include <functional>
#include <optional>

#include "collision/space.hpp"

namespace butai::detail {

/// Which pairs of bodies touch in this step, and which did in the one before.
class Contacts {
public:
    explicit Contacts(Space& space) : space_(space) {}

    /// Whether anybody would hear of a body's hits.
    using IsHeard = std::function<bool(std::uint32_t body)>;

    /// Keeps a touch that came about outside the movers' moves for the next `find`.
    void note(const Touch& touch) { noted_.push_back(touch); }
    /// Adds overlaps and crossed paths to the moves that were blocked, once a pair. In a pile, it may leave out the
    /// pairs of which neither is heard.
    void find(std::span<const Touch> blocks, const IsHeard& is_heard);
    /// By pair. A pair that had begun before is still marked so.
    std::vector<Touch>& touches() { return touches_; }
    /// A body, with each place in `touches()` that it has a part in. The first call in a step sorts them all.
    std::span<const IdPair> touches_of(std::uint32_t body);
    /// Places in `touches()`, in the order of time.
    std::span<const std::uint32_t> order() const { return order_; }
    /// The pairs that had begun and touch no more.
    std::span<const Touch> ended() const { return ended_; }
    /// Follows `Space::compact`.
    void renumber(std::span<const std::uint32_t> new_index);

private:
    struct Entry {
        std::uint64_t key;
        std::uint32_t index;
    };

    void update_hearing(const IsHeard& is_heard);
    void recall_overlaps(std::uint32_t index);
    void test_watched_pairs();
    void test(std::uint32_t one, const Piece& other);
    std::optional<Touch> sweep(std::uint32_t one, const Piece& other) const;
    void sort_entries(int key_bits);
    void keep_one_a_pair();
    void compare_with_last_step();

    Space& space_;
    std::vector<IdPair> watched_;
    std::vector<std::uint32_t> newly_heard_;
    std::vector<Piece> nearby_;
    bool left_some_out_ = false;  // In the last `find`.
    std::vector<Touch> noted_;
    std::vector<Touch> found_;
    std::vector<Touch> touches_;
    std::vector<Touch> last_;
    std::vector<Touch> ended_;
    std::vector<IdPair> by_body_;  // Empty until it is asked for.
    std::vector<std::uint32_t> order_;
    std::vector<Entry> entries_;
    std::vector<Entry> spare_;
};

}  // namespace butai::detail
