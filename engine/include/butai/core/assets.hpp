#pragma once

#include <memory>
#include <string>

#include "butai/core/error.hpp"
#include "butai/core/name.hpp"
#include "butai/core/type_key.hpp"

namespace butai {

/// A game's content folder, and what has been loaded from it.
class Assets {
public:
    /// Content under `folder`. Nothing is read yet.
    explicit Assets(std::string folder = ".", Warnings::Echo echo = Warnings::Echo::print);
    Assets(const Assets&) = delete;
    Assets& operator=(const Assets&) = delete;
    ~Assets();

    /// The file `name` as a `T`, loaded once and kept as long as this object. Any type can be an asset by having
    /// `static T load(Assets& assets, const std::string& path)`.
    template <class T>
    const T& get(const Name& name) {
        const void* found = cached(detail::type_key<T>(), name);
        if (found == nullptr) found = load(detail::type_key<T>(), name, &make<T>);
        return *static_cast<const T*>(found);
    }

    /// The one `T` of these assets, made as `T(assets)` on first use and kept as long as this object. Use it for data
    /// that is derived from assets and has no file of its own.
    template <class T>
    T& cache() {
        const void* found = cached(detail::type_key<T>(), {});
        if (found == nullptr) found = keep(detail::type_key<T>(), std::make_shared<T>(*this));
        return *static_cast<T*>(const_cast<void*>(found));
    }

    /// The path of `name`, which is relative to the folder, or absolute. Throws, with a suggestion, if it is missing.
    std::string path_of(std::string_view name) const;
    /// Whether `name` is there.
    bool has(std::string_view name) const;
    /// The content folder, as an absolute path, so that a path made from it is a valid name too.
    const std::string& folder() const { return folder_; }
    /// Where loaders and the rest of the engine report content that they skipped.
    Warnings& warnings() { return warnings_; }

private:
    using Maker = std::shared_ptr<void> (*)(Assets&, const std::string&);
    template <class T>
    static std::shared_ptr<void> make(Assets& assets, const std::string& path) {
        return std::shared_ptr<T>(new T(T::load(assets, path)));
    }
    const void* cached(detail::TypeKey type, const Name& name) const;
    const void* load(detail::TypeKey type, const Name& name, Maker maker);
    const void* keep(detail::TypeKey type, std::shared_ptr<void> object);

    struct Cache;
    std::string folder_;
    Warnings warnings_;
    std::unique_ptr<Cache> cache_;
};

}  // namespace butai
