#pragma once

#include <cstddef>
#include <vector>

namespace butai::detail {

/// Memory aligned to a cache line. A block of megabytes asks for huge pages where the system has them.
void* allocate_pages(std::size_t bytes);
void free_pages(void* memory, std::size_t bytes) noexcept;

template <class T>
struct PageAllocator {
    using value_type = T;

    PageAllocator() = default;
    template <class Other>
    explicit PageAllocator(const PageAllocator<Other>& /*other*/) {}

    T* allocate(std::size_t count) { return static_cast<T*>(allocate_pages(count * sizeof(T))); }
    void deallocate(T* items, std::size_t count) noexcept { free_pages(items, count * sizeof(T)); }
    friend bool operator==(PageAllocator, PageAllocator) { return true; }
};

/// For a large array that is read out of order, where finding each small page costs as much as reading from it.
template <class T>
using PagedVector = std::vector<T, PageAllocator<T>>;

}  // namespace butai::detail
