// Uses frogjump and another Rust library in one program.
#include "../c-abi/rivers.h"

#include <frogjump.h>

bool other_catches_a_panic(void);

int main(void) {
    int32_t *stones = make_river(1000, 1000).stones;
    EXPECT(other_catches_a_panic());
    EXPECT(frog_can_cross(stones, 1000));
    free(stones);
    return 0;
}
