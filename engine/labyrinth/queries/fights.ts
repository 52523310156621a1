// A combat as it stands, or as it would: who fights, and what each brings to it.
import { has } from '../content/cards';
import { NONE } from '../rooms/board';
import { TERRAIN_NAMES } from '../rooms/terrain';
import { combatCardsOf, isForeseen, strengthOf } from '../rules/combat';
import { dungeonOf } from '../rules/dungeon';
import { type Play, trialOf } from '../rules/play';
import { BOTH_SIDES, bystanders, closeRanks, colourOf, combatBetween, fightersOf } from '../rules/rallying';
import { cardOf, changeToken, isWounded, loadOf, traitsOf } from '../rules/tokens';
import { ATTACK, NOBODY, type Token } from '../state';

export interface Fighter {
  readonly token: Token;
  /** Its own strength, which is 0 while it is wounded. */
  readonly own: number;
  readonly bonuses: readonly { readonly name: string; readonly amount: number }[];
}

export interface FightSide {
  /** Who plays its card, or NOBODY. */
  readonly seat: number;
  readonly fighters: readonly Fighter[];
  /** Before the card. */
  readonly strength: number;
  /** The cards that it could play. */
  readonly cards: readonly number[];
  /** Null until it is picked, and UNSEEN while it is secret. */
  readonly card: number | null;
  readonly confused: boolean;
}

export interface Fight {
  readonly sides: readonly FightSide[];
  /** The defender must show its card first. */
  readonly isForeseen: boolean;
  /** Those who may yet choose to join. */
  readonly undecided: readonly Token[];
}

/** Each object's share is what the fighter would lose without it. */
function fighterOf(play: Play, token: Token, side: number): Fighter {
  const own = isWounded(token) ? 0 : cardOf(play, token).strength;
  const whole = strengthOf(play, token, side);
  const objects = loadOf(play.state, token).map((held) => {
    const trial = trialOf(play);
    changeToken(trial.state, held, { holder: NONE });
    return { name: cardOf(play, held).name, amount: whole - strengthOf(trial, token, side) };
  });
  const terrain = dungeonOf(play).terrain[token.at];
  const isAtHome = traitsOf(play, token).some((trait) => trait.type === 'bonus' && trait.when === terrain);
  const innate = {
    name: isAtHome ? `in ${TERRAIN_NAMES[terrain]}` : side === ATTACK ? 'attacking' : 'defending',
    amount: objects.reduce((rest, { amount }) => rest - amount, whole - own),
  };
  return { token, own, bonuses: [innate, ...objects].filter(({ amount }) => amount !== 0) };
}

function sideOf(play: Play, side: number): FightSide {
  const { table, state } = play;
  const { seat, card, confused } = state.combat!.sides[side];
  const fighters = fightersOf(state, side);
  return {
    seat,
    fighters: fighters.map((token) => fighterOf(play, token, side)),
    strength: fighters.reduce((sum, token) => sum + strengthOf(play, token, side), 0),
    cards: seat === NOBODY ? [table.rules.neutralCard] : combatCardsOf(play, seat),
    card: seat === NOBODY ? table.rules.neutralCard : card,
    confused,
  };
}

/** The combat that is under way. */
export function fightOf(play: Play): Fight {
  return { sides: BOTH_SIDES.map((side) => sideOf(play, side)), isForeseen: isForeseen(play), undecided: [] };
}

/** The combat that an attack would begin. */
export function fightBetween(play: Play, attacker: Token, defender: Token): Fight {
  const trial = trialOf(play);
  const { table, state } = trial;
  state.combat = combatBetween(state, attacker, defender);
  closeRanks(trial);
  const colours = BOTH_SIDES.map((side) => colourOf(state, side));
  const volunteers = colours
    .flatMap((colour, side) => bystanders(trial, colour, [1 - side]))
    .filter((token) => has(traitsOf(trial, token), 'untouchable'));
  const allies = [...table.seats.keys()]
    .filter((seat) => table.rules.allies && !state.combat!.sides.some((side) => side.seat === seat))
    .flatMap((seat) => bystanders(trial, seat, BOTH_SIDES));
  return { ...fightOf(trial), undecided: [...volunteers, ...allies] };
}

/** Against how many of the other side's possible cards a card wins, ties and loses. */
export function chancesOf(
  fight: Fight,
  side: number,
  card: number,
): Record<'wins' | 'ties' | 'loses', number> {
  const [own, other] = [fight.sides[side], fight.sides[1 - side]];
  const answers = other.card !== null && other.card >= 0 ? [other.card] : other.cards;
  const leads = answers.map((answer) => Math.sign(own.strength + card - other.strength - answer));
  const tally = (sign: number): number => leads.filter((lead) => lead === sign).length;
  return { wins: tally(1), ties: tally(0), loses: tally(-1) };
}
