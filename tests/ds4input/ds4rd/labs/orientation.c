/* Reads `ds4rd -t -a -g -b`, and names the side that is up whenever the gyro is still. Triangle ends it. */
#include <math.h>
#include <stdio.h>

int main(void) {
    const char *names[] = {"right", "left", "top", "bottom", "back", "front"};
    int t, triangle = 0, circle, cross, square, last = -1, moving_lines = 0;
    double turn[3], gravity[3];

    while (!triangle) {
        scanf("%d, %lf, %lf, %lf, %lf, %lf, %lf, %d, %d, %d, %d", &t, &turn[0], &turn[1], &turn[2], &gravity[0],
              &gravity[1], &gravity[2], &triangle, &circle, &cross, &square);
        if (fabs(turn[0]) + fabs(turn[1]) + fabs(turn[2]) > 0.03) {
            moving_lines++;
            continue;
        }
        for (int side = 0; side < 6; side++) {
            double wanted = side % 2 ? -1 : 1;
            if (fabs(gravity[side / 2] - wanted) < 0.1 && side != last) {
                printf("%s is up%s\n", names[side], moving_lines > 10 ? " after a turn" : "");
                last = side;
                moving_lines = 0;
            }
        }
    }
    return 0;
}
