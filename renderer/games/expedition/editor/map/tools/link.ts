import {
  whyNoLinkAt,
  withLink,
  withoutLinksAt,
} from '../../../../../../engine/expedition/editing/map/features';
import { polyline } from '../../../../../board/art/brush';
import { centreOf } from '../../../../../board/layout';
import { ACCENT, ALARM, type Pen } from '../../../../../editor/canvas/pen';
import type { Tool } from '../../../../../editor/canvas/tool';
import { notify } from '../../../../../shell/messages/notices.svelte';
import type { Studio } from '../studio.svelte';

export function link({ easel }: Studio): Tool {
  /** The first end, while the second is being sought. */
  let from: number | undefined;

  function accepts(cell: number): boolean {
    const refusal = whyNoLinkAt(easel.content, cell);
    if (refusal) notify(refusal, 'info', 'link');
    return !refusal;
  }

  function draw(pen: Pen, to: number): void {
    if (from === undefined) return;
    const colour = whyNoLinkAt(easel.content, to) ? ALARM : ACCENT;
    pen.line(polyline([from, to].map((cell) => centreOf(pen.grid, cell))), colour, 3);
    pen.outline(new Set([from]), ACCENT, 3);
  }

  return {
    id: 'link',
    label: 'Link',
    icon: 'M10 14a4 4 0 0 0 5.7 0l3.6-3.6a4 4 0 0 0-5.7-5.7L12 6.3M14 10a4 4 0 0 0-5.7 0l-3.6 3.6a4 4 0 0 0 5.7 5.7l1.6-1.6',
    shortcut: 'K',
    hint: 'Click two tiles to make them neighbours. The right button removes links.',
    keyHint: 'Enter on two tiles makes them neighbours. Backspace removes links.',
    reset: () => (from = undefined),
    hover: (pen, { cell }) => draw(pen, cell),
    press({ cell: pressed, erases }) {
      if (erases) {
        from = undefined;
        return easel.write('removing a link', withoutLinksAt(easel.content, pressed));
      }
      if (from === undefined && !accepts(pressed)) return;
      from ??= pressed;
      return {
        draw: (pen) => draw(pen, easel.touch?.cell ?? pressed),
        cancel: () => (from = undefined),
        end({ cell }) {
          if (from === undefined || cell === from || !accepts(cell)) return;
          easel.write('link', withLink(easel.content, [from, cell]));
          from = undefined;
        },
      };
    },
  };
}
