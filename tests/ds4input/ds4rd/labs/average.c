/* Reads `ds4rd -t -g -b`, and prints x beside its moving average over 20 lines. Square ends it. */
#include <stdio.h>

#define LENGTH 20

int main(void) {
    int t, triangle, circle, cross, square = 0;
    double x, y, z, recent[LENGTH] = {0};

    for (int line = 0; !square; line++) {
        double sum = 0;
        scanf("%d, %lf, %lf, %lf, %d, %d, %d, %d", &t, &x, &y, &z, &triangle, &circle, &cross, &square);
        recent[line % LENGTH] = x;
        for (int i = 0; i < LENGTH; i++) sum += recent[i];
        printf("%d, %f, %f\n", t, x, sum / LENGTH);
    }
    return 0;
}
