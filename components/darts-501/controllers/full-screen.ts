/** Fills the screen with the element, or gives it back. `frame` is what fills the window where that is refused. */
export async function toggleFullScreen(element: Element, frame: Element): Promise<void> {
  if (frame.classList.contains('filling')) return frame.classList.remove('filling');
  try {
    await (element.matches(':fullscreen')
      ? element.ownerDocument.exitFullscreen()
      : element.requestFullscreen());
  } catch {
    // An iPhone, or a frame without the permission.
    frame.classList.add('filling');
  }
}
