// frogjump.hpp: binding VECTORS_FILE
#include "../../common/expect.h"

#include <algorithm>
#include <array>
#include <frogjump.hpp>
#include <fstream>
#include <list>
#include <sstream>

namespace {

using Stones = std::vector<std::int32_t>;

template <class Range, class = void> constexpr bool accepted = false;
template <class Range>
constexpr bool accepted<Range, std::void_t<decltype(frog::can_cross(std::declval<Range>()))>> =
    true;

// Anything that would need a conversion or a copy is a compile error.
static_assert(accepted<Stones> && accepted<std::array<std::int32_t, 3>> &&
              accepted<std::int32_t (&)[3]>);
static_assert(!accepted<std::vector<std::int64_t>> && !accepted<std::vector<unsigned>>);
static_assert(!accepted<std::list<std::int32_t>> && !accepted<std::string> && !accepted<int *>);

// Runs `check` once for each function.
template <class Check> void with_each_function(Check check) {
    check([](const Stones &stones, const frog::options &with) { frog::can_cross(stones, with); });
    check([](const Stones &stones, const frog::options &with) { frog::reachable(stones, with); });
    check([](const Stones &stones, const frog::options &with) {
        frog::shortest_route(stones, with);
    });
    check(
        [](const Stones &stones, const frog::options &with) { frog::route_counts(stones, with); });
}

void expect_error(const Stones &stones, const frog::options &with, frog_status status,
                  const std::string &text) {
    with_each_function([&](auto function) {
        try {
            function(stones, with);
            EXPECT(false && "an exception");
        } catch (const std::runtime_error &error) {
            EXPECT(dynamic_cast<const frog::error &>(error).status() == status);
            EXPECT(std::string(error.what()).find(text) != std::string::npos);
        }
    });
}

template <class Number> std::vector<Number> read_list(std::istream &fields) {
    std::string field;
    EXPECT(fields >> field);
    std::replace(field.begin(), field.end(), ',', ' ');
    std::istringstream items(field);
    return {std::istream_iterator<Number>{items}, {}};
}

// What validate_route says, as the vectors write it.
std::string judge(const Stones &stones, const Stones &route, const frog::options &with) {
    const char *const faults[] = {" start ", " water ", " jump ", " end "};
    try {
        frog::validate_route(stones, route, with);
        return " ok 0";
    } catch (const frog::bad_route &bad) {
        return faults[bad.status() - FROG_ERR_ROUTE_START] + std::to_string(bad.index());
    }
}

void expect_counts(const Stones &stones, const frog::options &with,
                   const std::vector<std::uint64_t> &counts) {
    EXPECT(frog::saturating_route_counts(stones, with) == counts);
    try {
        EXPECT(frog::route_counts(stones, with) == counts && counts[0] < UINT64_MAX);
    } catch (const frog::error &error) {
        EXPECT(counts[0] == UINT64_MAX && error.status() == FROG_ERR_COUNT_OVERFLOW);
        EXPECT(std::string(error.what()).find("saturating_route_counts") != std::string::npos);
    }
}

void run_vector(const std::string &line) {
    std::istringstream fields(line);
    std::string name, flags, judgement, reached;
    std::size_t route_len = 0;
    frog::options with;
    EXPECT(fields >> name >> with.last_jump);
    puts(name.c_str());
    const Stones stones = read_list<std::int32_t>(fields);
    EXPECT(fields >> flags);
    if (flags == "unsorted") {
        std::size_t at = 0;
        EXPECT(fields >> at);
        return expect_error(stones, with, FROG_ERR_UNSORTED,
                            "stones[" + std::to_string(at) + "] = " + std::to_string(stones[at]) +
                                " comes after " + std::to_string(stones[at - 1]));
    }
    EXPECT(fields >> route_len);
    for (const bool flag : frog::reachable(stones, with)) reached += flag ? '1' : '0';
    EXPECT(reached == flags && frog::can_cross(stones, with) == (route_len > 0));
    const Stones shortest = frog::shortest_route(stones, with);
    EXPECT(shortest.size() == route_len);
    EXPECT(std::includes(stones.begin(), stones.end(), shortest.begin(), shortest.end()));
    expect_counts(stones, with, read_list<std::uint64_t>(fields));
    const Stones route = read_list<std::int32_t>(fields);
    EXPECT(std::getline(fields, judgement) && judge(stones, route, with) == judgement);
}

void run_vectors(const char *path) {
    std::ifstream file(path);
    int cases = 0;
    for (std::string line; std::getline(file, line);) {
        if (line[0] == '#') continue;
        run_vector(line);
        cases++;
    }
    EXPECT(cases > 50);
}

void a_bad_river_is_not_a_bad_route() {
    const frog::options too_fast{0, {}, FROG_MAX_LAST_JUMP + 1};
    expect_error({0, 1}, too_fast, FROG_ERR_LAST_JUMP, "last_jump");
    try {
        judge({0, 2, 1}, {5}, {});
        EXPECT(false && "an exception");
    } catch (const frog::error &error) {
        EXPECT(error.status() == FROG_ERR_UNSORTED);
    }
    try {
        frog::validate_route({0, 1, 3}, {0, 1, 2});
        EXPECT(false && "an exception");
    } catch (const frog::error &error) {
        EXPECT(std::string(error.what()).find("(route[2] = 2)") != std::string::npos);
    }
}

void kinds_of_range() {
    const std::int32_t plain[] = {0, 1, 3};
    EXPECT(frog::can_cross(plain) && frog::can_cross(std::array<std::int32_t, 2>{0, 1}));
    EXPECT(frog::can_cross({0}) && frog::can_cross({0, 1}) && !frog::can_cross({0, 2}));
    EXPECT(frog::can_cross({0, 0, 0}));
    EXPECT((frog::shortest_route({0, 1, 2, 3, 6}, {1 << 20}) == Stones{0, 1, 3, 6}));
}

void limits_and_cancelling() {
    // A choice of jumps, and then a route that touches every stone, keep all the functions busy.
    Stones stones{0, 1, 2, 3};
    while (stones.size() < 3000000) stones.push_back(stones.back() + 3);
    expect_error({}, {}, FROG_ERR_EMPTY, "no stones");
    // Only a route that needs a search takes any heap.
    expect_error(stones, {1}, FROG_ERR_MEMORY_LIMIT, "max_bytes");

    with_each_function([&](auto function) {
        int calls = 0;
        frog::options with;
        with.progress = [&](double) {
            if (++calls == 2) throw 42;
        };
        try {
            function(stones, with);
            EXPECT(false && "an exception");
        } catch (int thrown) {
            EXPECT(thrown == 42 && calls == 2);
        }
    });

    // The second callback comes before the search, which has the last quarter of the scale.
    frog::options with;
    with.progress = [](double fraction) {
        if (fraction > 0.75) throw fraction;
    };
    try {
        frog::shortest_route(stones, with);
        EXPECT(false && "an exception");
    } catch (double fraction) {
        EXPECT(fraction < 1);
    }
}

} // namespace

int main(int argc, char **argv) {
    EXPECT(argc == 2);
    run_vectors(argv[1]);
    a_bad_river_is_not_a_bad_route();
    kinds_of_range();
    limits_and_cancelling();
}
