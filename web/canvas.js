// Rasterizes the engine's SVG drawings for PNG and GIF exports, on behalf of src/export/canvas.rs.
"use strict";

/**
 * Returns `svg` as a PNG file if `asPng`, and otherwise as RGBA pixels.
 * @param {string} svg @param {number} width @param {number} height @param {boolean} asPng
 */
async function rasterizeSvg(svg, width, height, asPng) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(width, height);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.drawImage(image, 0, 0, width, height);
  if (!asPng) return new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
  const blob = await canvas.convertToBlob();
  return new Uint8Array(await blob.arrayBuffer());
}

/** A polling interface to `rasterizeSvg`, since the engine cannot await a promise. */
const rasterizer = {
  /** @type {Promise<Uint8Array> | undefined} */
  pendingRequest: undefined,
  /** @type {Uint8Array | undefined} */
  result: undefined,

  /** Supersedes any pending request. @param {string} svg @param {number} width @param {number} height @param {boolean} asPng */
  startRequest(svg, width, height, asPng) {
    const request = rasterizeSvg(svg, width, height, asPng).catch(() => new Uint8Array());
    rasterizer.result = undefined;
    rasterizer.pendingRequest = request;
    request.then((bytes) => {
      // The request of a cancelled export can complete after a newer one has started.
      if (rasterizer.pendingRequest !== request) return;
      rasterizer.result = bytes;
      rasterizer.pendingRequest = undefined;
    });
  },

  /** Returns undefined while the request is pending, and no bytes if it failed. @returns {Uint8Array | undefined} */
  pollResult() {
    return rasterizer.result;
  },
};

// The engine's imports, which src/web/imports.rs declares.
Object.assign(globalThis, { trominoRasterizer: rasterizer });
