// Shares a side's posts out among its characters, so that they do not all go to one.
import { NONE, type Piece } from '../../state';
import type { Outlook } from '../outlook';
import { NO_ROAD, type Road } from '../ways/ways';
import { type Post, postsOf } from './posts';

/** A post, with what is left of its worth for one character when the others have theirs. */
export interface Duty {
  readonly post: Post;
  readonly worth: number;
}

/** The share of a post's worth that a character has, so many strides away and with so many activations to come. */
export function promiseOf({ haste, deadline }: Post, strides: number, activations: number): number {
  const left = Math.min(activations, deadline);
  if (strides <= left) return 1 - (haste * strides) / (left + 1);
  // Too late, but worth nearing while there is time for luck.
  return activations === 0 ? 0 : (0.6 * (1 - haste) * (left + 1)) / (strides + 1);
}

/** From off the board, by the best of its side's entry points. */
function roadFrom({ state, side }: Outlook, road: Road, { at }: Piece): number {
  if (at !== NONE) return road[at];
  let least = NO_ROAD;
  for (const gate of state.gates)
    if (gate.kind === 'entry' && gate.side === side) least = Math.min(least, road[gate.cell] + 1);
  return least;
}

function promisesFor(outlook: Outlook, posts: readonly Post[], piece: Piece): number[] {
  const { index } = piece;
  const { stride } = outlook.lore.dossiers[index];
  // Whoever has a move to come is a stride nearer than it stands.
  const isDue = outlook.state.active?.piece === index || (outlook.state.turn > 0 && !piece.activated);
  const isRunner = outlook.state.runner === index;
  return posts.map((post) => {
    if (post.only === NONE ? isRunner : post.only !== index) return 0;
    const strides = roadFrom(outlook, outlook.roadFor(index, post.cells), piece) / stride;
    const ahead = isDue ? Math.max(0, strides - 1) : strides;
    return promiseOf(post, ahead, outlook.turnsLeft) * (1 - 0.02 * Math.min(strides, 1));
  });
}

/** The best pair of a character and a post is settled first, then the best of the rest, and so on. */
export function dutiesOf(outlook: Outlook, piece: number): Duty[] {
  const { state, table } = outlook;
  const posts = postsOf(outlook);
  const rooms = posts.map(({ cells }) => table.board.roomAt[cells[0]]);
  const worths = posts.map(({ worth }) => worth);
  const waiting = state.pieces
    .filter(({ index, fate }) => fate === null && outlook.favour(index) > 0)
    .map((each) => ({ index: each.index, promises: promisesFor(outlook, posts, each) }));
  let own: Duty | undefined;
  for (;;) {
    let [best, who, where] = [0, NONE, NONE];
    for (let nth = 0; nth < waiting.length; nth++)
      for (let post = 0; post < posts.length; post++) {
        const worth = waiting[nth].promises[post] * worths[post];
        if (worth <= best) continue;
        best = worth;
        who = nth;
        where = post;
      }
    if (who === NONE) break;
    const isOwn = waiting.splice(who, 1)[0].index === piece;
    if (isOwn) own = { post: posts[where], worth: worths[where] };
    // Whoever holds a post in a room holds the room too.
    const holdsRoom = !isOwn && posts[where].errand !== 'mine';
    posts.forEach(({ errand, crowding }, post) => {
      if (post === where || (holdsRoom && errand === 'room' && rooms[post] === rooms[where]))
        worths[post] *= crowding;
    });
  }
  return posts
    .map((post, nth) => (post === own?.post ? own : { post, worth: worths[nth] }))
    .filter(
      ({ post, worth }) => worth > 1 && (post.only === NONE ? state.runner !== piece : post.only === piece),
    );
}
