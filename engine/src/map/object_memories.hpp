#pragma once

#include <map>
#include <memory>
#include <span>
#include <vector>

#include "butai/core/value.hpp"
#include "butai/core/vec2.hpp"
#include "formats/packed_text.hpp"

namespace butai::detail {

/// What an object is known by in a later version of its map.
struct ObjectIdentity {
    int id = 0;  ///< Tiled's. An object without one of its own has -1 less its index.
    std::string name;
    std::string class_name;
    Vec2 position;
    bool unique_name = false;
    int highest_id = 0;  ///< Of its map. Tiled never uses an id again, so an object with a higher one came later.
};

/// What the objects of one map remember.
class ObjectMemories {
public:
    /// What the first release stored: by an object's name if that was unique, else by `#ID`.
    using ByKey = std::map<std::string, Value::Map>;

    /// Finds each memory's owner among `objects`. One that has none is kept, as its object may come back.
    void find_owners(std::span<const ObjectIdentity> objects);
    /// Null if there is none. These two go by the objects of the last `find_owners`.
    const Value* find(int id, std::string_view key) const;
    void set(const ObjectIdentity& owner, std::string_view key, Value value);

    bool empty() const { return owned_.empty() && ownerless_.empty() && by_key_.empty(); }
    std::uint64_t hash() const { return hash_; }

    /// Gives the distinct memories, and packs who has which.
    std::vector<Value::Map> pack(Packer& owners) const;
    void unpack(Unpacker& owners, const std::vector<Value::Map>& memories);
    /// Adds memories whose owners are known only by key.
    void add_by_key(ByKey memories);
    /// Those of them whose owners have not been found.
    const ByKey& by_key() const { return by_key_; }
    /// Every memory, by key.
    ByKey all_by_key() const;

private:
    /// Owners that were loaded with equal values share them until one changes.
    struct Shared {
        explicit Shared(Value::Map all);

        Value::Map values;
        std::uint64_t hash = 0;  // A sum over the values.
    };
    struct Memory {
        ObjectIdentity owner;
        std::shared_ptr<Shared> shared;
    };

    void find_owners_by_key(std::span<const ObjectIdentity> objects);
    void hash_anew();

    std::map<int, Memory> owned_;
    std::vector<Memory> ownerless_;
    ByKey by_key_;
    std::uint64_t hash_ = 0;  // A sum over the memories, so that one can be taken out again.
};

}  // namespace butai::detail
