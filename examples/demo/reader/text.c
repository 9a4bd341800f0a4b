// Gets the text, with no byte-order mark, and with one kind of space, of comma and of line end.
#include "reader.h"

#include <stdio.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define NO_BREAK_SPACE "\xC2\xA0"
#define FULL_WIDTH_COMMA "\xEF\xBC\x8C"

enum { CTRL_Z = 0x1A, FIRST_ROOM = 4096 };
// Endless input must not take all the memory.
enum { MOST_BYTES = 1 << 30 };

// This and the next leave a byte free before the text.
static char *join_arguments(int argc, char **argv) {
    size_t size = 1;
    for (int i = 1; i < argc; i++) size += strlen(argv[i]) + 1;
    char *text = (char *)resize(NULL, 1 + size, 1) + 1, *end = text;
    for (int i = 1; i < argc; i++) end += sprintf(end, "%s ", argv[i]);
    return text;
}

static char *read_input(void) {
    char *block = NULL, *text = NULL;
    size_t size = 0;
    for (size_t room = FIRST_ROOM; !feof(stdin); room = room < MOST_BYTES ? 2 * room : room + 1) {
        block = resize(block, 1 + room + 1, 1);
        text = block + 1;
        size += fread(text + size, 1, room - size, stdin);
        if (ferror(stdin)) refuse("the input cannot be read");
        if (memchr(text, '\0', size)) refuse("the text has a NUL byte, as in UTF-16; save it as UTF-8");
        if (size > MOST_BYTES) refuse("the text is over the limit of 1 GiB");
    }
    // Windows's `copy` ends a file with one.
    if (size > 0 && text[size - 1] == CTRL_Z) size--;
    text[size] = '\0';
    return text;
}

// The two must be equally long.
static void replace(char *text, const char *old, const char *replacement) {
    const size_t width = strlen(old);
    for (char *at = text; (at = strchr(at, old[0])); at++) {
        if (strncmp(at, old, width) == 0) memcpy(at, replacement, width);
    }
}

const char *read_text(int argc, char **argv) {
    char *text = argc > 1 ? join_arguments(argc, argv) : read_input();
    text[-1] = '\0';
    replace(text, BYTE_ORDER_MARK, "   ");
    replace(text, NO_BREAK_SPACE, "  ");
    replace(text, FULL_WIDTH_COMMA, ",  ");
    replace(text, "\r\n", " \n");
    replace(text, "\r", "\n");
    return text;
}
