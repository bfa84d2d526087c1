#pragma once

#include <cstdint>
#include <iosfwd>

#include "butai/core/shapes.hpp"
#include "butai/core/value.hpp"

namespace butai {

class Actor;
class Picture;
class Pointer;
template <class T>
class Handle;
struct DialogueLine;
struct DialogueOption;
struct Entrance;
struct ItemStack;
struct Quest;
struct Source;
struct StyledText;
struct TextSpan;
enum class Align : std::uint8_t;
enum class Blend : std::uint8_t;
enum class Dash : std::uint8_t;
enum class Device : std::uint8_t;
enum class Pass : std::uint8_t;
enum class SaveStatus : std::uint8_t;

///@{
/// For a test framework's messages.
/// Vectors, shapes, colors, names, tags, cells, tiles and values print without this header.
std::ostream& operator<<(std::ostream& out, const Actor& actor);
std::ostream& operator<<(std::ostream& out, const DialogueLine& line);
std::ostream& operator<<(std::ostream& out, const DialogueOption& option);
std::ostream& operator<<(std::ostream& out, const Entrance& entrance);
std::ostream& operator<<(std::ostream& out, const ItemStack& stack);
std::ostream& operator<<(std::ostream& out, const Picture& picture);
std::ostream& operator<<(std::ostream& out, const Pointer& pointer);
std::ostream& operator<<(std::ostream& out, const Polygon& polygon);
std::ostream& operator<<(std::ostream& out, const Polyline& line);
std::ostream& operator<<(std::ostream& out, const Quest& quest);
std::ostream& operator<<(std::ostream& out, const Source& source);
std::ostream& operator<<(std::ostream& out, const StyledText& text);
std::ostream& operator<<(std::ostream& out, const TextSpan& span);
std::ostream& operator<<(std::ostream& out, Align align);
std::ostream& operator<<(std::ostream& out, Blend blend);
std::ostream& operator<<(std::ostream& out, Dash dash);
std::ostream& operator<<(std::ostream& out, Device device);
std::ostream& operator<<(std::ostream& out, Pass pass);
std::ostream& operator<<(std::ostream& out, SaveStatus status);
std::ostream& operator<<(std::ostream& out, Shape::Kind kind);
std::ostream& operator<<(std::ostream& out, Value::Type type);
///@}

namespace detail {
std::ostream& print_target(std::ostream& out, const Actor* actor);
std::ostream& print_target(std::ostream& out, const void* other);
}  // namespace detail

/// Prints the actor, or that there is none.
template <class T>
std::ostream& operator<<(std::ostream& out, const Handle<T>& handle) {
    return detail::print_target(out, handle.get());
}

}  // namespace butai
