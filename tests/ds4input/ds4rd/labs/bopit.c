/* Reads `ds4rd -t -b`, and asks for five buttons. It ignores the pad for 100 ms after each press. */
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    const char *names[] = {"triangle", "circle", "cross", "square"};
    int t, down[4], pressed_at = -100, wanted = 0;

    for (int round = 1; round <= 5; round++) {
        wanted = (wanted + 1 + rand() % 3) % 4;
        printf("Round %d: press %s!\n", round, names[wanted]);
        do {
            scanf("%d, %d, %d, %d, %d", &t, &down[0], &down[1], &down[2], &down[3]);
            if (t - pressed_at >= 100 && t - pressed_at < 120 && pressed_at > 0) printf("Go %d.\n", round);
        } while (t - pressed_at < 100 || !(down[0] || down[1] || down[2] || down[3]));
        if (!down[wanted]) {
            printf("Wrong button.\n");
            return 0;
        }
        pressed_at = t;
    }
    printf("All five!\n");
    return 0;
}
