// Draws a river that is narrow enough for a terminal.
#ifndef PICTURE_H
#define PICTURE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Prints nothing for a river that is too wide. The route ends on the furthest reachable stone.
void draw(const int32_t *stones, const bool *reachable, size_t len, const int32_t *route,
          size_t route_len);

#endif
