// Preloaded, it makes every folder one that has no symbolic links.
#include <errno.h>

int symlink(const char *target, const char *link) {
    (void)target, (void)link;
    errno = EPERM;
    return -1;
}

int symlinkat(const char *target, int folder, const char *link) {
    (void)folder;
    return symlink(target, link);
}
