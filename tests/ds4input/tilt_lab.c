/* Reads `ds4rd -t -g -b` as a student's program would, and draws with ncurses. Triangle ends it. */
#include <ncurses.h>
#include <stdio.h>

int main(void) {
    int t, triangle = 0, circle, cross, square;
    double x, y, z;

    initscr();
    keypad(stdscr, TRUE);
    while (!triangle && scanf("%d, %lf, %lf, %lf, %d, %d, %d, %d", &t, &x, &y, &z, &triangle, &circle, &cross, &square) == 8) {
        mvprintw(1, 2, "tilted %-5s", x > 0.8 ? "left" : x < -0.8 ? "right" : "not");
        mvprintw(2, 2, "cross %d", cross);
        refresh();
    }
    endwin();
    return 0;
}
