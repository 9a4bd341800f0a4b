// A program with no C runtime to start it. It exits with 0 if the frog crosses.
#include <frogjump.h>

void ExitProcess(unsigned status);

void mainCRTStartup(void) {
    const int32_t stones[] = {0, 1, 3};
    ExitProcess(!frog_can_cross(stones, 3));
}
