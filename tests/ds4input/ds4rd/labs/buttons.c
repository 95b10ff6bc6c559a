/* Reads `ds4rd -b`, and prints how many buttons are down. */
#include <stdio.h>

int main(void) {
    int triangle, circle, cross, square;

    while (1) {
        scanf("%d, %d, %d, %d", &triangle, &circle, &cross, &square);
        printf("%d pressed\n", triangle + circle + cross + square);
    }
}
