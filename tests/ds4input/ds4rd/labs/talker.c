/* Reads `ds4rd -t -b -j -bt`. The left stick picks a word, triangle adds it, and the stick's click clears them. */
#include <ncurses/ncurses.h>
#include <stdio.h>
#include <string.h>

int main(void) {
    const char *words[] = {"yes ", "no ", "please ", "thanks "};
    char sentence[200] = "";
    int t, button[4], shoulder[8], stick[4], chosen = 0, centred_at = 0, pressed_at = -100;

    initscr();
    while (1) {
        scanf("%d, %d, %d, %d, %d", &t, &button[0], &button[1], &button[2], &button[3]);
        for (int i = 0; i < 8; i++) scanf(", %d", &shoulder[i]);
        for (int i = 0; i < 4; i++) scanf(", %d", &stick[i]);
        if (stick[0] >= -100 && stick[0] <= 100) {
            centred_at = t;
        } else if (t - centred_at > 250) {
            chosen = (chosen + (stick[0] > 0 ? 1 : 3)) % 4;
            centred_at = t;
        }
        if (button[0] && t - pressed_at >= 100 && strlen(sentence) < 100) {
            strcat(sentence, words[chosen]);
            pressed_at = t;
        }
        if (shoulder[1]) sentence[0] = '\0';
        mvprintw(0, 0, "word: %s\nsaid: [%s]\nstick: %d\n", words[chosen], sentence, stick[0]);
        refresh();
    }
}
