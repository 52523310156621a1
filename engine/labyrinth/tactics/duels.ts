// Two hidden cards, as a game of chance against a rival who knows the odds too.

export interface Duel {
  /** The values that each side can play. */
  readonly own: readonly number[];
  readonly rival: readonly number[];
  /** By how much one's own fighters are stronger. */
  readonly lead: number;
  /** What a win gains, and a defeat loses. */
  readonly win: number;
  readonly loss: number;
  /** What a tie gains. An attacker has then spent a point on nothing. */
  readonly tie: number;
  /** A card that is played costs this, times its square. */
  readonly ownPrice: number;
  readonly rivalPrice: number;
  /** Who picks last, with the other's card in sight. */
  readonly foreseer: 'own' | 'rival' | null;
}

export interface Odds {
  readonly win: number;
  readonly loss: number;
  /** What one's own card costs, less what the rival's does. */
  readonly cost: number;
}

const ROUNDS = 48;

function payoffsOf({ own, rival, lead, win, loss, tie, ownPrice, rivalPrice }: Duel): number[][] {
  return own.map((mine) =>
    rival.map((theirs) => {
      const margin = lead + mine - theirs;
      const result = margin > 0 ? win : margin < 0 ? -loss : tie;
      return result - ownPrice * mine * mine + rivalPrice * theirs * theirs;
    }),
  );
}

/** One side's play so far, in regret matching (plus): it plays each card as much as it regrets not having done so. */
class Mix {
  readonly now: number[];
  readonly mean: number[];
  private readonly regrets: number[];

  constructor(cards: number) {
    this.now = Array<number>(cards).fill(1 / cards);
    this.mean = Array<number>(cards).fill(0);
    this.regrets = Array<number>(cards).fill(0);
  }

  /** `payoffs` has a row for each of its cards, and a column for each of the other side's. */
  learn(payoffs: number[][], other: Mix, weight: number): void {
    const { now, mean, regrets } = this;
    let [expected, total] = [0, 0];
    for (let card = 0; card < now.length; card++) {
      let payoff = 0;
      for (let reply = 0; reply < other.now.length; reply++)
        payoff += payoffs[card][reply] * other.now[reply];
      regrets[card] += payoff;
      expected += payoff * now[card];
    }
    for (let card = 0; card < now.length; card++)
      total += regrets[card] = Math.max(0, regrets[card] - expected);
    for (let card = 0; card < now.length; card++) {
      if (total > 0) now[card] = regrets[card] / total;
      mean[card] += weight * now[card];
    }
  }
}

const only = (index: number, length: number): number[] =>
  Array.from({ length }, (_, each) => Number(each === index));

/** The first side's best card, if the second answers it at its best, and that answer. */
function inTurn(payoffs: number[][]): [number[], number[]] {
  const worst = payoffs.map((row) => Math.min(...row));
  const card = worst.indexOf(Math.max(...worst));
  return [only(card, worst.length), only(payoffs[card].indexOf(worst[card]), payoffs[card].length)];
}

/** How often each side should play each card, so that the other cannot gain by knowing it. */
export function mixesFor(duel: Duel): { own: number[]; rival: number[] } {
  const payoffs = payoffsOf(duel);
  const replies = duel.rival.map((_, reply) => payoffs.map((row) => -row[reply]));
  if (duel.foreseer === 'rival') {
    const [own, rival] = inTurn(payoffs);
    return { own, rival };
  }
  if (duel.foreseer === 'own') {
    const [rival, own] = inTurn(replies);
    return { own, rival };
  }
  const [own, rival] = [new Mix(duel.own.length), new Mix(duel.rival.length)];
  for (let round = 1; round <= ROUNDS; round++) {
    // Later rounds are nearer the truth. The weights add up to 1.
    const weight = (2 * round) / (ROUNDS * (ROUNDS + 1));
    own.learn(payoffs, rival, weight);
    rival.learn(replies, own, weight);
  }
  return { own: own.mean, rival: rival.mean };
}

/** What each of one's own cards gains against a rival who picks among its values by these shares. */
export function gainsAgainst(duel: Duel, shares: readonly number[]): number[] {
  return payoffsOf(duel).map((row) => row.reduce((sum, payoff, reply) => sum + payoff * shares[reply], 0));
}

export function oddsOf(duel: Duel): Odds {
  const { own, rival } = mixesFor(duel);
  const odds = { win: 0, loss: 0, cost: 0 };
  duel.own.forEach((mine, card) =>
    duel.rival.forEach((theirs, reply) => {
      const [share, margin] = [own[card] * rival[reply], duel.lead + mine - theirs];
      if (margin > 0) odds.win += share;
      if (margin < 0) odds.loss += share;
      odds.cost += share * (duel.ownPrice * mine * mine - duel.rivalPrice * theirs * theirs);
    }),
  );
  return odds;
}
