import { type ActionOf, PASS } from '../actions';
import type { Power } from '../content/unit-cards';
import type { Unit } from '../state';
import { type Play, type Question, schedule } from './play';
import { change, withNewLimits } from './resources';
import { cardOf, inPlay, unitInPlay } from './units';

export const CURRENCIES = { ability: 'experience', item: 'gold' } as const;

export function affordable(play: Play, champion: Unit, kind: keyof typeof CURRENCIES): Power[] {
  const funds = kind === 'item' ? champion.gold : champion.experience;
  return cardOf(play, champion).powers.filter(
    (power, index) => power.kind === kind && power.price <= funds && !champion.powers.includes(index),
  );
}

/** Whether `affordable` would list anything. This is asked of every champion in every round. */
export function canAfford(play: Play, champion: Unit, kind: keyof typeof CURRENCIES): boolean {
  return (
    champion.powers.length < cardOf(play, champion).powers.length &&
    affordable(play, champion, kind).length > 0
  );
}

/** Gives a unit one of the powers on its card, or takes it away. */
export function setOwned(play: Play, unit: Unit, index: number, owned: boolean): void {
  const others = unit.powers.filter((each) => each !== index);
  withNewLimits(play, unit, cardOf(play, unit).powers[index].name, () => {
    unit.powers = owned ? [...others, index].sort((a, b) => a - b) : others;
  });
}

function acquire(play: Play, champion: Unit, id: string, kind: keyof typeof CURRENCIES): void {
  const { powers } = cardOf(play, champion);
  const index = powers.findIndex((power) => power.id === id);
  play.events?.push({ type: 'acquire', unit: champion.id, power: id });
  change(play, champion, CURRENCIES[kind], -powers[index].price, 'price');
  setOwned(play, champion, index, true);
}

export const learn: Question<'learn', ActionOf<'learn' | 'pass'>> = {
  asks(play) {
    const canLearn = (champion: Unit): boolean => inPlay(champion) && canAfford(play, champion, 'ability');
    return play.state.champions.some(canLearn) ? 'champions' : null;
  },
  options(play) {
    const lessons = (champion: Unit): ActionOf<'learn'>[] =>
      affordable(play, champion, 'ability').map(({ id }) => ({
        type: 'learn',
        unit: champion.id,
        power: id,
      }));
    return [...play.state.champions.filter(inPlay).flatMap(lessons), PASS];
  },
  answer(play, frame, action) {
    if (action.type === 'pass') return;
    schedule(play, frame);
    acquire(play, unitInPlay(play, action.unit)!, action.power, 'ability');
  },
};

export const shop: Question<'shop', ActionOf<'buy' | 'pass'>> = {
  asks(play, frame) {
    const champion = unitInPlay(play, frame.unit);
    return champion && canAfford(play, champion, 'item') ? 'champions' : null;
  },
  options(play, frame) {
    const wares = affordable(play, unitInPlay(play, frame.unit)!, 'item');
    return [...wares.map(({ id }) => ({ type: 'buy', power: id }) as const), PASS];
  },
  answer(play, frame, action) {
    if (action.type === 'pass') return;
    schedule(play, frame);
    acquire(play, unitInPlay(play, frame.unit)!, action.power, 'item');
  },
};
