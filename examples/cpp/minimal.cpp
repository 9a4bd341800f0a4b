#include <frogjump.h>
#include <iostream>
#include <vector>

// Replaces the textbook function. It is false for no stones, and aborts if it is refused memory.
bool canCross(std::vector<int>& stones) {
    return frog_can_cross(stones.data(), stones.size());
}

int main() {
    std::vector<int> stones{0, 1, 3, 5, 6, 8, 12, 17};
    std::cout << std::boolalpha << canCross(stones) << '\n';
}
