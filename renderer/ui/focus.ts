// Where the keyboard's focus can go, and where it goes when its control is taken away.
import { on } from 'svelte/events';

const CONTROLS = 'button, input, select, textarea, summary, [tabindex]';
/** A screen's children are its panels, and so are those of any part of it that is marked. */
const PANELS = 'main > *, [data-panels] > *';
const WORK_SURFACES = '[role=application], [role=grid]';

export function isUsable(element: Element): boolean {
  return (
    !element.matches(':disabled, [inert], [inert] *') && element.checkVisibility({ visibilityProperty: true })
  );
}

function tabStopsIn(area: Element): HTMLElement[] {
  const isPassedOver = (control: HTMLElement): boolean =>
    control instanceof HTMLInputElement &&
    control.type === 'radio' &&
    !control.checked &&
    [...document.getElementsByName(control.name)].some((other) => other.matches(':checked'));
  return [...area.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) => control.tabIndex >= 0 && isUsable(control) && !isPassedOver(control),
  );
}

/** To the panel's board or table if it has one, and else to its first control. */
export function focusNextPanel(step: 1 | -1): void {
  const panels = Map.groupBy(tabStopsIn(document.body), (stop) => stop.closest(PANELS));
  panels.delete(null);
  const ordered = step === 1 ? [...panels] : [...panels].reverse();
  const at = ordered.findIndex(([panel]) => panel === document.activeElement?.closest(PANELS));
  const [, stops = []] = ordered[(at + 1) % ordered.length] ?? [];
  (stops.find((stop) => stop.matches(WORK_SURFACES)) ?? stops.at(0))?.focus();
}

/** Where an element is, at each level from its own up to the page. It still tells once the element is gone. */
type Trail = { parent: Element; before: Element | null }[];

function trailOf(element: Element): Trail {
  const parent = element.parentElement;
  return parent ? [{ parent, before: element.previousElementSibling }, ...trailOf(parent)] : [];
}

function stopNearest(trail: Trail): HTMLElement | undefined {
  for (const { parent, before } of trail) {
    const stops = parent.isConnected ? tabStopsIn(parent) : [];
    const follows = (stop: Element): boolean =>
      !before?.isConnected || before.compareDocumentPosition(stop) === Node.DOCUMENT_POSITION_FOLLOWING;
    if (stops.length > 0) return stops.find(follows) ?? stops.at(-1);
  }
  return undefined;
}

/** While the keys are in use, hands the focus to a neighbour whenever its control is removed or disabled. */
export function keepFocus(isByKeys: () => boolean): () => void {
  let last: { element: Element; trail: Trail } | undefined;
  let frame = 0;

  function check(): void {
    frame = 0;
    const held = document.activeElement;
    const isLost = last && (held === document.body || held === last.element) && !isUsable(last.element);
    if (isLost) stopNearest(last!.trail)?.focus({ focusVisible: true } as FocusOptions);
  }

  // No event reports the loss. Waiting a frame lets a screen that knows a better place go first.
  const observer = new MutationObserver(() => {
    if (isByKeys()) frame ||= requestAnimationFrame(check);
  });
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled', 'inert'] });
  const stopListening = on(document, 'focusin', ({ target }) => {
    last = { element: target as Element, trail: trailOf(target as Element) };
  });
  return () => {
    observer.disconnect();
    stopListening();
    cancelAnimationFrame(frame);
  };
}
