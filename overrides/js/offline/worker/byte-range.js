/** Safari plays a sound or a video only if its `Range` requests get partial replies. */

/**
 * The part of a stored file that a request asks for. A request with no range that we read, such as
 * one for several parts, gets the whole file.
 *
 * @param {Request} request
 * @param {Response} response
 */
export async function inRequestedRange(request, response) {
  const [, from, to] = /^bytes=(\d*)-(\d*)$/.exec(request.headers.get("Range") ?? "") ?? [];
  if (!from && !to) return response;
  const file = await response.blob();
  const last = file.size - 1;
  // "bytes=-500" asks for the last 500.
  const start = from ? Number(from) : Math.max(0, file.size - Number(to));
  const end = from && to ? Math.min(Number(to), last) : last;
  if (start > end) {
    return new Response(null, {
      status: 416,
      headers: { "Content-Range": `bytes */${file.size}` },
    });
  }
  return new Response(file.slice(start, end + 1), {
    status: 206,
    headers: {
      "Content-Type": file.type,
      "Content-Length": String(end - start + 1),
      "Content-Range": `bytes ${start}-${end}/${file.size}`,
      "Accept-Ranges": "bytes",
    },
  });
}
