// A game may include <windows.h> before the engine, whose public headers must compile under its macros.

// A Windows compiler's own library is proof against them; this one need not be.
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <iosfwd>
#include <iterator>
#include <limits>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <typeinfo>
#include <utility>
#include <variant>
#include <vector>

// Where windows.h would replace a name by nothing, or by another that also compiles, these cannot compile.
#define CLASH "a macro of windows.h" !
#define min(a, b) CLASH
#define max(a, b) CLASH
#define near CLASH
#define far CLASH
#define small CLASH
#define hyper CLASH
#define pascal CLASH
#define cdecl CLASH
#define interface CLASH
#define exception_code CLASH
#define exception_info CLASH
#define ABSOLUTE CLASH
#define CALLBACK CLASH
#define CONST CLASH
#define DELETE CLASH
#define DIFFERENCE CLASH
#define ERROR CLASH
#define IGNORE CLASH
#define IN CLASH
#define INFINITE CLASH
#define OPAQUE CLASH
#define OPTIONAL CLASH
#define OUT CLASH
#define RELATIVE CLASH
#define TRANSPARENT CLASH
#define VOID CLASH
#define RGB CLASH
#define CopyFile CLASH
#define CreateEvent CLASH
#define CreateFile CLASH
#define CreateFont CLASH
#define CreateWindow CLASH
#define DeleteFile CLASH
#define DrawState CLASH
#define DrawText CLASH
#define GetMessage CLASH
#define GetObject CLASH
#define LoadImage CLASH
#define PlaySound CLASH
#define SendMessage CLASH
#define Yield CLASH

#include "butai/butai.hpp"
#include "butai/testing.hpp"

#ifdef main
#error "a public header brings in SDL_main"
#endif
