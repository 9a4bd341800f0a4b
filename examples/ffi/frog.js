// frogjump through koffi: npm install && node frog.js
const koffi = require('koffi');
const { platform } = require('node:process');

const NAMES = new Map([['darwin', 'libfrogjump.1.dylib'], ['win32', 'frogjump.dll']]);
const library = koffi.load(NAMES.get(platform) ?? 'libfrogjump.so.1');
// Without _Out_, koffi copies no result back into a plain array, and every river is false.
const check = library.func(
  'int32_t frog_check(const int32_t *stones, size_t len, void *options, _Out_ bool *crosses)');
const shortestRoute = library.func(
  'int32_t frog_shortest_route(const int32_t *stones, size_t len, void *options,' +
  ' _Out_ int32_t *route, size_t capacity, _Out_ size_t *route_len)');
const statusMessage = library.func('const char *frog_status_message(int32_t status)');

/** @param {number} status */
function throwOnError(status) {
  if (status !== 0) throw new Error(statusMessage(status));
}

/** @param {number[]} positions */
function solve(positions) {
  const stones = Int32Array.from(positions);
  // That silently wraps and rounds, and makes a hole 0.
  if (stones.some((stone, index) => stone !== positions[index])) {
    throw new RangeError('a position must be a 32-bit integer');
  }
  const crosses = [false];
  throwOnError(check(stones, stones.length, null, crosses));
  const route = new Int32Array(stones.length);
  const routeLen = [0];
  throwOnError(shortestRoute(stones, stones.length, null, route, route.length, routeLen));
  console.log([crosses[0], ...route.subarray(0, routeLen[0])].join(' '));
}

solve([0, 1, 3, 5, 6, 8, 12, 17]);
solve([0, 1, 2, 3, 4, 8, 9, 11]);
try {
  solve([0, 3, 1]);
} catch (error) {
  console.log('error:', /** @type {Error} */ (error).message);
}
