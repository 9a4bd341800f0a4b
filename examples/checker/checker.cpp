// A contest checker: checker INPUT OUTPUT [ANSWER [REPORT [-appes]]]
// The input is the river's stones. Their count may come first, on a line of its own. The
// contestant's output is the positions along a route. If there is no route, it is -1. The library
// knows the answer, so the jury's file is not read.
//
// It exits with 0 for accepted, 1 for a wrong answer, and 3 for a fault of the jury's. Its message
// goes to standard output and to the report file, which is XML with -appes. Those arguments, that
// report and those exit codes are testlib's, but nothing else is. If you have testlib.h, read the
// numbers with it, and call frog::validate_route.
#include <algorithm>
#include <cctype>
#include <charconv>
#include <frogjump.hpp>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <sstream>

enum Verdict { ACCEPTED = 0, WRONG_ANSWER = 1, JURY_ERROR = 3 };

struct Judgement {
    Verdict verdict;
    std::string message;
};

struct Numbers {
    std::vector<std::int32_t> all;
    // How many of the first numbers are each alone on a line.
    std::size_t alone = 0;
    // Why the file could not be read to its end, or empty.
    std::string fault;
};

// Longer than any number, so that an item without end is refused and not stored.
constexpr int LONGEST_ITEM = 32;

// Whatever is not printable ASCII becomes '?'.
static std::string printable(std::string item) {
    for (char &character : item) {
        if (!std::isprint(static_cast<unsigned char>(character))) character = '?';
    }
    return item;
}

// Whether only blanks stand between the last item and the end of its line.
static bool ends_its_line(std::istream &file) {
    int next = file.get();
    while (std::isspace(next) && next != '\n' && next != '\r') next = file.get();
    if (next == EOF || std::isspace(next)) return true;
    file.unget();
    return false;
}

// Takes a UTF-8 byte-order mark, if there is one. False if there is only a part of one.
static bool skip_byte_order_mark(std::istream &file) {
    return file.peek() != 0xEF || (file.get() == 0xEF && file.get() == 0xBB && file.get() == 0xBF);
}

// Reads no more than `most` of them.
static Numbers read_numbers(const char *path, std::size_t most) {
    Numbers numbers;
    std::ifstream file(path, std::ios::binary);
    if (!skip_byte_order_mark(file)) return {{}, 0, "item 1 is not a number"};
    std::string item;
    while (numbers.all.size() < most && file >> std::setw(LONGEST_ITEM) >> item) {
        // from_chars takes no plus sign.
        const bool has_plus = item[0] == '+' && item[1] != '-';
        const char *const end = item.data() + item.size();
        std::int32_t number = 0;
        const auto [rest, error] = std::from_chars(item.data() + has_plus, end, number);
        if (item.size() == LONGEST_ITEM || error != std::errc() || rest != end) {
            const std::string place = std::to_string(numbers.all.size() + 1);
            return {{}, 0, "item " + place + ", \"" + printable(item) + "\", is not a 32-bit integer"};
        }
        const bool is_column_so_far = numbers.alone == numbers.all.size();
        if (is_column_so_far && ends_its_line(file)) numbers.alone++;
        numbers.all.push_back(number);
    }
    if (!file.is_open() || file.bad()) numbers.fault = "the file cannot be read";
    return numbers;
}

// Removes the count of stones, and a count of one case above it. Throws if they are in doubt.
static std::vector<std::int32_t> stones_of(const Numbers &river) {
    const std::vector<std::int32_t> &all = river.all;
    if (all.size() < 2 || river.alone == 0 || all[0] <= 0) return all;

    const bool has_cases = all[0] == 1 && river.alone > 1 && all.size() > 2;
    const std::size_t counts = has_cases ? 2 : 1;
    const std::int32_t count = all[counts - 1];
    const std::size_t others = all.size() - counts;
    const bool is_column = river.alone == all.size();
    if (static_cast<std::size_t>(count) != others) {
        if (is_column) return all;
        throw std::runtime_error("the count is " + std::to_string(count) + ", but " +
                                 std::to_string(others) + " stones follow");
    }
    if (is_column && std::is_sorted(all.begin(), all.end())) {
        throw std::runtime_error("the river's " + std::to_string(count) + " could be a count or a " +
                                 "stone; put all the stones on one line, with no count");
    }
    return {all.begin() + static_cast<std::ptrdiff_t>(counts), all.end()};
}

static Judgement judge_route(const std::vector<std::int32_t> &stones,
                             const std::vector<std::int32_t> &route) try {
    frog::validate_route(stones, route);
    return {ACCEPTED, "accepted"};
} catch (const frog::bad_route &fault) {
    if (fault.status() != FROG_ERR_ROUTE_JUMP) return {WRONG_ANSWER, std::string("wrong: ") + fault.what()};
    // The library's message names an option, which a contestant knows nothing of.
    const std::size_t at = fault.index();
    return {WRONG_ANSWER, "wrong: the route makes an illegal jump; the first must be 1, and each later one "
                          "at least 1 and within 1 of the one before (route[" +
                              std::to_string(at) + "] = " + std::to_string(route[at]) + ")"};
}

static Judgement judge(const char *input_path, const char *output_path) try {
    const Numbers river = read_numbers(input_path, FROG_MAX_STONES);
    if (!river.fault.empty()) return {JURY_ERROR, "jury error: unreadable river: " + river.fault};
    const std::vector<std::int32_t> stones = stones_of(river);
    const bool crosses = frog::can_cross(stones);

    // No route is longer than its river, so one position more is enough to show a fault.
    const Numbers route = read_numbers(output_path, stones.size() + 1);
    const std::string advice = "; print a route, or -1 if there is none";
    if (!route.fault.empty()) return {WRONG_ANSWER, "wrong: not a list of int32: " + route.fault + advice};
    if (route.all.empty()) return {WRONG_ANSWER, "wrong: the output is empty" + advice};
    // On a river that starts at -1 and can be crossed, a lone -1 is the start of a route.
    const bool is_minus_one = route.all == std::vector<std::int32_t>{-1};
    const bool says_no = is_minus_one && !(crosses && stones[0] == -1);
    if (says_no && crosses) return {WRONG_ANSWER, "wrong: there is a route"};
    return says_no ? Judgement{ACCEPTED, "accepted"} : judge_route(stones, route.all);
} catch (const std::exception &error) {
    return {JURY_ERROR, std::string("jury error: ") + error.what()};
}

static std::string as_xml(const Judgement &judgement) {
    const char *outcome = judgement.verdict == ACCEPTED       ? "accepted"
                          : judgement.verdict == WRONG_ANSWER ? "wrong-answer"
                                                              : "fail";
    std::ostringstream xml;
    xml << R"(<?xml version="1.0" encoding="UTF-8"?>)";
    xml << "<result outcome = \"" << outcome << "\">";
    for (const char character : judgement.message) {
        switch (character) {
            case '&': xml << "&amp;"; break;
            case '<': xml << "&lt;"; break;
            case '>': xml << "&gt;"; break;
            case '"': xml << "&quot;"; break;
            default: xml << character;
        }
    }
    xml << "</result>";
    return xml.str();
}

int main(int argc, char **argv) {
    const std::string last = argv[argc - 1];
    const bool wants_xml = argc == 6 && (last == "-appes" || last == "-APPES");
    if (argc < 3 || (argc > 5 && !wants_xml)) {
        std::cout << "usage: checker INPUT OUTPUT [ANSWER [REPORT [-appes]]]\n";
        return JURY_ERROR;
    }
    Judgement judgement = judge(argv[1], argv[2]);
    if (argc >= 5) {
        std::ofstream report(argv[4]);
        report << (wants_xml ? as_xml(judgement) : judgement.message) << std::endl;
        if (!report) judgement = {JURY_ERROR, "jury error: the report cannot be written"};
    }
    std::cout << judgement.message << '\n';
    return judgement.verdict;
}
