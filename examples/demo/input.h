// Reads stones as people paste and save them.
#ifndef INPUT_H
#define INPUT_H

#include <stddef.h>
#include <stdint.h>

// The stones in the arguments, or else on standard input. Exits if they cannot be read, and shows
// them on standard error if they may not be what the user meant.
int32_t *read_stones(int argc, char **argv, size_t *len);

#endif
