// The check for defeat, and the leaving of the defeated.
import { answering, momentOf } from '../abilities/moments';
import { change, idOf, idOrNull, nameOrNull } from '../rules/pieces';
import { type Play, type Procedure, schedule } from '../rules/play';
import { has, injuriesOf, statOf } from '../rules/stats';
import { NONE } from '../state';

export function isBeaten(play: Play, index: number): boolean {
  const { fate, slain, injuries, warpedBy } = play.state.pieces[index];
  if (fate !== null || (!slain && injuries === 0 && warpedBy === NONE) || has(play, index, 'clinging'))
    return false;
  if (slain) return true;
  // Injuries that are only mirrored defeat by Slay.
  const counted = has(play, index, 'immune-slay') ? injuries : injuriesOf(play, index);
  return counted >= statOf(play, index, 'tuf') && !has(play, index, 'unyielding');
}

/** Its own injuries, which have waited, now count. */
export function endWarp(play: Play, index: number): void {
  const { warpedBy, injuries, queued, at } = play.state.pieces[index];
  if (warpedBy === NONE) return;
  change(play.state, index, { warpedBy: NONE, injuries: injuries + queued, queued: 0 });
  const piece = idOf(play, index);
  play.events?.push({ type: 'warped', piece, by: null });
  if (queued > 0)
    play.events?.push({
      type: 'injured',
      injuries: queued,
      holds: injuries + queued,
      queued: false,
      attacker: null,
      target: piece,
      at: nameOrNull(play, at) ?? '',
    });
}

/** Nothing prevents it any more. It stays on its square for its last moment. */
export function defeat(play: Play, piece: number, by: number): void {
  change(play.state, piece, { fate: 'defeated', slain: false });
  schedule(play, ...answering(play, momentOf('removed', piece, { source: by })), {
    kind: 'fall',
    piece,
    by,
    step: 'removed',
  });
}

/** Checks `first` in their order, and then all the others. The second of them has beaten the first. */
export const reckon: Procedure<'reckon'> = {
  proceed(play, frame) {
    const { first } = frame;
    const isFalling = (piece: number): boolean =>
      play.state.stack.some((each) => each.kind === 'fall' && each.piece === piece);
    const piece = [...first, ...play.state.pieces.keys()].find(
      (each) => isBeaten(play, each) && !isFalling(each),
    );
    if (piece === undefined) return;
    const by = piece === first[0] ? (first[1] ?? NONE) : NONE;
    schedule(
      play,
      ...answering(play, momentOf('defeated', piece, { source: by })),
      { kind: 'fall', piece, by, step: 'defeated' },
      frame,
    );
  },
};

export const fall: Procedure<'fall'> = {
  proceed(play, { piece, by, step }) {
    const { state } = play;
    if (step === 'defeated')
      return isBeaten(play, piece) ? defeat(play, piece, by) : change(state, piece, { slain: false });
    play.events?.push({
      type: 'defeated',
      piece: idOf(play, piece),
      at: nameOrNull(play, state.pieces[piece].at),
      by: idOrNull(play, by),
    });
    change(state, piece, { at: NONE, warpedBy: NONE, queued: 0 });
    for (const other of state.pieces) if (other.warpedBy === piece) endWarp(play, other.index);
    schedule(play, { kind: 'reckon', first: [] });
  },
};
