const UNFINISHED = '[data-busy=true], svg.icon:not(:has(path))';
const PATIENCE_SECONDS = 60;
const POLL_MILLISECONDS = 10;

export function isDrawn(root: HTMLElement): boolean {
  return (
    !root.querySelector(UNFINISHED) && [...root.querySelectorAll('img')].every(({ complete }) => complete)
  );
}

/** Settles once the fonts, emblems, pictures and paintings under an element have come. Fails if they never do. */
export async function loaded(root: HTMLElement): Promise<void> {
  const deadline = performance.now() + PATIENCE_SECONDS * 1000;
  for (let wait = 0; performance.now() < deadline; wait = POLL_MILLISECONDS) {
    await new Promise((resolve) => setTimeout(resolve, wait));
    // Laying the page out is what makes it ask for its fonts.
    root.getBoundingClientRect();
    if (document.fonts.status === 'loaded' && isDrawn(root)) return;
  }
  throw new Error(`drawing did not end within ${PATIENCE_SECONDS} seconds`);
}

/** The same, and the pictures are decoded too, so that the next frame has them. */
export async function drawn(root: HTMLElement): Promise<void> {
  await loaded(root);
  await Promise.allSettled([...root.querySelectorAll('img')].map((picture) => picture.decode()));
}
