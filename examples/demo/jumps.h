// Says which jumps the frog can make from the stone on which it is stuck.
#ifndef JUMPS_H
#define JUMPS_H

#include <stddef.h>
#include <stdint.h>

// Every jump that the frog can make from the last of these ascending stones, by any route, from the
// shortest up. The caller frees them.
int32_t *jumps_from_the_last(const int32_t *stones, size_t len, size_t *count);

#endif
