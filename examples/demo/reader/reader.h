// Reads stones as people paste and save them. Nothing in this folder is needed to use the library.
#ifndef READER_H
#define READER_H

#include <stddef.h>
#include <stdint.h>

// The stones in the arguments, or else on standard input, for the caller to free. It shows them on
// standard error if they may not be what the user meant, and exits on input that it cannot read.
int32_t *read_stones(int argc, char **argv, size_t *len);

#endif
