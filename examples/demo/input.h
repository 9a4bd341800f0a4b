// Reads stones as people paste and save them.
#ifndef INPUT_H
#define INPUT_H

#include <stddef.h>
#include <stdint.h>

// The stones in the arguments, or else on standard input. Exits on anything that is in doubt.
int32_t *read_stones(int argc, char **argv, size_t *len);

// Prints a message to standard error, and exits with status 2.
void refuse(const char *format, ...);

// realloc, or exit.
void *resize(void *block, size_t count, size_t size);

#endif
