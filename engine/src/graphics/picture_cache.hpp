#pragma once

#include <future>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "butai/core/assets.hpp"
#include "butai/graphics/picture.hpp"

namespace butai::detail {

/// A picture file, decoded once: by its first use, or ahead of that on another thread.
class PictureFile {
public:
    explicit PictureFile(std::string path) : path_(std::move(path)) {}

    /// Throws, each time, if the file is bad.
    const Picture& picture();
    /// Any thread may call it. A bad file is left for `picture` to report. Gives the bytes that it has filled.
    std::size_t decode_ahead();
    /// Exchanges the picture, which is nothing until it is decoded, for `other`.
    void swap(std::optional<Picture>& other);

private:
    const std::string path_;
    std::mutex mutex_;
    std::optional<Picture> picture_;
};

/// The picture files in use. Each stays in memory while somebody has a share in it.
class PictureCache {
public:
    using Share = std::shared_ptr<PictureFile>;

    static PictureCache& of(Assets& assets) { return assets.cache<PictureCache>(); }
    explicit PictureCache(Assets& assets) : assets_(assets) {}

    /// The file at `path`, which is not read yet unless it is in use.
    Share share(const std::string& path);
    /// Its picture, which stays as long as the assets.
    const Picture& keep(const std::string& path);
    /// Those in use, by path.
    std::map<std::string, Share> in_use() const;

    /// Says that frames will be drawn. Until then, nothing is worth decoding ahead.
    void expect_drawing();
    bool decodes_ahead() const { return decodes_ahead_; }
    /// Has another thread decode `files`, in order, but for those that are given up or used first.
    void decode_ahead(const std::vector<Share>& files);
    /// Has another thread decode the pictures at `paths`, the largest files first, and keeps them as `keep` does. It
    /// stops once they take `most_bytes` of memory.
    void keep_ahead(const std::vector<std::string>& paths, std::size_t most_bytes);
    /// Waits until all that was asked for ahead is decoded.
    void wait() { threads_.clear(); }

private:
    Assets& assets_;
    std::map<std::string, std::weak_ptr<PictureFile>> files_;
    std::map<std::string, Share> kept_;
    bool decodes_ahead_ = false;
    std::vector<std::future<void>> threads_;
};

}  // namespace butai::detail
