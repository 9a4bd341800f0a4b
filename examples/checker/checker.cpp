// A contest checker: checker RIVER_FILE ANSWER_FILE
// The river is its stones. The answer is the positions along a route, or nothing if there is none.
// It exits with 0 for accepted, 1 for a wrong answer, and 3 for a fault in the jury's own river.
#include <frogjump.hpp>
#include <fstream>
#include <iostream>

enum Verdict { ACCEPTED = 0, WRONG_ANSWER = 1, JURY_ERROR = 3 };

// False if the file is missing, or has anything but numbers that fit.
static bool read_numbers(const char *path, std::vector<std::int32_t> &numbers) {
    std::ifstream file(path);
    for (std::int32_t number; file >> std::ws && !file.eof(); numbers.push_back(number)) {
        if (!(file >> number)) return false;
    }
    return file.eof();
}

static Verdict say(Verdict verdict, const std::string &message) {
    std::cout << message << '\n';
    return verdict;
}

int main(int argc, char **argv) {
    std::vector<std::int32_t> stones, route;
    if (argc != 3) return say(JURY_ERROR, "usage: checker RIVER_FILE ANSWER_FILE");
    if (!read_numbers(argv[1], stones)) return say(JURY_ERROR, "jury error: unreadable river");
    try {
        const bool crosses = frog::can_cross(stones);
        if (!read_numbers(argv[2], route)) return say(WRONG_ANSWER, "wrong: not a list of int32");
        if (route.empty() && crosses) return say(WRONG_ANSWER, "wrong: there is a route");
        if (!route.empty()) frog::validate_route(stones, route);
        return say(ACCEPTED, "accepted");
    } catch (const frog::bad_route &fault) {
        return say(WRONG_ANSWER, std::string("wrong: ") + fault.what());
    } catch (const frog::error &error) {
        return say(JURY_ERROR, std::string("jury error: ") + error.what());
    }
}
