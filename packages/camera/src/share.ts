import type { Dice, DiceRoll } from '@tablelit/devices';
import { createChannel } from '@tablelit/runtime';

/** One tray for several games. Of those that are due a roll, it serves the one that became so last. */
export function shareDice(dice: Dice): () => Dice {
  let claims: readonly { readonly count: number; readonly send: (roll: DiceRoll) => void }[] = [];
  dice.watch((roll) => claims.at(-1)?.send(roll));
  return () => {
    const { watch, send } = createChannel<DiceRoll>();
    return {
      watch,
      expect(count) {
        const before = claims.at(-1);
        claims = [...claims.filter((claim) => claim.send !== send), ...(count > 0 ? [{ count, send }] : [])];
        if (claims.at(-1) !== before) dice.expect(claims.at(-1)?.count ?? 0);
      },
    };
  };
}
