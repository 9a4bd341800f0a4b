// Asks the library about a river, and prints the answer.
#ifndef SHOW_H
#define SHOW_H

#include <frogjump.h>

// The verdict, the stones, a route and a picture.
void show_in_full(const int32_t *stones, size_t len);

// The verdict, the line of the text on which the river begins, and the stones. It prints nothing
// if the library gives no verdict.
frog_status show_in_a_line(const int32_t *stones, size_t len, size_t line);

// picture.c: draws a river, unless it is too wide. The route ends on the furthest reachable stone.
void draw(const int32_t *stones, const bool *reachable, size_t len, const int32_t *route,
          size_t route_len);

#endif
