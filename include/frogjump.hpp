// frogjump for C++17: a header-only layer over frogjump.h. MIT licence.
//
// frogjump.h has the rules of the game. Every function here throws frog::error if it fails. Unlike
// frog_can_cross, they all refuse unsorted stones. A repeated position counts as one stone.
//
//     frog::can_cross({0, 1, 3, 5, 6, 8, 12, 17});  // true
//     frog::shortest_route(stones);                 // any contiguous range of int32_t
#ifndef FROGJUMP_HPP
#define FROGJUMP_HPP

#include "frogjump.h"

#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <new>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace frog {

// Why a call gave no answer.
class error : public std::runtime_error {
  public:
    error(frog_status status, const std::string &message)
        : std::runtime_error(message), status_(status) {}

    // One of the FROG_ERR_ values.
    frog_status status() const noexcept { return status_; }

  private:
    frog_status status_;
};

// The route given to validate_route is at fault, and not the stones or the options.
class bad_route : public error {
  public:
    bad_route(frog_status status, const std::string &message, std::size_t index)
        : error(status, message), index_(index) {}

    // Where in the route its first fault is. status() is one of the FROG_ERR_ROUTE_ values.
    std::size_t index() const noexcept { return index_; }

  private:
    std::size_t index_;
};

struct options {
    // The most heap memory that a call may hold at one time. 0 means the default of 1 GiB, and
    // SIZE_MAX means no limit.
    std::size_t max_bytes = 0;
    // Runs now and then in a long call, with a fraction in [0, 1] that never falls. Throw from it
    // to cancel; the exception is rethrown to the caller.
    std::function<void(double)> progress = {};
    // The length of the jump that brought the frog to the first stone, up to FROG_MAX_LAST_JUMP.
    // The default of 0 gives the usual first jump of 1. To ask about a game in progress, set this,
    // and pass only the frog's own stone and those after it.
    std::size_t last_jump = 0;
};

// Not part of the API.
namespace detail {

// A view of the stones, or of a route, for the length of one call.
struct river {
    const std::int32_t *stones;
    std::size_t len;

    river(std::initializer_list<std::int32_t> list) : river(list.begin(), list.size(), nullptr) {}

    template <class Range, class Data = decltype(std::data(std::declval<const Range &>())),
              class = std::enable_if_t<std::is_convertible_v<Data, const std::int32_t *>>>
    river(const Range &range) : river(std::data(range), std::size(range), nullptr) {}

  private:
    river(const std::int32_t *first, std::size_t count, std::nullptr_t)
        : stones(first), len(count) {}
};

[[noreturn]] inline void fail(frog_status status, river on) {
    std::string message = frog_status_message(status);
    std::size_t at = 0;
    if (status == FROG_ERR_UNSORTED && frog_validate(on.stones, on.len, &at) == status) {
        message += " (stones[" + std::to_string(at) + "] = " + std::to_string(on.stones[at]) +
                   " comes after " + std::to_string(on.stones[at - 1]) + ")";
    }
    throw error(status, message);
}

// Runs `make`, so that a lack of memory is a frog::error on this side of the C API too.
template <class Make> auto allocate(river on, Make make) {
    if (on.len > FROG_MAX_STONES) fail(FROG_ERR_TOO_MANY_STONES, on);
    try {
        return make();
    } catch (const std::bad_alloc &) {
        fail(FROG_ERR_NO_MEMORY, on);
    }
}

// Holds an exception from the callback, which must not unwind through the library.
struct relay {
    const std::function<void(double)> &progress;
    std::exception_ptr thrown;

    static std::int32_t run(void *context, double fraction) noexcept {
        relay &self = *static_cast<relay *>(context);
        try {
            self.progress(fraction);
            return 0;
        } catch (...) {
            self.thrown = std::current_exception();
            return 1;
        }
    }
};

template <class Function, class... Arguments>
frog_status try_call(Function function, river on, const options &with, Arguments... arguments) {
    relay callback{with.progress, nullptr};
    const frog_options raw{sizeof raw, with.max_bytes, with.progress ? relay::run : nullptr,
                           &callback, with.last_jump};
    const frog_status status = function(on.stones, on.len, &raw, arguments...);
    if (callback.thrown) std::rethrow_exception(callback.thrown);
    return status;
}

template <class Function, class... Outputs>
void call(Function function, river on, const options &with, Outputs... outputs) {
    const frog_status status = try_call(function, on, with, outputs...);
    if (status != FROG_OK) fail(status, on);
}

} // namespace detail

// Whether the frog can cross.
inline bool can_cross(detail::river stones, const options &with = {}) {
    bool crosses = false;
    detail::call(frog_check, stones, with, &crosses);
    return crosses;
}

// For each stone, whether the frog can land on it.
inline std::vector<bool> reachable(detail::river stones, const options &with = {}) {
    const auto flags =
        detail::allocate(stones, [&] { return std::make_unique<bool[]>(stones.len); });
    detail::call(frog_reachable, stones, with, flags.get());
    return detail::allocate(
        stones, [&] { return std::vector<bool>(flags.get(), flags.get() + stones.len); });
}

// The positions along a route with the fewest jumps, both ends included. Empty if there is none.
inline std::vector<std::int32_t> shortest_route(detail::river stones, const options &with = {}) {
    auto route = detail::allocate(stones, [&] { return std::vector<std::int32_t>(stones.len); });
    std::size_t route_len = 0;
    detail::call(frog_shortest_route, stones, with, route.data(), route.size(), &route_len);
    route.resize(route_len);
    route.shrink_to_fit();
    return route;
}

// For each stone, how many routes across land on it, with UINT64_MAX for that many or more. Every
// smaller count is exact, so this still finds dead ends, or a unique solution.
inline std::vector<std::uint64_t> saturating_route_counts(detail::river stones,
                                                          const options &with = {}) {
    auto counts = detail::allocate(stones, [&] { return std::vector<std::uint64_t>(stones.len); });
    const frog_status status = detail::try_call(frog_route_counts, stones, with, counts.data());
    if (status != FROG_OK && status != FROG_ERR_COUNT_OVERFLOW) detail::fail(status, stones);
    return counts;
}

// For each stone, how many routes across land on it. The first count is the number of routes. It
// throws if there are UINT64_MAX routes or more, as there are on 90 adjacent stones.
inline std::vector<std::uint64_t> route_counts(detail::river stones, const options &with = {}) {
    auto counts = saturating_route_counts(stones, with);
    if (counts[0] == UINT64_MAX) {
        throw error(FROG_ERR_COUNT_OVERFLOW,
                    "there are too many routes to count in 64 bits; frog::saturating_route_counts "
                    "caps each count that does not fit");
    }
    return counts;
}

// Returns if `route` is a legal crossing, and otherwise throws frog::bad_route.
inline void validate_route(detail::river stones, detail::river route, const options &with = {}) {
    std::size_t at = 0;
    const frog_status status =
        detail::try_call(frog_validate_route, stones, with, route.stones, route.len, &at);
    if (status == FROG_OK) return;
    if (status < FROG_ERR_ROUTE_START || status > FROG_ERR_ROUTE_END) detail::fail(status, stones);
    std::string message = frog_status_message(status);
    if (at < route.len) {
        message +=
            " (route[" + std::to_string(at) + "] = " + std::to_string(route.stones[at]) + ")";
    }
    throw bad_route(status, message, at);
}

} // namespace frog

#endif // FROGJUMP_HPP
