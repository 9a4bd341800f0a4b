// A contest checker: checker INPUT OUTPUT [ANSWER]
// The input is the river's stones, which may follow their count. The contestant's output is the
// positions along a route, or nothing if there is none. The library knows the answer, so the jury's
// file is not read.
// It exits with 0 for accepted, 1 for a wrong answer, and 3 for a fault in the jury's own river.
#include <algorithm>
#include <frogjump.hpp>
#include <fstream>
#include <iostream>
#include <sstream>

enum Verdict { ACCEPTED = 0, WRONG_ANSWER = 1, JURY_ERROR = 3 };

struct Numbers {
    std::vector<std::int32_t> all;
    // How many are on each line that has any.
    std::vector<std::size_t> by_line;
};

// False if the file is missing, or has anything but numbers that fit.
static bool read_numbers(const char *path, Numbers &numbers) {
    std::ifstream file(path);
    for (std::string text; std::getline(file, text);) {
        std::istringstream line(text);
        std::size_t count = 0;
        for (std::int32_t number; line >> std::ws && !line.eof(); count++) {
            if (!(line >> number)) return false;
            numbers.all.push_back(number);
        }
        if (count > 0) numbers.by_line.push_back(count);
    }
    return file.eof();
}

// Whether this line, like those before it, has one number, which counts all that follow.
static bool is_count(const Numbers &numbers, std::size_t line) {
    const auto &[all, by_line] = numbers;
    if (by_line.size() <= line + 1 || by_line[0] != 1 || by_line[line] != 1) return false;
    return static_cast<std::size_t>(all[line]) == all.size() - line - 1;
}

// Removes the count of stones, and a count of one case above it.
static std::vector<std::int32_t> stones_of(const Numbers &river) {
    const auto &[all, by_line] = river;
    const int counts = is_count(river, 0) ? 1 : is_count(river, 1) && all[0] == 1 ? 2 : 0;
    // In one ascending column, a number that happens to match may just as well be a stone.
    if (counts > 0 && by_line.size() == all.size() && std::is_sorted(all.begin(), all.end())) {
        std::cerr << "note: the river's first number was taken as a stone, not as a count\n";
        return all;
    }
    return {all.begin() + counts, all.end()};
}

static Verdict say(Verdict verdict, const std::string &message) {
    std::cout << message << '\n';
    return verdict;
}

int main(int argc, char **argv) {
    Numbers river, output;
    if (argc != 3 && argc != 4) return say(JURY_ERROR, "usage: checker INPUT OUTPUT [ANSWER]");
    if (!read_numbers(argv[1], river)) return say(JURY_ERROR, "jury error: unreadable river");
    try {
        const std::vector<std::int32_t> stones = stones_of(river), &route = output.all;
        const bool crosses = frog::can_cross(stones);
        if (!read_numbers(argv[2], output)) return say(WRONG_ANSWER, "wrong: not a list of int32");
        if (route.empty() && crosses) return say(WRONG_ANSWER, "wrong: there is a route");
        if (!route.empty()) frog::validate_route(stones, route);
        return say(ACCEPTED, "accepted");
    } catch (const frog::bad_route &fault) {
        return say(WRONG_ANSWER, std::string("wrong: ") + fault.what());
    } catch (const frog::error &error) {
        return say(JURY_ERROR, std::string("jury error: ") + error.what());
    }
}
