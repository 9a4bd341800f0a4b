#include <frogjump.hpp>
#include <iostream>

int main() {
    try {
        const auto route = frog::shortest_route({0, 1, 3, 5, 6, 8, 12, 17});
        for (const auto stone : route) std::cout << stone << ' ';
        std::cout << (route.empty() ? "no route\n" : "is a shortest route\n");
    } catch (const frog::error &error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
