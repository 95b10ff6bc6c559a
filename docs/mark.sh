#!/usr/bin/env bash
# Builds each maze program under submissions/, plays it a script, and prints a line about how it did.
# labs.md explains the verdicts. This runs the students' code with all your rights.

# Settings. Change them here, or for one run as in `DIFFICULTY=1 bash mark.sh`.
DIFFICULTY=${DIFFICULTY:-0} # the programs' argument; 0 is a maze with no walls
AVATAR=${AVATAR:-A}
LIMIT_S=${LIMIT_S:-60} # a program that runs for longer has hung
# It starts level and leans more right than left. The rocking then takes the avatar off any lone wall.
SCRIPT=${SCRIPT:-level:2s,right:3s,left:1s,right:4s,rock@90/0.5hz:120s}

# A sentence tells of a win if it has a word of the first list and none of the second. The third overrules any win.
WIN_WORDS='wins?|won|winner|victory|victorious|congrat[a-z]*|escaped|success[a-z]*|made it|did it|well done'
WIN_WORDS+='|(good|great|nice) job|(maze|level) (is )?(completed?|solved)|(completed|finished|solved|beat) the'
WIN_WORDS+='|reached the (bottom|end|exit)'
DOUBT_WORDS='not|no|never|nobody|cannot|[a-z]+n[^a-z ]+t|wont|didnt|cant|almost|nearly|if|to win|will|can|fail[a-z]*'
LOSS_WORDS='you( have|[^a-z ]+ve)? (lose|loose|lost|failed)|loser|(maze|computer|walls?) (wins?|won)'

unset LINES COLUMNS # ncurses would believe these, and not the window
export LC_ALL=C # a source may be in any encoding
export DIFFICULTY AVATAR SCRIPT WIN_WORDS DOUBT_WORDS LOSS_WORDS

# Prints the likelier flags. The longest scanf outside comments has 4 conversions for -t -g; -a adds 3, and -b 4.
likely_flags() {
    local conversions
    conversions=$(cc -I include -E -P -x c "$1" 2> /dev/null | tr -d '\n' |
        grep -aoE 'scanf\s*\([^";]*("[^"]*"\s*)+' | awk -F% '{ print NF - 1 }' | sort -n | tail -n 1)
    case ${conversions:-0} in
        [0-4]) echo "-t -g" ;;
        7) echo "-t -a -g" ;;
        11) echo "-t -a -g -b" ;;
        *) echo "-t -g -b" ;;
    esac
}

# Runs in the window. The input stops after 40 lines, at rest, until the first screen has been saved.
feed_program() {
    ds4rd $FLAGS --realistic --script "$SCRIPT" --hold --speed 20 | {
        for _ in {1..40}; do IFS= read -r row && echo "$row"; done
        until [ -e "$RUN/start" ]; do touch "$RUN/fed"; sleep 0.1; done
        cat
    } | {
        "$PROGRAM" "$DIFFICULTY" 2>&1
        echo $? > "$RUN/status"
    } 2> /dev/null
    sleep 600
}

screen_now() { tmux -S "$RUN/tmux" capture-pane -p -S -; }

# Prints the screen once it has stopped changing, or after 3 s.
settled_screen() {
    local before now
    for _ in {1..15}; do
        sleep 0.2
        now=$(screen_now)
        [ -n "$now" ] && [ "$now" = "$before" ] && break
        before=$now
    done
    echo "$now"
}

# Plays $PROGRAM with $FLAGS in a window of 100 x 80, and leaves its screens and its status in the folder $RUN.
play() {
    local deadline=$((SECONDS + LIMIT_S))
    # Without the alternate screen, what ncurses drew is still there when the program has ended.
    tmux -S "$RUN/tmux" -f /dev/null set -g alternate-screen off \; \
        new-session -d -x 100 -y 80 bash -c "$(declare -f feed_program); feed_program" || exit 1
    until [ -e "$RUN/fed" ] || [ -s "$RUN/status" ] || [ $SECONDS -gt $deadline ]; do sleep 0.1; done
    settled_screen > "$RUN/first"
    [ -s "$RUN/status" ] && touch "$RUN/at_once"
    mv "$RUN/first" "$RUN/start"
    deadline=$((SECONDS + LIMIT_S))
    until [ -s "$RUN/status" ] || [ $SECONDS -gt $deadline ]; do
        screen_now | avatar_column >> "$RUN/columns" # some programs erase the avatar as they end
        sleep 0.1
    done
    [ -s "$RUN/status" ] || touch "$RUN/hung"
    settled_screen > "$RUN/end"
    avatar_column < "$RUN/end" >> "$RUN/columns"
    tmux -S "$RUN/tmux" kill-server
}

# Prints the column, from 0, of the lowest avatar in its input. One in a word or a sentence does not count.
avatar_column() {
    awk '{
        for (i = 1; i <= length($0); i++)
            if (substr($0, i, 1) == ENVIRON["AVATAR"] && substr(" " $0, i, 4) !~ /^[A-Za-z]|^.. ?[A-Za-z]/)
                column = i - 1
    } END { print column }'
}

# Prints a screen's lines of words, without the walls and the avatar.
words_on() {
    awk '{
        gsub(/\*/, " ")
        line = ""
        for (i = 1; i <= NF; i++) if ($i != ENVIRON["AVATAR"]) line = line (line == "" ? "" : " ") $i
        if (line ~ /[A-Za-z][A-Za-z]/) print line
    }' "$1"
}

# Prints the last of its input's lines that tells of a win, unless some line tells of a loss.
winning_line() {
    awk 'function has(text, list) { return (" " text " ") ~ ("[^a-z](" ENVIRON[list] ")[^a-z]") }
    {
        if (has(tolower($0), "LOSS_WORDS")) lost = 1
        count = split(tolower($0), sentences, /[.!]/)
        for (i = 1; i <= count; i++)
            if (has(sentences[i], "WIN_WORDS") && !has(sentences[i], "DOUBT_WORDS")) found = $0
    } END { if (!lost) print found }'
}

# Prints where the avatar ended, from where it was on the first screen, or else from the middle.
steering() {
    local first last
    first=$(avatar_column < "$RUN/start")
    last=$(grep . "$RUN/columns" | tail -n 1)
    if [ -z "$last" ]; then echo "no avatar seen"
    elif [ "$last" -gt "${first:-50}" ]; then echo "avatar $((last - ${first:-50})) right"
    elif [ "$last" -lt "${first:-50}" ]; then echo "avatar $((${first:-50} - last)) LEFT"
    else echo "avatar NOT STEERED"
    fi
}

# Prints the verdict on the run in $RUN.
judge() {
    local new_lines line verdict status
    words_on "$RUN/start" > "$RUN/old_lines"
    new_lines=$(words_on "$RUN/end" | awk 'FILENAME != "-" { old[$0]; next } !($0 in old)' "$RUN/old_lines" -)
    line=$(winning_line <<< "$new_lines")
    status=$(cat "$RUN/status" 2> /dev/null)
    if [ -e "$RUN/hung" ]; then verdict="hung"
    elif [ "$status" -gt 128 ] && [ "$status" -lt 160 ]; then verdict="crashed with signal $((status - 128))"
    elif [ -e "$RUN/at_once" ]; then verdict="ended at once"
    elif [ -n "$line" ]; then verdict="won"
    else verdict="ended without a win"
    fi
    line=${line:-$(tail -n 1 <<< "$new_lines")}
    line=${line:-$(words_on "$RUN/end" | tail -n 1)}
    echo "$verdict, $(steering) ($FLAGS)${line:+ \"$line\"}"
}

rank() {
    case $1 in
        "won, avatar "[0-9]*" right (-t"*) echo 2 ;;
        won,*) echo 1 ;;
        *) echo 0 ;;
    esac
}

# Prints the verdict on a source. Unless the likelier flags give a well-steered win, the others are tried too.
mark() {
    local source=$1 kept=marked/${1#submissions/} first second verdict best=""
    export PROGRAM=$kept.run FLAGS RUN
    mkdir -p "$(dirname "$kept")"
    rm -f "$kept.txt"
    if ! cc -I include -x c "$source" -o "$PROGRAM" -lncurses -lm 2> "$kept.log"; then
        echo "failed to build"
        return
    fi
    first=$(likely_flags "$source")
    if [[ $first = *-b ]]; then second=${first% -b}; else second="$first -b"; fi
    for FLAGS in "$first" "$second"; do
        RUN=$(mktemp -d "$runs/XXXXXX")
        play
        verdict=$(judge)
        if [ -z "$best" ] || [ "$(rank "$verdict")" -gt "$(rank "$best")" ]; then
            best=$verdict
            cp "$RUN/end" "$kept.txt"
        fi
        [ "$(rank "$best")" = 2 ] && break
    done
    echo "$best"
}

type cc tmux ds4rd > /dev/null || exit 1
ds4rd -t --script "$SCRIPT" --speed 1000000 > /dev/null || exit 1
if [ -z "$(find -L submissions -type f -iname '*.c' 2> /dev/null)" ]; then
    echo "There is no .c file under submissions/." >&2
    exit 1
fi
runs=$(mktemp -d /tmp/marking.XXXXXX) || exit 1
trap 'tmux -S "${RUN:-$runs}/tmux" kill-server 2> /dev/null; rm -rf "$runs"' EXIT
mkdir -p include/ncurses
echo "#include <ncurses.h>" > include/ncurses/ncurses.h

while IFS= read -r -d '' source <&3; do
    printf '%s: ' "${source#submissions/}"
    case $source in
        *.[cC]) mark "$source" ;;
        *) echo "not marked, since it is not a .c file" ;;
    esac
done 3< <(find -L submissions -type f ! -path '*/.*' ! -iname '*.h' -print0 | sort -z)
