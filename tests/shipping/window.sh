#!/usr/bin/env bash
# window.sh OUTPUT SAVES COMMAND...: plays Anchor Isle in a window, by real keys. It starts a game, saves, closes the
# window, starts the program again and continues.
#   OUTPUT   gets screenshots and replays. COMMAND is given `--record OUTPUT/NAME.replay`, and must see that path.
#   SAVES    is the folder in which the game is expected to save. It must hold no saves yet.
set -euo pipefail
# shellcheck source=tests/shipping/desktop.sh
source "$(dirname "${BASH_SOURCE[0]}")/desktop.sh"

(($# >= 3)) || fail "usage: window.sh OUTPUT SAVES COMMAND..."
mkdir -p "$1"
output=$(cd "$1" && pwd)
saves=$2
command=("${@:3}")
game=
trap '[[ -z $game ]] || kill "$game" 2>/dev/null || true; stop_desktop' EXIT
export SDL_AUDIODRIVER=dummy

# The replay grows as the game runs, so every wait is in the game's own steps, however busy the machine is.
steps_run() {
    local steps
    steps=$(sed -n 's/^end //p' "$replay" 2>/dev/null) || true
    echo "${steps:-0}"
}

has_ended() { ! kill -0 "$game" 2>/dev/null; }

has_run() {
    ! has_ended || fail "the game ended by itself"
    (($(steps_run) >= $1))
}

play() { await "$1 steps" has_run $(($(steps_run) + $1)); }

# steps_of CHANGE: the steps at which the replay has "+up", say.
steps_of() { awk -v change="$1" '{ for (i = 2; i <= NF; ++i) if ($i == change) print $1 }' "$replay"; }
has_more() { (($(steps_of "$1" | wc -l) > $2)); }

# press KEY BUTTON: waits until the game has seen it go down and up.
press() {
    local before
    before=$(steps_of "-$2" | wc -l)
    xdotool key "$1"
    await "the key $1" has_more "-$2" "$before"
}

open_game() {
    replay=$output/$1.replay
    rm -f "$replay"
    "${command[@]}" --record "$replay" &
    game=$!
    await "the first step" has_run 1
    await "the window" has_focus "Anchor Isle"
    play 30
    photograph "$output/$1-title.png"
    press Return action
}

# save_in SLOT: Save is the last but one in the pause menu, and opens on the latest slot.
save_in() {
    press Escape menu
    press Up up
    press Up up
    press Return action
    (($1 == 1)) || press Down down
    press Return action
    [[ -s $saves/save-$1.json ]] || fail "there is no $saves/save-$1.json"
}

close_game() {
    xdotool key alt+F4
    await "the game's end" has_ended
    wait "$game" || fail "the game ended with the status $?"
    game=
}

steps_saved() { sed -n 's/^ *"steps": \([0-9]*\).*/\1/p' "$saves/save-$1.json" | head -n 1; }

[[ ! -e $saves/save-1.json && ! -e $saves/save-2.json ]] || fail "$saves already holds saves"
start_desktop "$output"

open_game new
play 500 # To the opening's first line, which waits.
photograph "$output/new-playing.png"
press Escape menu
press Down down
press Return action # Skip.
play 150
save_in 1
photograph "$output/new-saved.png"
close_game

open_game continued
play 90
photograph "$output/continued-playing.png"
save_in 2
photograph "$output/continued-saved.png"
close_game

# A new game could not have been played for longer than the time from the title to the pause menu.
since_title=$(($(steps_of +menu | head -n 1) - $(steps_of +action | head -n 1)))
(($(steps_saved 2) > since_title)) || fail "the second run did not continue the first"
echo "A window took keys, saved, was closed and continued. The screenshots are in $output"
