// frogjump as WebAssembly, in a browser or Node.js. Put frogjump.wasm beside this file; docs/ffi.md
// has the command that builds it.

/**
 * Pointers and sizes are 32-bit numbers.
 * @typedef {(...values: number[]) => number} CFunction
 * @typedef {Record<`frog_${string}`, CFunction> & { memory: WebAssembly.Memory }} Library
 */

const PAGE_BYTES = 65536;
const INT_BYTES = 4;

/** @param {URL} url */
async function load(url) {
  // Node.js cannot fetch a file. The variable and the comments keep bundlers off its module.
  if (url.protocol === 'file:') {
    const name = 'node:fs/promises';
    const { readFile } = await import(/* webpackIgnore: true */ /* @vite-ignore */ name);
    return /** @type {Promise<BufferSource>} */ (readFile(url));
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response.arrayBuffer();
}

const { instance } = await WebAssembly.instantiate(await load(new URL('frogjump.wasm', import.meta.url)));
const library = /** @type {Library} */ (instance.exports);
const { memory } = library;

// The library never touches pages that its caller has added, so they can hold the arrays.
let room = { address: 0, bytes: 0 };

/** @param {number} bytes */
function roomFor(bytes) {
  if (bytes > room.bytes) {
    const pages = Math.ceil(Math.max(bytes, 2 * room.bytes) / PAGE_BYTES);
    room = { address: memory.grow(pages) * PAGE_BYTES, bytes: pages * PAGE_BYTES };
  }
  return room.address;
}

/**
 * A call may grow the memory, which empties every older view. So make a new one each time.
 * @param {number} address
 * @param {number} count
 */
function integersAt(address, count) {
  return new Int32Array(memory.buffer, address, count);
}

/** @param {number} status */
function throwOnError(status) {
  if (status === 0) return;
  const message = new Uint8Array(memory.buffer, library.frog_status_message(status));
  throw new Error(new TextDecoder().decode(message.subarray(0, message.indexOf(0))));
}

/** @param {number[]} positions */
function solve(positions) {
  // An Int32Array would silently wrap or round them. `some` alone skips the holes in an array.
  if ([...positions].some((position) => position !== (position | 0))) {
    throw new RangeError('a position must be a 32-bit integer');
  }
  const len = positions.length;
  const stones = roomFor(INT_BYTES * (2 * len + 2));
  const route = stones + INT_BYTES * len;
  const routeLen = route + INT_BYTES * len;
  const crosses = routeLen + INT_BYTES;
  integersAt(stones, len).set(positions);

  throwOnError(library.frog_check(stones, len, 0, crosses));
  throwOnError(library.frog_shortest_route(stones, len, 0, route, len, routeLen));
  const verdict = new Uint8Array(memory.buffer)[crosses] !== 0;
  console.log([verdict, ...integersAt(route, integersAt(routeLen, 1)[0])].join(' '));
}

solve([0, 1, 3, 5, 6, 8, 12, 17]);
solve([0, 1, 2, 3, 4, 8, 9, 11]);
try {
  solve([0, 3, 1]);
} catch (error) {
  console.log('error:', /** @type {Error} */ (error).message);
}
