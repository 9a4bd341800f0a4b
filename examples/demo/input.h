// Reads stones as people paste and save them.
#ifndef INPUT_H
#define INPUT_H

#include <stddef.h>
#include <stdint.h>

// The stones in the arguments, or else on standard input. Exits on anything that is in doubt.
int32_t *read_stones(int argc, char **argv, size_t *len);

#endif
