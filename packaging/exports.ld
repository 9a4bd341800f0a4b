/* Rust's archive exposes its whole runtime, which collides with any other Rust library in the same
   program. So on ELF the build seals it: GNU ld links what these functions need into one object,
   and objcopy hides every other symbol, with the options in seal.txt. Those drop the section groups
   too, or the linker would merge ours with the other library's. */
EXTERN(
    frog_can_cross
    frog_check
    frog_reachable
    frog_route_counts
    frog_shortest_route
    frog_status_message
    frog_validate
    frog_validate_route
    frog_version
)
