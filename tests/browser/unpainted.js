/**
 * Runs in the page. Without a GPU, filling the canvas is nine tenths of a frame's work. After this
 * the app still lays out each frame, takes its input, and hands its triangles to WebGL.
 */
export function leaveUnpainted() {
  for (const method of ["clear", "drawElements"])
    WebGL2RenderingContext.prototype[method] = () => {};
}
