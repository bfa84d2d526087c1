#include "graphics/picture_cache.hpp"

#include <chrono>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "core/asset_log.hpp"
#include "core/native_path.hpp"
#include "core/threads.hpp"
#include "graphics/pixels.hpp"

namespace butai {

Picture Picture::load(Assets& assets, const std::string& path) { return detail::PictureCache::of(assets).keep(path); }

namespace detail {

namespace {

Picture read_indexed(const std::string& path) {
    Picture picture = Picture::read(path);
    picture.shared_pixels()->index();
    return picture;
}

}  // namespace

const Picture& PictureFile::picture() {
    const std::scoped_lock lock(mutex_);
    if (!picture_) picture_ = read_indexed(path_);
    return *picture_;
}

std::size_t PictureFile::decode_ahead() {
    const std::scoped_lock lock(mutex_);
    try {
        if (picture_) return 0;
        picture_ = read_indexed(path_);
        const Pixels& pixels = *picture_->shared_pixels();
        return pixels.indices.size() + pixels.colors.size() * sizeof(Color);
    } catch (const std::exception&) {
        return 0;  // Its first use reads it again, and throws there.
    }
}

void PictureFile::swap(std::optional<Picture>& other) {
    const std::scoped_lock lock(mutex_);
    picture_.swap(other);
}

PictureCache::Share PictureCache::share(const std::string& path) {
    const auto [known, is_new] = files_.try_emplace(path);
    if (is_new) AssetLog::of(assets_).entries.push_back({type_key<PictureFile>(), path, nullptr});
    Share file = known->second.lock();
    if (!file) {
        file = std::make_shared<PictureFile>(path);
        known->second = file;
    }
    return file;
}

const Picture& PictureCache::keep(const std::string& path) { return (kept_[path] = share(path))->picture(); }

std::map<std::string, PictureCache::Share> PictureCache::in_use() const {
    std::map<std::string, Share> found;
    for (const auto& [path, known] : files_) {
        if (Share file = known.lock()) found.emplace(path, std::move(file));
    }
    return found;
}

void PictureCache::expect_drawing() {
    decodes_ahead_ = has_threads;
#ifdef __GLIBC__
    // Decoding needs large buffers for a moment. Left to itself, glibc learns to keep such blocks once they are freed.
    mallopt(M_MMAP_THRESHOLD, 512 << 10);
    mallopt(M_TRIM_THRESHOLD, 2 << 20);
#endif
}

void PictureCache::decode_ahead(const std::vector<Share>& files) {
    if (!decodes_ahead_ || files.empty()) return;
    std::erase_if(threads_, [](const std::future<void>& thread) {
        return !thread.valid() || thread.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    });
    threads_.push_back(start_thread([wanted = std::vector<std::weak_ptr<PictureFile>>(files.begin(), files.end())] {
        for (const auto& each : wanted) {
            if (const Share file = each.lock()) file->decode_ahead();
        }
    }));
}

void PictureCache::keep_ahead(const std::vector<std::string>& paths, std::size_t most_bytes) {
    if (!decodes_ahead_) return;
    std::multimap<std::uintmax_t, Share, std::greater<>> by_size;
    for (const std::string& path : paths) {
        std::error_code left_for_its_use;
        by_size.emplace(std::filesystem::file_size(native_path(path), left_for_its_use), kept_[path] = share(path));
    }
    threads_.push_back(start_thread([by_size = std::move(by_size), most_bytes] {
        std::size_t bytes = 0;
        for (auto each = by_size.begin(); each != by_size.end() && bytes < most_bytes; ++each) {
            bytes += each->second->decode_ahead();
        }
    }));
}

}  // namespace detail

}  // namespace butai
