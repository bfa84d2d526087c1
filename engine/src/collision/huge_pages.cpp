#include "collision/huge_pages.hpp"

#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace butai::detail {
namespace {

constexpr std::size_t cache_line = 64;
constexpr std::size_t huge_page = std::size_t{2} << 20;

std::align_val_t alignment_for(std::size_t bytes) {
    return std::align_val_t{bytes >= huge_page ? huge_page : cache_line};
}

}  // namespace

void* allocate_pages(std::size_t bytes) {
    void* memory = ::operator new(bytes, alignment_for(bytes));
#ifdef MADV_HUGEPAGE
    if (bytes >= huge_page) madvise(memory, bytes / huge_page * huge_page, MADV_HUGEPAGE);  // A hint: it may fail.
#endif
    return memory;
}

void free_pages(void* memory, std::size_t bytes) noexcept { ::operator delete(memory, alignment_for(bytes)); }

}  // namespace butai::detail
