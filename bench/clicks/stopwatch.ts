// Runs in the page, so it stands alone.

declare global {
  /** For each click on the board, the milliseconds until its result was on the screen. */
  var clicks: { wait: number; isMove: boolean }[];
}

/**
 * A click that only chooses something shows it in the next frame. One that plays a move has shown when its motion
 * begins, a card or a panel comes up, the log tells of it or the table asks again. A dot of text in that frame says when
 * it reached the screen.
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

  function awaitResult(began: number): void {
    let isMove = false;
    const shows = ({ target, attributeName, addedNodes }: MutationRecord) =>
      log.contains(target) ||
      [...addedNodes].some((node) => node instanceof Element && node.matches('[data-testid=stage] > *')) ||
      attributeName === 'data-motions';
    const observer = new MutationObserver((changes) => {
      isMove ||= isBusy();
      if (isMove && (!isBusy() || changes.some(shows))) finish();
    });
    // On the window, this comes after the board has taken the click.
    const taken = () => isBusy() || finish();
    function finish(): void {
      observer.disconnect();
      removeEventListener('pointerup', taken);
      markFrame(began, isMove);
    }
    observer.observe(table, { subtree: true, childList: true, characterData: true, attributes: true });
    addEventListener('pointerup', taken, { once: true });
  }

  addEventListener(
    'pointerup',
    ({ target, timeStamp }) => (target as Element).closest('[data-testid=board]') && awaitResult(timeStamp),
    { capture: true },
  );
}
