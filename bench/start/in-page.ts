// These run in the page, so each stands alone.

export interface Wanted {
  /** So many elements of each selector, at least. */
  present: Record<string, number>;
  /** Its middle is the answer. */
  target: string;
}

/** Resolves after a frame that has all that is wanted, with its fonts and icons. */
export async function drawn({ present, target }: Wanted): Promise<{ x: number; y: number }> {
  const isThere = () =>
    Object.entries({ [target]: 1, ...present }).every(
      ([selector, least]) => document.querySelectorAll(selector).length >= least,
    ) && !document.querySelector('svg.icon:not(:has(path))');
  await new Promise<void>((resolve) => {
    const look = () => isThere() && (observer.disconnect(), resolve());
    const observer = new MutationObserver(look);
    observer.observe(document, { subtree: true, childList: true, attributes: true });
    look();
  });
  // Laying the page out is what asks for its fonts.
  document.body.getBoundingClientRect();
  await document.fonts.ready;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const { x, y, width, height } = document.querySelector(target)!.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
