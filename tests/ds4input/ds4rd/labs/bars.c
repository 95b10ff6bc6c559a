/* Reads `ds4rd -t -g -b -j`, and draws a bar for the roll. Triangle switches to the pitch, and cross to the stick. */
#include <math.h>
#include <stdio.h>

int main(void) {
    const char *mode = "roll";
    int t, triangle, circle, cross, square = 0, left_x, left_y, right_x, right_y;
    double x, y, z;

    while (!square) {
        scanf("%d, %lf, %lf, %lf, %d, %d, %d, %d, %d, %d, %d, %d", &t, &x, &y, &z, &triangle, &circle, &cross,
              &square, &left_x, &left_y, &right_x, &right_y);
        if (triangle) mode = "pitch";
        if (cross) mode = "stick";
        double tilt = fmax(-1, fmin(1, mode[0] == 'r' ? -x : z));
        int length = lround(39 * (mode[0] == 's' ? left_x / 128.0 : asin(tilt) / (M_PI / 2)));
        printf("%s ", mode);
        for (int i = 0; i < length || i < -length; i++) putchar(length > 0 ? '+' : '-');
        putchar('\n');
    }
    return 0;
}
