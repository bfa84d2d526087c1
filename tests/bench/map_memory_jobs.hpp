#pragma once

// Jobs of the growth case, on what a map remembers.
namespace butai::bench {

/// `n` objects of one name remember, and recall after a load.
void remember_namesakes(int n);
/// `n` cells change for good, with a hash of the game after every tenth.
void change_and_hash_cells(int n);

}  // namespace butai::bench
