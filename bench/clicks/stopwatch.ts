// Runs in the page, so it stands alone.

declare global {
  /** For each click on the board, the milliseconds until its result was on the screen. */
  var clicks: { wait: number; isMove: boolean }[];
}

/**
 * A click that only chooses something shows it in the next frame. One that plays a move is saved first, and has
 * shown when the log tells of it or the table asks again. A dot of text in that frame says when it reached the screen.
 */
export function timeClicks(): void {
  const table = document.querySelector('[data-testid=table]')!;
  const log = document.querySelector('[role=log]')!;
  const isBusy = () => table.ariaBusy === 'true';
  const waiting = new Map<Element, { began: number; isMove: boolean }>();
  globalThis.clicks = [];

  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) {
      const { element, renderTime } = entry as PerformanceEntry & { element: Element; renderTime: number };
      const { began, isMove } = waiting.get(element)!;
      clicks.push({ wait: renderTime - began, isMove });
      element.remove();
    }
  }).observe({ type: 'element' });

  function markFrame(began: number, isMove: boolean): void {
    const dot = Object.assign(document.createElement('div'), { textContent: '.' });
    dot.setAttribute('elementtiming', 'click');
    Object.assign(dot.style, { position: 'fixed', top: '0', left: '0', pointerEvents: 'none' });
    waiting.set(document.body.appendChild(dot), { began, isMove });
  }

  // On the window, this comes after the board has taken the click.
  addEventListener('pointerup', ({ target, timeStamp }) => {
    if (!(target as Element).closest('[data-testid=board]')) return;
    if (!isBusy()) return markFrame(timeStamp, false);
    const observer = new MutationObserver((changes) => {
      if (isBusy() && !changes.some((change) => log.contains(change.target))) return;
      observer.disconnect();
      markFrame(timeStamp, true);
    });
    observer.observe(table, { subtree: true, childList: true, characterData: true, attributes: true });
  });
}
