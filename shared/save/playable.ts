import { messageOf } from '../core/errors.ts';
import type { z } from '../zod.ts';

/** Components can each be well formed and still not fit together, which shows once the world is looked at. */
export function checkPlayable<State>(
  lookAt: (state: State) => unknown,
): (state: State, context: z.RefinementCtx) => void {
  return (state, context) => {
    try {
      lookAt(state);
    } catch (error) {
      context.addIssue({ code: 'custom', message: messageOf(error) });
    }
  };
}
