/* Reads `ds4rd -t -g`, and gives the height of a fall, by its time and by integrating the magnitude. */
#include <math.h>
#include <stdio.h>

int t;
double magnitude;

/* Returns 0 if the reading has not changed, which a real sensor's always does. */
int next_line(void) {
    double x, y, z, last = magnitude;

    scanf("%d, %lf, %lf, %lf", &t, &x, &y, &z);
    magnitude = sqrt(x * x + y * y + z * z);
    return magnitude != last;
}

int main(void) {
    double speed = 0, height = 0;

    next_line();
    if (t <= 0) {
        printf("No data\n");
        return 1;
    }
    while (fabs(magnitude - 1) < 0.25) {
        if (!next_line()) {
            printf("The pad is lost\n");
            return 1;
        }
    }
    int start = t;
    while (magnitude < 3) {
        int last_t = t;
        next_line();
        speed += 9.8 * (1 - magnitude) * (t - last_t) / 1000;
        height += speed * (t - last_t) / 1000;
    }
    printf("Timed: %.3f m\n", 9.8 / 2 * pow((t - start) / 1000.0, 2));
    printf("With drag: %.3f m\n", height);
    return 0;
}
