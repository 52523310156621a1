const UNFINISHED = '[data-busy=true], svg.icon:not(:has(path))';

/** Settles once the fonts, emblems, pictures and paintings under an element are all there. */
export async function drawn(root: HTMLElement): Promise<void> {
  do {
    await new Promise((resolve) => setTimeout(resolve));
    // Laying the page out is what makes it ask for its fonts.
    root.getBoundingClientRect();
    await document.fonts.ready;
    await Promise.allSettled([...root.querySelectorAll('img')].map((picture) => picture.decode()));
  } while (root.querySelector(UNFINISHED) || document.fonts.status !== 'loaded');
}
