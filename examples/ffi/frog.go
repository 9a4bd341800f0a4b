// frogjump through cgo: go run frog.go
package main

// #cgo pkg-config: frogjump
// #include <frogjump.h>
import "C"

import (
	"errors"
	"fmt"
)

func errorOf(status C.frog_status) error {
	return errors.New(C.GoString(C.frog_status_message(status)))
}

func solve(stones []C.int32_t) error {
	if len(stones) == 0 {
		return errorOf(C.FROG_ERR_EMPTY)
	}
	count := C.size_t(len(stones))
	var crosses C.bool
	if status := C.frog_check(&stones[0], count, nil, &crosses); status != C.FROG_OK {
		return errorOf(status)
	}
	route := make([]C.int32_t, count)
	var routeLen C.size_t
	status := C.frog_shortest_route(&stones[0], count, nil, &route[0], count, &routeLen)
	if status != C.FROG_OK {
		return errorOf(status)
	}
	fmt.Print(crosses)
	for _, stone := range route[:routeLen] {
		fmt.Print(" ", stone)
	}
	fmt.Println()
	return nil
}

func main() {
	rivers := [][]C.int32_t{{0, 1, 3, 5, 6, 8, 12, 17}, {0, 1, 2, 3, 4, 8, 9, 11}, {0, 3, 1}}
	for _, stones := range rivers {
		if err := solve(stones); err != nil {
			fmt.Println("error:", err)
		}
	}
}
