import type { Page } from '@playwright/test';

/**
 * Describes all text and every control that is cut off, that no scrolling reaches, or that lies on other text.
 * Text that ends in an ellipsis by design is let off, and so are pictures, printed pages among them.
 */
export function illegibleOn(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const SLACK = parseFloat(getComputedStyle(document.documentElement).fontSize) / 8;
    const AXES = [
      { start: 'left', end: 'right', overflow: 'overflowX', scroll: 'scrollLeft', size: 'scrollWidth' },
      { start: 'top', end: 'bottom', overflow: 'overflowY', scroll: 'scrollTop', size: 'scrollHeight' },
    ] as const;
    type Box = Record<'left' | 'right' | 'top' | 'bottom', number>;
    const faults = new Set<string>();
    const nameOf = (element: Element): string =>
      `<${element.localName} class="${element.classList}"> ${element.ariaLabel ?? element.textContent.trim().slice(0, 30)}`;
    const isShown = (element: Element): boolean =>
      element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
      !element.closest('.for-readers,  [inert], svg, .face, option');

    /** Follows a box out to the window, and gives the part of it that the boxes on the way let through. */
    function follow(element: Element, { left, right, top, bottom }: Box): Box {
      const [box, seen] = [0, 1].map(() => ({ left, right, top, bottom }));
      const keepWithin = (inner: Box, outer: Box, { start, end }: (typeof AXES)[number]): void => {
        inner[start] = Math.max(inner[start], outer[start]);
        inner[end] = Math.min(inner[end], outer[end]);
      };
      for (let outer: Element | null = element; outer; outer = outer.parentElement) {
        const style = getComputedStyle(outer);
        const isRoot = outer === document.documentElement;
        const frame = isRoot ? new DOMRect(0, 0, innerWidth, innerHeight) : outer.getBoundingClientRect();
        const isAbridged = style.textOverflow === 'ellipsis' || style.webkitLineClamp !== 'none';
        for (const axis of AXES) {
          const { start, end, overflow, scroll, size } = axis;
          if (style[overflow] === 'visible' && !/paint|strict|content/.test(style.contain)) continue;
          const scrolls = /auto|scroll/.test(style[overflow]);
          const from = frame[start] - (scrolls ? outer[scroll] : 0);
          const to = scrolls ? Math.max(frame[end], from + outer[size]) : frame[end];
          if (!isAbridged && (box[start] < from - SLACK || box[end] > to + SLACK))
            faults.add(`${nameOf(element)} is cut off by ${nameOf(outer)}`);
          if (scrolls && frame[end] - frame[start] < 12 * SLACK && outer[size] > 12 * SLACK)
            faults.add(`${nameOf(outer)} is too small to scroll in`);
          if (scrolls) [box[start], box[end]] = [frame[start], frame[end]];
          else keepWithin(box, frame, axis);
          if (!isRoot) keepWithin(seen, frame, axis);
        }
        if (style.position !== 'fixed') continue;
        if (Math.max(-box.left, -box.top, box.right - innerWidth, box.bottom - innerHeight) > SLACK)
          faults.add(`${nameOf(element)} is outside the window`);
        break;
      }
      return seen;
    }

    /** Things in different layers, such as a card over the board, lie on each other by design. */
    function layerOf(element: Element): Element {
      const isLifted = /absolute|fixed|sticky/.test(getComputedStyle(element).position);
      return isLifted || !element.parentElement ? element : layerOf(element.parentElement);
    }

    const front = ['[role=menu]:popover-open', 'dialog:modal', '.story', 'body']
      .map((selector) => [...document.querySelectorAll(selector)].at(-1))
      .find(Boolean)!;
    for (const control of front.querySelectorAll('button, input, select, textarea'))
      if (isShown(control) && !control.closest('[role=group]:has(> canvas)'))
        follow(control.parentElement!, control.getBoundingClientRect());

    const lines: { element: Element; layer: Element; box: Box }[] = [];
    const walker = document.createTreeWalker(front, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const element = walker.currentNode.parentElement!;
      if (!walker.currentNode.textContent!.trim() || !isShown(element)) continue;
      const range = new Range();
      range.selectNode(walker.currentNode);
      for (const { left, right, top, bottom, height } of range.getClientRects()) {
        // A line's box is taller than its letters.
        const box = follow(element, { left, right, top: top + height / 4, bottom: bottom - height / 4 });
        lines.push({ element, layer: layerOf(element), box });
      }
    }
    lines.forEach((one, index) => {
      const shared = (other: Box): number[] =>
        AXES.map(
          ({ start, end }) => Math.min(one.box[end], other[end]) - Math.max(one.box[start], other[start]),
        );
      const under = lines
        .slice(0, index)
        // Text with an ellipsis has two boxes, the whole and the part on show.
        .filter(({ element, layer }) => element !== one.element && layer === one.layer)
        .find(({ box }) => shared(box).every((length) => length > SLACK));
      if (under) faults.add(`${nameOf(one.element)} lies on ${nameOf(under.element)}`);
    });
    return [...faults];
  });
}
