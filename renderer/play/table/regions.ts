const CONTROLS = ':is(button, input, select, summary, [tabindex="0"]):not(:disabled)';

/** Moves the focus to the first control of the next of an element's parts that has one, or with -1 the one before. */
export function focusNextPart(whole: HTMLElement, step: 1 | -1): void {
  const parts = [...whole.children].filter((part) => !part.matches('[inert]'));
  const ordered = step === 1 ? parts : parts.toReversed();
  const at = ordered.findIndex((part) => part.contains(document.activeElement));
  [...ordered.slice(at + 1), ...ordered.slice(0, at + 1)]
    .flatMap((part) => [...part.querySelectorAll<HTMLElement>(CONTROLS)])
    .find((control) => control.checkVisibility())
    ?.focus();
}
