import type { Inventory } from '../../engine/print/components';
import type { PrintModule } from './print-module';

/** Keeps the inventory of one episode until other scenarios or wishes are asked for, so that other options plan quickly. */
export function keepingInventory(module: PrintModule): PrintModule {
  const { printing } = module;
  let last: { key: string; inventory: Inventory } | undefined;
  return {
    ...module,
    printing: {
      ...printing,
      inventory(episode, lookUp, scenarios, wishes) {
        const key = JSON.stringify([scenarios, wishes]);
        if (last?.key !== key)
          last = { key, inventory: printing.inventory(episode, lookUp, scenarios, wishes) };
        return last.inventory;
      },
    },
  };
}
