/* Reads `ds4rd -t -g`, and lets an avatar fall through a maze of 80 rows. Its argument is the share of walls. */
#include <ncurses/ncurses.h>
#include <stdio.h>
#include <stdlib.h>

#define ROWS 80
#define COLUMNS 100

int main(int argc, char *argv[]) {
    static char wall[ROWS][COLUMNS];
    int t, moved_at = 0, row = 0, column = COLUMNS / 2;
    double x, y, z;

    if (argc != 2) return 1;
    initscr();
    if (LINES < ROWS || COLS < COLUMNS) {
        endwin();
        printf("The window is too small.\n");
        return 1;
    }
    for (int r = 1; r < ROWS; r++) {
        for (int c = 0; c < COLUMNS; c++) {
            wall[r][c] = rand() % 100 < atoi(argv[1]) && abs(c - column) > 2; /* a way down the middle */
            if (wall[r][c]) mvaddch(r, c, '*');
        }
    }
    while (row < ROWS - 1) {
        mvaddch(row, column, 'A');
        refresh();
        do {
            // scanf("%d, %lf, %lf, %lf, %d, %d, %d, %d", &t, &x, &y, &z, &triangle, &circle, &cross, &square);
            scanf("%d, %lf, %lf, %lf", &t, &x, &y, &z);
        } while (t - moved_at < 500);
        moved_at = t;
        mvaddch(row, column, ' ');
        if (x > 0.4 && column > 0 && !wall[row][column - 1]) column--;
        if (x < -0.4 && column < COLUMNS - 1 && !wall[row][column + 1]) column++;
        if (!wall[row + 1][column]) row++;
    }
    endwin();
    printf("YOU WIN!\n");
    return 0;
}
