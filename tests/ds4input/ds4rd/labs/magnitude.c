/* Reads `ds4rd -t -g` or `-t -a`, and prints the length of each reading. */
#include <math.h>
#include <stdio.h>

int main(void) {
    int t;
    double x, y, z;

    while (1) {
        scanf("%d, %lf, %lf, %lf", &t, &x, &y, &z);
        printf("At %d ms the magnitude is %.2f\n", t, sqrt(x * x + y * y + z * z));
    }
}
