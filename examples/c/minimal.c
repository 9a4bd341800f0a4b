#include <frogjump.h>
#include <stdio.h>

int main(void) {
    const int32_t stones[] = {0, 1, 3, 5, 6, 8, 12, 17};
    puts(frog_can_cross(stones, sizeof stones / sizeof stones[0]) ? "true" : "false");
    return 0;
}
