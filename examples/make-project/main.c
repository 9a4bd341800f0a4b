#include <frogjump.h>
#include <stdio.h>

int main(void) {
    const int32_t stones[] = {0, 1, 3, 5, 6, 8, 12, 17};
    enum { LEN = sizeof stones / sizeof stones[0] };
    int32_t route[LEN];
    size_t route_len;

    frog_status status = frog_shortest_route(stones, LEN, NULL, route, LEN, &route_len);
    if (status != FROG_OK) {
        fprintf(stderr, "%s\n", frog_status_message(status));
        return 1;
    }
    for (size_t i = 0; i < route_len; i++) printf("%ld ", (long)route[i]);
    puts(route_len > 0 ? "is a shortest route" : "no route");
    return 0;
}
