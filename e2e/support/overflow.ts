import type { Page } from '@playwright/test';

/** Describes all that needs scrolling, and every control that lies outside the window. The log may scroll. */
export async function overflowsOn(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    await document.fonts.ready;
    const faults: string[] = [];
    for (const element of document.querySelectorAll<HTMLElement>('html, body, body *')) {
      if (element.closest('[role=log], [inert]') || !element.checkVisibility()) continue;
      const name = `<${element.localName} class="${element.classList}"> ${element.textContent.trim().slice(0, 30)}`;
      const { overflowX, overflowY } = getComputedStyle(element);
      const scrolls = (overflow: string) => element.matches('html') || /auto|scroll/.test(overflow);
      const excess = Math.max(
        scrolls(overflowX) ? element.scrollWidth - element.clientWidth : 0,
        scrolls(overflowY) ? element.scrollHeight - element.clientHeight : 0,
      );
      if (excess > 1) faults.push(`${name} scrolls by ${excess}`);

      const { left, top, right, bottom } = element.getBoundingClientRect();
      const outside = Math.max(-left, -top, right - innerWidth, bottom - innerHeight);
      if (outside > 1 && element.matches('button, input, select, h1, h2, h3, p, table'))
        faults.push(`${name} is ${Math.round(outside)} outside the window`);
    }
    return faults;
  });
}
