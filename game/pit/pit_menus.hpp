#pragma once

namespace isle {

class Arena;

/// Resume, options, start again, or leave.
void open_pit_pause(Arena& arena);
/// How the game went; then play again, or leave. It stores the best score.
void open_pit_result(Arena& arena);

}  // namespace isle
