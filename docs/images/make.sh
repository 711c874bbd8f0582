#!/usr/bin/env bash
# Makes the pictures in this folder with the real program. Run `./run build` first, or set NIMBRIDGE to the program.
#
#   docs/images/make.sh [NAME...]    all the pictures, or those named, such as start or boards
#
# It needs: apt-get install xvfb xauth xdotool openbox imagemagick
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
program=$(realpath "${NIMBRIDGE:-$here/../../build/nimbridge}")

if [[ ${1-} != --on-this-display ]]; then
    exec xvfb-run --auto-servernum --server-args='-screen 0 1280x720x24' "$here/make.sh" --on-this-display "$@"
fi
shift

work=$(mktemp -d)
window_process=
manager_process=
trap 'kill $window_process $manager_process 2>/dev/null || true; rm -rf "$work"' EXIT
unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME XDG_CACHE_HOME WAYLAND_DISPLAY
export HOME=$work XDG_RUNTIME_DIR=$work QT_QPA_PLATFORM=xcb LC_ALL=C.UTF-8
cd "$work"

# Full screen and the keyboard's focus need a window manager. This one draws no frames.
cat >openbox.xml <<'XML'
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <theme><keepBorder>no</keepBorder></theme>
  <applications><application class="*"><decor>no</decor></application></applications>
</openbox_config>
XML
openbox --config-file openbox.xml --startup "touch managed" &>/dev/null &
manager_process=$!
timeout 60 bash -c 'until [[ -e managed ]]; do sleep 0.2; done'

# Waits until no thread of the program has wanted the processor for two seconds, however loaded the machine is.
settle() {
    local quiet=0 tries
    for ((tries = 0; quiet < 10 && tries < 600; ++tries)); do
        sleep 0.2
        if [[ $(ps -L -o state= -p "$window_process") == *[RD]* ]]; then quiet=0; else quiet=$((quiet + 1)); fi
    done
}

# Starts the program with these arguments, and with no saved tabs or animation.
open() {
    rm -rf .config/Nimbridge .local/share/Nimbridge
    mkdir -p .config/Nimbridge .local/share/Nimbridge/Nimbridge
    [[ -z ${progress-} ]] || echo "$progress" >.local/share/Nimbridge/Nimbridge/progress.json
    printf '[General]\nanimationMilliseconds=0\n' >.config/Nimbridge/Nimbridge.conf
    "$program" --lang en "$@" &
    window_process=$!
    timeout 120 xdotool search --sync --onlyvisible --pid "$window_process" >/dev/null
    xdotool mousemove 1279 0
    settle
}

press() {
    xdotool key --delay 200 "$@"
    settle
}

# Opens a built-in lesson at a page, counted from 0, by Learn ▸ Continue the course.
open_lesson() {
    progress='{"format": 1, "last_lesson": "'$1'", "lessons": {"'$1'": {"page": '$2'}}}' open
    press alt+l o
}

write() {
    xdotool type --delay 50 "$1"
    settle
}

# Photographs the screen, or the given window, and ends the program.
shoot() {
    import -window "${2:-root}" "$1.png"
    kill "$window_process"
    wait "$window_process" || true
    window_process=
}

publish() {
    convert "$1.png" +repage -strip +dither -colors 255 -define png:compression-level=9 "PNG8:$here/$1.png"
}

graph='digraph{a->b; a->c; a->d; b->d; b->e; c->d; c->f; d->e; d->g; e->g; f->g; e->h; g->h} a'

picture_start() {
    open
    shoot start
}

picture_explain() {
    open "$graph"
    press Prior Prior Prior Prior
    shoot explain
}

picture_chart() {
    open
    press ctrl+r
    # The guess is the last field but its button, and the tabs and the link to the start page come first.
    press shift+Tab shift+Tab shift+Tab shift+Tab
    write 'n % 6 / 2'
    press Return
    shoot chart
}

picture_bridgit() {
    open 'bridgit 4 claimed(1,9) deleted(6,10)'
    shoot bridgit
}

picture_lesson() {
    open_lesson 10-two-trees 2
    press Next Next
    shoot lesson
}

picture_editor() {
    open_lesson 13-a-first-lecture 9
    xdotool mousemove 70 110 click 1
    settle
    press k
    shoot editor
}

picture_exercise() {
    open_lesson 03-nim 10
    press r r
    shoot exercise
}

picture_presenter() {
    open nim 13 12 8
    press h F5
    press r r
    shoot presenter
}

picture_lemma() {
    open 'shannon{s--{a b c}; t--{a b c}; a--b--c} s t turn(cut)'
    press F5
    press l Down Down Down Return
    press Next Next Next
    shoot lemma
}

picture_rule() {
    open
    press ctrl+shift+r
    shoot rule "$(xdotool getactivewindow)"
}

picture_partizan() {
    open 'hackenbush BRRB RB BRR'
    shoot partizan
}

picture_export() {
    open stairs 2 4 3 1 5
    press ctrl+e
    shoot export "$(xdotool getactivewindow)"
}

picture_boards() {
    local position index=0
    for position in "$graph" 'nim 13 12 8' 'stairs 2 4 3 1 5' 'bridgit 4 claimed(2,9,13) deleted(6,10,17)'; do
        open "$position"
        shoot "board$((++index))"
    done
    montage board[1-4].png -tile 2x2 -geometry 960x540+6+6 -background '#98A0AE' -depth 8 boards.png
}

(($#)) || set -- start explain chart bridgit lesson editor exercise presenter lemma rule partizan export boards contraction
for name; do
    if [[ $name == contraction ]]; then
        "$program" export 'shannon{s--a; s--b; a--b; a--c; b--c; b--t; c--t; a--t} s t' --game --view contracted \
            -o "$here/contraction.gif"
    else
        "picture_$name"
        publish "$name"
    fi
done
